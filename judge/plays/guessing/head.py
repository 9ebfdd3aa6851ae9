"""The make-up of a noun phrase: where its main noun is, and its number."""

from judge.english import (
    Person,
    can_be,
    counted_number,
    forms,
    is_adjective,
    is_count,
    is_determiner,
    is_preposition,
    is_small_word,
    listed,
    noun_number,
    pronoun_person,
    thing,
    verb_forms,
)
from judge.plays.guessing.phrase import Phrase


def is_time(phrase: Phrase) -> bool:
    """Whether the card says when or how often: "last Tuesday", "two days ago"."""
    words = phrase.words
    if len(words) < 2 or any(word in ("of", "who") for word in words):
        return False
    if words[-1] in listed("time_trailers"):
        return (
            any(word.removesuffix("s") in listed("times") for word in words) or words[-1] == "ago"
        )
    led = words[0] in listed("time_leaders") or words[1] in ("whole", "next", "other", "times")
    return led and words[head_end(phrase) - 1].removesuffix("s") in listed("times")


def head_end(phrase: Phrase) -> int:
    """The index just after the main noun: the "box" of "a box of frogs"."""
    words, tags = phrase.words, phrase.tags
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        if word == "of" or word in listed("relatives") or (word == "next" and at > 1):
            return at
        if is_determiner(previous) or previous in listed("and", "or"):
            continue
        after_noun = tags[at - 1].startswith("NN") or noun_number(previous) == Person.PLURAL
        is_last = at == len(words) - 1
        participle = (word.endswith(("ed", "ing")) or tags[at] == "VBN") and can_be(word, "VB")
        describes = tags[at] == "JJ" and not is_last and is_preposition(words[at + 1])
        starts_more = word in listed("leading_determiners", "subject_pronouns") and at > 1
        if is_preposition(word) or starts_more:
            return at
        if after_noun and not is_last and (describes or participle):
            return at
    return len(words)


def has_clause(phrase: Phrase, end: int) -> bool:
    """Whether a clause describes the noun, as in "the chair that I sat in"."""
    return any(word in listed("relatives", "subject_pronouns") for word in phrase.words[end:])


def is_sentence(phrase: Phrase) -> bool:
    """Whether the card has a verb of its own, as "the dog barked" has."""
    words = phrase.words
    if len(words) > 1 and words[0] in listed("subject_pronouns"):
        return words[1] not in listed("and", "or")
    for at in range(1, len(words)):
        if is_small_word(words[at]) and not is_count(words[at]):
            return False
        verb = verb_forms(words[at])
        past = any(form.tag == "VBD" for form in verb) and not can_be(words[at], "NN", "JJ")
        stops = at == len(words) - 1 or is_determiner(words[at + 1]) or not can_be(words[at], "VBN")
        after_noun = phrase.tags[at - 1].startswith("NN")
        if after_noun and (
            (past and stops) or (verb and verb[0].lemma == "be" and verb[0].persons)
        ):
            # "The cake Grandma baked" has a second noun before the verb.
            return at == 1 or not phrase.is_capital(at - 1) or phrase.is_capital(at - 2)
    return False


def phrase_person(phrase: Phrase, end: int) -> Person:
    """Who the phrase is to a verb. `end` is its `head_end`."""
    words = phrase.words
    main, head = words[:end], words[end - 1]
    if words[end : end + 1] == ("of",) and len(words) > end + 1:
        rest = Phrase(phrase.written[end + 1 :], words[end + 1 :], phrase.tags[end + 1 :])
        if head in listed("amounts", "groupings"):
            inner = pronoun_person(rest.text) or phrase_person(rest, head_end(rest))
            return inner if head in listed("amounts") and head != "none" else Person.EITHER
    if "and" in main[1:-1]:
        at = main.index("and", 1)
        if is_determiner(main[at + 1]) or pronoun_person(main[at + 1]) or phrase.is_capital(at + 1):
            return Person.PLURAL
        if not counted_number(main) and not is_adjective(main[at - 1]):
            # "Macaroni and cheese" is one dish or two.
            several = noun_number(head) == Person.PLURAL or thing(head) in ("person", "animal")
            return Person.PLURAL if several else Person.EITHER
    owned = any(word.endswith(("'s", "s'")) for word in main[:-1])
    counted = None if owned else counted_number(main)
    if counted:
        return counted
    if phrase.is_capital(end - 1):
        return _name_person(phrase, end)
    return pronoun_person(head) or noun_number(head)


def _name_person(phrase: Phrase, end: int) -> Person:
    """A name is one person, but "Bubbles" and "the Smiths" may be several."""
    head = phrase.words[end - 1]
    if noun_number(head) == Person.SINGULAR or phrase.words[0] in listed("titles"):
        return Person.SINGULAR
    several = forms(head) or is_determiner(phrase.words[0]) or phrase.tags[end - 1].endswith("S")
    return Person.EITHER if several else Person.SINGULAR
