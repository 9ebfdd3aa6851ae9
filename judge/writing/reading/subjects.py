"""Which noun phrase a verb must agree with, and its number. Where in doubt, there is none."""

from collections.abc import Sequence

from judge.english import spelling
from judge.english.lexicon import can_be, forms, is_compound, is_mostly, listed, thing
from judge.english.number import Person, counted_number, is_count, noun_number, pronoun_person
from judge.writing.reading.clauses import Clause, Tie
from judge.writing.reading.phrases import Phrase, first_word
from judge.writing.reading.ties import may_be_participle
from judge.writing.reading.words import Word

_ALWAYS_ONE = ("each", "every", "one", "another")


def subject_of(clause: Clause, earlier: Sequence[Clause]) -> Phrase | None:
    """The subject, wherever it stands."""
    verb, subject = clause.verb, clause.subject
    if clause.inverted:
        return _asked_about(verb)
    if (subject and subject.head.lower in ("there", "here")) or (
        verb.previous.lower in ("there", "here") and not subject
    ):
        return _after_there(verb)
    if subject and subject.head.index == 0 and verb.lemma == "be" and _is_adjective(subject.head):
        return (
            _after_opening(verb) if verb.after.tag in ("DT", "PRP$") else None
        )  # "Happy are the children"
    if subject:
        return (
            subject if _is_trusted(subject, clause) and not _may_be_part(clause, earlier) else None
        )
    if clause.tie is Tie.RELATIVE and clause.opener is verb.previous:
        return _described(clause.opener)
    if clause.tie is Tie.SHARED:
        return _shared(verb, earlier)
    if clause.tie is Tie.MAIN and not earlier:
        return _after_opening(verb)
    return None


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
    verb, head, before = clause.verb, subject.head, subject.first.before
    if head.is_in("subject_pronouns") and not subject.joined and before.tag != "CC":
        return True
    if verb.can_be("VB") and verb.tag != "VBZ" and clause.tie in (Tie.LOOSE, Tie.COMPLEMENT):
        return (head.tag == "PRP" and verb.verb_chance > 0.5 and verb.is_in("helpers")) or (
            clause.tie is Tie.COMPLEMENT and before.is_form_of("saying_verbs")
        )
    if (before.tag in ("VBG", "WDT", "WP") and before is not clause.opener) or before.lower in (
        "what",
        "which",
        "how",
        "whichever",
        "whatever",
    ):
        return head.tag == "PRP"
    if (
        before.tag == "CC"
        and before.before.is_nominal
        and verb.lower not in ("is", "was", "has", "does", "am")
        and not verb.can_be("VBZ")
    ):
        return False  # "I think Tom and Sam like it"
    parsed = verb.parsed_subject
    return (
        not parsed
        or parsed.index > verb.index
        or subject.first.index <= parsed.index <= verb.index
        or (clause.tie is Tie.MAIN and not before)
    )


def phrase_starting(first: Word) -> Phrase | None:
    """The noun phrase that begins at this word."""
    word = first
    while word.tag in ("DT", "PDT", "PRP$", "CD", "POS", "VBN", "VBG") or word.tag[:2] in (
        "JJ",
        "RB",
        "NN",
    ):
        following = word.after
        goes_on = following.tag == "POS" or (
            following.is_noun
            and not following.finite
            and first_word(following).index <= word.index
            and word.tag != "NNS"
        )
        if word.is_nominal and not goes_on and (word.is_noun or not following.starts_phrase):
            if (
                word.is_noun
                and following.tag == "JJ"
                and following.after.is_noun
                and word.dep in ("compound", "nmod", "amod")
            ):
                word = following
                continue
            break
        word = following
    if not word.is_nominal:
        return None
    last = word
    if word.after.lower == "and" and word.after.after.starts_phrase:
        second = phrase_starting(word.after.after)
        if not second or second.last.next.finite:
            return None
        return Phrase(first, word, second.last, joined=True)
    return Phrase(first, word, last)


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
    if first.subject.head.tag == "EX" or verb.head is not first.verb or verb.verb_chance < 0.9:
        return None
    has_infinitive = any(
        word.tag in ("VB", "MD", "TO") and word.index > first.verb.index
        for word in verb.backwards()
    )
    is_present = first.verb.tag in ("VBZ", "VB", "VBP") and not first.verb.is_in("helpers")
    return first.subject if is_present and not has_infinitive and verb.after.starts_phrase else None


def person_of(phrase: Phrase) -> Person:
    """Every person that the phrase could rightly be taken for."""
    head, first = phrase.head, phrase.first
    if phrase.joined:
        return _joined_person(phrase)
    if head.tag == "VBG":
        return Person.SINGULAR
    if first.tag == "VBG":
        return Person.EITHER
    if first.lower == "the" and head.before is first and head.is_in("peoples"):
        return Person.EITHER  # "the rich are"
    if head.after.lower == "of" and (amount := _amount_person(head)):
        return amount
    if head.lower in _ALWAYS_ONE:
        return Person.SINGULAR
    if not head.is_noun or head.is_in("singular_pronouns"):
        return pronoun_person(head.lower) or (
            Person.PLURAL
            if is_count(head.lower) and head.lower.isalpha() and head.after.lower == "of"
            else Person.ANY
        )
    if head.is_name or (head.shown[0].isupper() and head.index > 0):
        return _name_person(phrase)
    number = noun_number(head.lower)
    if (
        head.is_in("group_nouns") and head.lower not in ("school", "kind", "sort", "type")
    ) or not forms(head.lower):
        return (
            Person.EITHER
            if forms(head.lower) or not head.shown[0].isupper()
            else _name_person(phrase)
        )
    if number == Person.PLURAL and head.lower.removesuffix("s") in listed("measures"):
        return (
            Person.EITHER
            if first is not head and first.lower not in ("the", "these", "those")
            else number
        )
    counted = counted_number([first.lower, first.after.lower]) if first is not head else None
    if counted and not any(
        word.tag == "POS" and word.index > first.index for word in head.backwards()
    ):
        return counted if number == Person.EITHER else number | counted
    return number


def _amount_person(head: Word) -> Person | None:
    """As in "A lot of bees are", "a lot of honey is", "a bunch of bees is" or "are"."""
    if (
        (head.is_in("groupings", "group_nouns") and head.lower not in ("type", "kind", "sort"))
        or head.lower in ("none", "neither", "either", "any")
        or (head.tag == "CD" and head.lower != "one")
    ):
        return Person.EITHER
    if head.is_in("amounts") or head.lower in ("more", "much", "part", "dozens"):
        counted = phrase_starting(head.after.after)
        if head.lower == "part":
            return Person.SINGULAR | (person_of(counted) if counted else Person.PLURAL)
        if not counted:
            return Person.EITHER
        person = person_of(counted)
        return person | Person.PLURAL if head.lower.endswith("s") else person
    return None


def _name_person(phrase: Phrase) -> Person:
    head = phrase.head
    if head.index == 0 and can_be(head.lower, "NN") and not head.is_in("first_names"):
        number = noun_number(head.lower)
        return Person.EITHER if number == Person.PLURAL and spelling.is_name(head.lower) else number
    if head.is_in("first_names") or (head.before.is_in("titles") and not head.lower.endswith("s")):
        return Person.SINGULAR
    # Titles, teams and peoples: "Cars is a film", "the French are".
    has_the = (
        phrase.first.lower == "the" and not thing(head.lower) and not phrase.first.before.is_name
    )
    is_open = head.lower.endswith("s") or has_the or noun_number(head.lower) != Person.SINGULAR
    return (
        Person.EITHER
        if is_open or head.token.text.isupper() or head.is_in("teams")
        else Person.SINGULAR
    )


def _joined_person(phrase: Phrase) -> Person:
    head, last = phrase.head, phrase.last
    if head.after.lower != "and" or phrase.first.lower in _ALWAYS_ONE:
        return Person.ANY
    second = head.after.after
    if head.is_name and second.after.tag == "POS":
        return Person.EITHER  # "Sam and Alex's dog"
    if head.before.is_noun and head.can_be("VBZ"):
        return Person.EITHER  # "The dog barks and the cat hides" may have been misread
    if (
        is_compound(head.lower, last.lower)
        or "food" in (thing(head.lower), thing(last.lower))
        or head.is_in("foods")
    ):
        return Person.EITHER  # "Fish and chips is my favourite."
    are_two = head.tag == "PRP" or second.tag in ("PRP", "DT", "PRP$") or head.tag == "NNS"
    are_people = (
        (head.is_name and last.is_name and not can_be(last.lower, "NN"))
        or head.is_in("first_names")
        or (
            thing(head.lower) in ("person", "animal")
            and (phrase.first is head or thing(head.lower) == "animal" or last.is_in("family"))
        )
    )
    return Person.PLURAL if are_two or are_people else Person.EITHER
