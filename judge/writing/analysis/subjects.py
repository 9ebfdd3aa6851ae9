"""Which noun phrase a verb must agree with. Where in doubt, there is none."""

from collections.abc import Sequence

from judge.english import Person, is_mostly
from judge.writing.analysis.clauses import Clause, Link
from judge.writing.analysis.links import may_be_participle
from judge.writing.analysis.persons import person_of
from judge.writing.analysis.phrases import Phrase, first_word, phrase_starting
from judge.writing.analysis.words import Word


def subject_of(clause: Clause, earlier: Sequence[Clause]) -> Phrase | None:
    """The subject, wherever it stands."""
    verb, subject = clause.verb, clause.subject
    head = subject.head if subject else verb.previous
    if clause.inverted:
        return _asked_about(verb)
    if head.lower in ("there", "here"):
        return _after_there(verb)
    if subject and head.index == 0 and verb.lemma == "be" and _is_adjective(head):
        # "Happy are the children."
        return _after_opening(verb) if verb.after.tag in ("DT", "PRP$") else None
    if subject:
        is_whole = _is_trusted(subject, clause) and not _may_be_part(clause, earlier)
        return subject if is_whole else None
    if clause.link is Link.RELATIVE and clause.opener is verb.previous:
        return _described(clause.opener)
    if clause.link is Link.SHARED:
        return _shared(verb, earlier)
    return _after_opening(verb) if clause.link is Link.MAIN and not earlier else None


def _may_be_part(clause: Clause, earlier: Sequence[Clause]) -> bool:
    """Whether the subject may be only a piece of a longer one."""
    assert clause.subject
    last, verb = clause.subject.last, clause.verb
    between = [word for word in verb.backwards() if word.index > last.index]
    if any(word.lower == "and" for word in between):
        # "Pens, paper, and glue are", but not "my dad, who cooks and bakes, is".
        return not any(word.is_verb or word.is_in("wh_words") for word in between[-3:])
    # "The window lined with plants and | other things faces the street."
    first = earlier[-1].verb if len(earlier) == 1 else None
    follows_noun = clause.opener.tag == "CC" and clause.opener.before.is_noun
    is_noun = clause.subject.head.is_noun and bool(first and first.previous.is_noun)
    return bool(first and follows_noun and is_noun and may_be_participle(first, verb))


def _is_adjective(word: Word) -> bool:
    counts = word.is_in("standing_alone", "singular_pronouns", "numbers", "colours")
    return is_mostly(word.lower, "JJ") and not counts


def _is_trusted(subject: Phrase, clause: Clause) -> bool:
    """Whether the phrase before the verb is surely its subject."""
    verb, head, before = clause.verb, subject.head, subject.first.before
    if head.is_in("subject_pronouns") and not subject.joined and before.tag != "CC":
        return True
    if verb.can_be("VB") and clause.link in (Link.LOOSE, Link.COMPLEMENT):
        # A bare verb after a noun may be an infinitive or a noun: "we saw the old dog walk".
        is_reported = clause.link is Link.COMPLEMENT and before.is_form_of("saying_verbs")
        return is_reported or (head.tag == "PRP" and verb.is_in("helpers"))
    is_object = before.tag in ("VBG", "WDT", "WP") and before is not clause.opener
    if is_object or before.lower in ("what", "which", "how", "whichever", "whatever"):
        return head.tag == "PRP"  # "which dogs bark", "feeding dogs is"
    suits_two = not verb.can_be("VBZ") and verb.lower not in ("was", "am")
    if before.tag == "CC" and _ends_item(before.before) and suits_two:
        return False  # "I think Tom and Sam like it", "Tom, Sam, and I are"
    parsed = verb.parsed_subject
    opens_sentence = clause.link is Link.MAIN and not before
    return opens_sentence or not parsed or parsed.index >= subject.first.index


def _ends_item(word: Word) -> bool:
    """Whether it is a noun, or a comma that parts the items of a list rather than two clauses."""
    if word.lower != ",":
        return word.is_nominal or word.index == 0  # spaCy takes "Lily and" for an adverb
    is_between = word.before.is_nominal and first_word(word.before).before.lower == ","
    return is_between or not any(earlier.is_verb for earlier in word.backwards())


def _asked_about(verb: Word) -> Phrase | None:
    first = verb.after.after if verb.after.lower == "not" else verb.after
    if first.lower == "there":
        return _after_there(first)
    phrase = phrase_starting(first)
    if not phrase or (
        phrase.head.tag == "PRP"
        and not phrase.head.is_in("subject_pronouns")
        and verb.before.tag in ("WP", "NN", "NNS", "WDT")
        and phrase.head.lower != "you"
    ):
        return None
    # "Who has the keys?" and "Which dog is the winner?" have their subject first.
    opener = next((word for word in verb.backwards() if word.is_in("wh_words")), None)
    may_be_subject = (
        opener
        and opener.lower not in ("where", "why")
        and not (opener.lower == "how" and opener.after is verb)
    )
    if may_be_subject and phrase.head.tag != "PRP":
        is_helper = verb.lemma == "do" and phrase.last.next.tag == "VB"
        if not (
            is_helper
            or (
                verb.lemma == "be"
                and opener is verb.before
                and opener.lower == "what"
                and phrase.first.tag in ("DT", "PRP$")
            )
        ):
            return None
    # "Does the dog bark?" may be tagged as one phrase, but its number is then that of "dog".
    if (
        verb.lemma != "be"
        and phrase.head is not phrase.first
        and phrase.head.before.is_noun
        and not phrase.last.next.is_verb
    ):
        return None
    return phrase


def _after_there(verb: Word) -> Phrase | None:
    if verb.lemma != "be" and verb.lower != "there" and not verb.is_form_of("motion", "no_object"):
        if not (verb.lemma == "have" and verb.next.lower == "been"):
            return None
        verb = verb.next
    first = verb.after
    while first.is_adverb and first.after.tag[:2] != "JJ":
        first = first.after
    phrase = phrase_starting(first)
    if not phrase:
        return None
    # "There is a cat and a dog" and "there are a cat and a dog" are both heard.
    is_list = phrase.joined or (
        any(word.lower == "and" for word in phrase.last.onwards())
        and phrase.last.after.lower != "of"
        and not any(word.finite for word in phrase.last.onwards())
    )
    if is_list:
        alone = phrase._replace(joined=False, last=phrase.head)
        return alone if person_of(alone) == Person.PLURAL else None
    return phrase


def _after_opening(verb: Word) -> Phrase | None:
    """The subject of "Under the sea swim sharks" or "Standing beside me is my friend"."""
    before = list(verb.backwards())
    if not before or any(word.is_mark for word in before):
        return None
    start = before[-1]
    if start is verb.before and start.tag == "VBG":
        return Phrase(start, start, start)  # "Swimming is fun."
    phrase = phrase_starting(verb.after)
    if start.tag == "VBN" and start.after.is_preposition and verb.lemma == "be":
        return phrase  # "Hidden in the grass was a snake."
    if not phrase or verb.after.tag == "VBG":
        return None
    if start.tag == "VBG" or (start.lower.endswith("ing") and start.can_be("VBG")):
        # "Running in the park is good exercise" has its subject first, so "is" may be right.
        is_place = start.after.is_preposition and (person_of(phrase) == Person.PLURAL)
        return (
            phrase if verb.lemma == "be" and (verb.lower in ("are", "were") or is_place) else None
        )
    is_place = (
        (start.is_preposition and start.tag != "TO")
        or ((start.tag[:2] == "RB" or is_mostly(start.lower, "JJ")) and len(before) == 1)
        or (start.tag == "RB" and start.after.is_preposition)
    )
    hides_subject = (
        any(word.is_noun and word.before.is_noun for word in before) and verb.lemma != "be"
    )
    is_intransitive = (
        verb.lemma == "be"
        or verb.is_form_of("no_object", "motion", "staying_verbs")
        or (not verb.is_form_of("needs_object") and verb.parsed_subject.index > verb.index)
    )
    return phrase if is_place and is_intransitive and not hides_subject else None


def _described(pronoun: Word) -> Phrase | None:
    """The noun before "who" or "that", if no other noun could be meant."""
    noun = pronoun.before
    if pronoun.lower not in ("who", "that") or not (noun.is_noun or noun.is_in("describable")):
        return None
    first = first_word(noun)
    if first.before.is_preposition or first.before.tag in ("CC", ",") or first.before.is_nominal:
        return None
    if pronoun.lower == "that" and first.before:
        return (
            None
            if pronoun.tag != "WDT" or pronoun.head.head is not noun
            else Phrase(first, noun, noun)
        )
    return Phrase(first, noun, noun)


def _shared(verb: Word, earlier: Sequence[Clause]) -> Phrase | None:
    """The subject of a second verb: "she sings and dance"."""
    if len(earlier) != 1 or verb.previous.tag != "CC" or not (first := earlier[0]).subject:
        return None
    if first.subject.head.tag == "EX" or verb.head is not first.verb or verb.verb_probability < 0.9:
        return None
    has_infinitive = any(
        word.tag in ("VB", "MD", "TO") and word.index > first.verb.index
        for word in verb.backwards()
    )
    is_present = first.verb.tag in ("VBZ", "VB", "VBP") and not first.verb.is_in("helpers")
    return first.subject if is_present and not has_infinitive and verb.after.starts_phrase else None
