"""Which verb a noun phrase agrees with."""

from collections.abc import Sequence
from enum import IntFlag

from judge.english.lexicon import forms, listed


class Person(IntFlag):
    """The three kinds of subject that English verbs tell apart: am, is, are."""

    FIRST = 1
    SINGULAR = 2
    PLURAL = 4
    EITHER = SINGULAR | PLURAL
    ANY = FIRST | SINGULAR | PLURAL


_COMPOUND_ENDINGS = ("men", "children", "people", "teeth", "feet", "mice", "geese")


def is_count(word: str) -> bool:
    """Whether the word counts more than one: "three", "twenty-one", "99"."""
    digits = word.replace(",", "")
    return word.partition("-")[0] in listed("numbers") or (digits.isdigit() and digits != "1")


def noun_number(noun: str) -> Person:
    """The number of a common noun, real or made up."""
    if noun in listed("plural_nouns"):
        return Person.PLURAL
    if noun in listed("singular_nouns"):
        return Person.SINGULAR
    if noun in listed("either_nouns") or noun.endswith("fish"):
        return Person.EITHER
    nouns = [form for form in forms(noun) if form.tag.startswith("NN")]
    if any(form.tag == "NNS" and form.lemma != noun for form in nouns):
        return Person.PLURAL
    looks_plural = noun.endswith("s") and not noun.endswith(("ss", "us", "is"))
    if nouns:
        unchanging = any(form.tag == "NNS" for form in nouns)
        return Person.EITHER if unchanging and looks_plural else Person.SINGULAR
    return Person.PLURAL if looks_plural or noun.endswith(_COMPOUND_ENDINGS) else Person.SINGULAR


def pronoun_person(pronoun: str) -> Person | None:
    """The person of a pronoun, or None for any other word."""
    if pronoun in ("i", "me"):
        return Person.FIRST
    if pronoun in listed("singular_pronouns"):
        return Person.SINGULAR
    if pronoun in listed("plural_pronouns"):
        return Person.PLURAL
    return Person.EITHER if pronoun in listed("either_pronouns", "object_pronouns") else None


def counted_number(words: Sequence[str]) -> Person | None:
    """The number that a phrase's first words fix, whatever noun follows: "a", "a few", "six"."""
    first, second = words[0], words[1] if len(words) > 1 else ""
    if first in listed("many_determiners") or is_count(first):
        return Person.PLURAL
    if first in listed("one_determiners") or first == "1":
        several = "-" not in second and (is_count(second) or second in ("few", "couple"))
        return Person.PLURAL if several else Person.SINGULAR
    return None
