"""A verb's forms, and who they agree with. Both come from its spelling, not from a tag."""

import re
from typing import NamedTuple

from judge.english.lexicon import conjugation, forms, listed, paired
from judge.english.number import Person


class VerbForm(NamedTuple):
    """One way to read a verb. `persons` is empty where it cannot follow a subject."""

    tag: str
    lemma: str
    persons: Person


_NOBODY = Person(0)
_NOT_SINGULAR = Person.FIRST | Person.PLURAL
_PERSONS = {"VB": _NOT_SINGULAR, "VBZ": Person.SINGULAR, "VBD": Person.ANY}
_BE = {
    "am": ("VBP", Person.FIRST),
    "is": ("VBZ", Person.SINGULAR),
    "are": ("VBP", Person.PLURAL),
    "was": ("VBD", Person.FIRST | Person.SINGULAR),
    "were": ("VBD", Person.PLURAL),
    "be": ("VB", _NOBODY),
    "been": ("VBN", _NOBODY),
    "being": ("VBG", _NOBODY),
}


def verb_forms(word: str) -> tuple[VerbForm, ...]:
    """The ways to read a real verb, commonest lemma first. "Doesn't" reads as "does"."""
    if word in listed("modals"):
        return (VerbForm("MD", word, Person.ANY),)
    word = word.removesuffix("n't")
    if word in _BE:
        tag, persons = _BE[word]
        return (VerbForm(tag, "be", persons),)
    verbs = sorted((f for f in forms(word) if f.tag.startswith("VB")), key=lambda f: -f.uses)
    # "Fell" and "saw" are verbs of their own too, but no child means those.
    usual = (form for form in verbs if form.uses * 3 >= verbs[0].uses)
    return tuple(VerbForm(form.tag, form.lemma, _PERSONS.get(form.tag, _NOBODY)) for form in usual)


def is_finite(word: str) -> bool:
    """Whether the word is a verb that can follow a subject."""
    return any(form.persons for form in verb_forms(word))


def guess_verb_forms(word: str) -> tuple[VerbForm, ...]:
    """The ways to read a made-up verb, by its ending."""
    if word.endswith("ed"):
        lemma = _listed_stem(word[:-2])
        return VerbForm("VBD", lemma, Person.ANY), VerbForm("VBN", lemma, _NOBODY)
    if word.endswith("ing"):
        return (VerbForm("VBG", _listed_stem(word[:-3]), _NOBODY),)
    if word.endswith("s") and not word.endswith("ss"):
        lemma = re.sub(r"(?<=ss|sh|ch|zz|.x)es$|s$", "", re.sub(r"(?<=..)ies$", "ys", word))
        return (VerbForm("VBZ", lemma, Person.SINGULAR),)
    return (VerbForm("VB", word, _NOT_SINGULAR),)


def _listed_stem(stem: str) -> str:
    known = listed("needs_object", "no_object")
    return next((lemma for lemma in (stem + "e", stem[:-1]) if lemma in known), stem)


def agreeing(word: str, person: Person) -> str:
    """The verb as a subject of one person needs it: "barks" for "bark", "were" for "was"."""
    readings = verb_forms(word) or guess_verb_forms(word)
    if any(person in reading.persons for reading in readings):
        return word
    tag, lemma, _ = readings[0]
    negation = "n't" if word.endswith("n't") else ""
    if lemma == "be":
        choices = ("was", "were") if tag == "VBD" else ("am", "is", "are")
        verb = next(choice for choice in choices if person in _BE[choice][1])
        return "am not" if verb == "am" and negation else verb + negation
    if person != Person.SINGULAR:
        return lemma + negation
    return conjugation(lemma).get("VBZ", _with_s(lemma)) + negation


def participle(lemma: str) -> str:
    """The form of a known verb that follows "has": "gone", "run"."""
    return paired("participles").get(lemma) or conjugation(lemma)["VBN"]


def _with_s(lemma: str) -> str:
    if lemma.endswith(("s", "sh", "ch", "x", "z")):
        return lemma + "es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", lemma) + "s"
