"""The other forms of a word, which a repair may try. Every one is a real word."""

import re
from collections.abc import Iterator

from judge.english import (
    Person,
    agreeing,
    conjugation,
    forms,
    is_mostly,
    is_word,
    listed,
    paired,
    thing,
    verb_forms,
)
from judge.plays.words.classes import is_closed, regular_for, true_pasts
from judge.plays.words.pieces import with_apostrophe

_PAIRS = {
    "pronoun": (("I", "me"), ("he", "him"), ("she", "her"), ("we", "us"), ("they", "them")),
    "noun_number": (("this", "these"), ("that", "those"), ("much", "many")),
}
_BE = {"VB": "be", "VBN": "been", "VBG": "being", "VBD": "was", "VBZ": "is"}


def other_forms(written: str) -> dict[str, str]:
    """Each form with the code of the fault that it would mend, likeliest first."""
    word = with_apostrophe(written.replace("’", "'").lower())
    found: dict[str, str] = {}
    for form, code in _forms(word):
        if form.lower() != word and is_word(form):
            is_capital = written[0].isupper() and written != "I"
            found.setdefault(form[0].upper() + form[1:] if is_capital else form, code)
    return found


def _forms(word: str) -> Iterator[tuple[str, str]]:
    for code, pairs in _PAIRS.items():
        yield from ((b, code) for p in pairs for a, b in (p, p[::-1]) if a.lower() == word)
    if word == "ain't":
        yield from (("isn't", "verb_form"), ("aren't", "verb_form"))
    if is_closed(word) or word in listed("modals"):
        return
    yield from ((past, "verb_form") for past in true_pasts(word))
    if plural := regular_for(word) or paired("irregular_plurals").get(word):
        yield plural, "noun_number"
    verbs = verb_forms(word)
    agreeing_forms = [agreeing(word, p) for p in Person] if any(v.persons for v in verbs) else []
    if not is_mostly(word, "NN"):
        yield from ((form, "agreement") for form in agreeing_forms)
    for noun in (form for form in forms(word) if form.tag.startswith("NN")):
        if noun.lemma != word:
            yield noun.lemma, "noun_number"
        for plural in (
            word + "s",
            word + "es",
            re.sub("y$", "ies", word),
            re.sub("fe?$", "ves", word),
        ):
            if any(form.tag == "NNS" and form.lemma == word for form in forms(plural)):
                yield plural, "noun_number"
    yield from ((form, "agreement") for form in agreeing_forms)
    for verb in (
        verbs[:1] if "'" not in word and not (thing(word) and is_mostly(word, "NN")) else ()
    ):
        spelt = _BE if verb.lemma == "be" else conjugation(verb.lemma)
        tags = ("VB", "VBD", "VBG", "VBN", "VBZ")
        yield from ((spelt[tag], "verb_form") for tag in tags if tag in spelt)
