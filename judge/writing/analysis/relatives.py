"""Clauses that describe a noun with no "that" or "who": "the cake I made".

The sign of one is a gap: its verb lacks the object that the noun would be.
"""

from judge.english import listed
from judge.writing.analysis.phrases import Phrase, first_word
from judge.writing.analysis.words import Word


def describes_noun(subject: Phrase, verb: Word, *, first_clause: bool) -> bool:
    """Whether a clause with no "that" surely describes the noun before it: "the way he runs"."""
    noun = subject.first.before
    if (noun.before.lower, noun.lower) == ("the", "day") and noun.before.before.is_in(
        "day_leaders"
    ):
        return True  # "until the day they met"
    if noun.is_in("moment_nouns"):
        first = first_word(noun)
        if first.lower in ("the", "every", "each", "any", "next", "one", "no", "last"):
            habit = (
                first.before.lower in ("all", "at", "on")
                or (first.before.lower, first.lower) == ("in", "no")
                or first.lower == "one"
                or noun.before.lower == "same"
            )
            opens_sentence = first_clause and noun.before.lower in ("next", "last", "first")
            return not habit and not (opens_sentence and _is_last_verb(verb))
    if not first_clause or not (noun.is_nominal or noun.lower == "all"):
        return False
    # "The cake I made is good", but not "Last week I made a cake" or "In the park we played".
    first = first_word(noun)
    if Phrase(first, noun, noun).is_time or noun.is_name or noun.tag == "PRP":
        return False
    start = next((word for word in (first, *first.backwards()) if not word.before), first)
    if start.after is first and start.is_in("sure_subordinators"):
        return has_gap(verb) and not _is_last_verb(verb)  # "When the cake I made was ready"
    if start.after is first and start.is_in("maybe_subordinators") and main_verb(verb).next.finite:
        return has_gap(verb)  # "After the bread we bought went stale"
    if start.tag in ("VBG", "IN") and first.lower in ("the", "that", "those"):
        # "With the tools he had bought" stops where an object is due.
        main = main_verb(verb)
        return main.after.lower == "." and main.is_form_of("never_alone")
    if not start.starts_phrase or (start.is_in("time_leaders") and start is not first):
        return False
    return has_gap(verb) and (
        verb.dep == "relcl" or verb.head.dep == "relcl" or not _is_last_verb(verb)
    )


def _is_last_verb(verb: Word) -> bool:
    return not any(word.finite and word.previous.tag != "CC" for word in verb.onwards())


def may_describe_noun(subject: Phrase, verb: Word) -> bool:
    """Whether a clause with no "that" can describe the noun before it: "the money she earned"."""
    noun = subject.first.before
    if noun.is_in("describable") and noun.before.lower != "at":
        return (
            has_gap(verb)
            or (noun.lower.endswith("where") and not main_verb(verb).next.starts_phrase)
            or verb.next.lower == "worth"
        )
    if not noun.is_noun or subject.head.tag == "EX":
        return False
    first = first_word(noun)
    if noun.lower.removesuffix("s") in listed("spans") and first.lower == "the":
        return noun.before.lower not in ("next", "whole") and first.before.lower != "in"
    main = main_verb(verb)
    if main.after.tag == "RP" and main.after.after.tag == "IN" and _strands_preposition(main):
        return True  # "the town he grew up in"
    if (
        first.tag == "PRP$" or (subject.head.lower == "it" and noun.tag == "NN")
    ) and not main.is_form_of("needs_object"):
        return False
    if (noun.is_name and first.tag != "DT") or not has_gap(verb):
        return False
    is_parsed_so = "relcl" in (verb.dep, verb.head.dep)
    return is_parsed_so or main.is_form_of("needs_object")


def main_verb(verb: Word) -> Word:
    """The last verb of a chain: "eat" in "has been wanting to eat"."""
    while True:
        following = verb.next
        if following.tag == "TO" and following.next.is_verb:
            verb = following.next
        elif following.is_verb and not following.finite and verb.is_in("helpers", "modals"):
            verb = following
        else:
            return verb


def has_gap(verb: Word) -> bool:
    """Whether the verb lacks an object, as it does when the noun before its subject is that."""
    main = main_verb(verb)
    if _strands_preposition(main) or _lacks_object_before_purpose(verb, main):
        return True
    if main.is_in("helpers") and main.next.can_be("VBN", "VBG"):
        main = main.next
    after = main.next.after if main.next.tag == "RP" else main.next
    if main.lemma == "be":
        return after.is_mark and main is not verb
    if _wants_no_object(main, after):
        return False
    is_when = after.lower in ("yesterday", "today", "tonight", "tomorrow") or (
        after.is_in("time_leaders") and after.after.is_in("times")
    )
    if main.is_form_of("saying_verbs") and not is_when:
        if after.is_in("subject_pronouns") and after.next.finite:
            return has_gap(after.next)  # "the cake I think she made"
        return not after.starts_phrase or (after.next.finite and "relcl" in (main.dep, verb.dep))
    if is_when and (after.after.is_mark or after.after.after.is_mark):
        return True
    # "A boy they called | Tom", "the box he carried | up the stairs".
    is_no_object = main.next.lower in ("up", "down") or (main.lemma == "call" and after.is_name)
    if is_no_object and main.dep == "relcl":
        return True
    if after.starts_phrase and main.is_form_of("two_objects", "favours") and main.lemma != "call":
        return _lacks_second_object(main, after)
    starts_clause = after.is_in("subject_pronouns") or (after.tag == "PRP" and after.next.finite)
    return (not after.starts_phrase and after.tag != "VBG") or is_when or starts_clause


def _strands_preposition(main: Word) -> bool:
    """As in "the house we live in"."""
    for word in main.onwards():
        if word.finite or word.is_mark or word.tag == "CC":
            break
        ends = word.after.is_mark or word.after.finite or word.after.tag in ("CC", "IN")
        if word.tag in ("IN", "TO") and ends and word.after.lower not in ("of", "to", "about"):
            return True
    return False


def _lacks_object_before_purpose(verb: Word, main: Word) -> bool:
    """As in "the money I saved | to buy a bike", but not "I wanted to buy a bike"."""
    chain = (word for word in (verb, *verb.onwards()) if word.index < main.index)
    first = next((word for word in chain if word.after.tag == "TO"), None)
    if not first or first.is_in("helpers") or "relcl" not in (first.dep, verb.dep):
        return False
    return first.lemma == "use" or not first.is_form_of("takes_infinitive", "no_object", "motion")


def _wants_no_object(main: Word, after: Word) -> bool:
    """As in "slept", "was eaten", "got home", "felt sad", "knew that…", "played with it"."""
    moves = main.is_form_of("no_object", "motion")
    if moves and main.lemma not in ("ride", "drive", "climb", "fly"):
        return True
    if main.lemma in ("get", "turn", "wake") and main.after.lower in (
        "home",
        "up",
        "back",
        "out",
        "away",
    ):
        return True
    if main.is_form_of("takes_adjective") and after.tag in ("JJ", "VBN"):
        return True
    if main.is_form_of("needs_complement") and after.lower == "like":
        return True
    is_passive = main.tag == "VBN" and main.previous.lemma == "be"
    refers_back = main.next.is_preposition and main.next.after.lower in ("it", "them")
    is_when = after.after.is_in("times") and after.after.after.is_mark
    has_clause = after.lower == "that" and after.tag == "IN" and not is_when
    if after.lower in ("what", "how", "why") and not main.is_form_of("telling_verbs"):
        has_clause = main.is_form_of("clause_verbs")
    return is_passive or has_clause or (refers_back and not main.is_form_of("needs_object"))


def _lacks_second_object(main: Word, first: Word) -> bool:
    """As in "the coin she gave me"."""
    last = first
    while last.after.is_noun:
        last = last.after
    is_someone = first.is_in("object_pronouns") or first.lower == "you" or last.is_name
    has_second = last.after.starts_phrase and not last.after.is_in("time_leaders", "occasions")
    return not has_second and (is_someone or main.lemma in ("give", "lend", "owe"))
