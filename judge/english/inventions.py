"""Regular endings that children put on irregular words: "runned", "mouses", "gooder"."""

import re

from judge.english.lexicon import conjugation, forms, paired
from judge.english.spelling import is_common
from judge.english.verbs import participle

_SELDOM = 3


def mended(word: str) -> tuple[str, list[str]] | None:
    """The code of the fault, and the true forms that such a word may stand for."""
    for code, found in (
        ("verb_form", pasts(word)),
        ("noun_number", plurals(word)),
        ("comparative", comparisons(word)),
    ):
        if found:
            return code, found
    return None


def is_invented_past(word: str) -> bool:
    """Whether a word such as "singed" is hardly used but as a wrong past. "Wounded" is not."""
    right = pasts(word)
    verbs = (form for form in forms(word) if form.tag[:2] == "VB")
    regular = (form for form in verbs if conjugation(form.lemma).get("VBD") == word)
    return bool(right) and all(form.uses < _SELDOM for form in regular)


def pasts(word: str) -> list[str]:
    """The past and the participle of the irregular verb in "hided", "wented" or "brang"."""
    stems = _stems(word, "ed") + (
        [paired("wrong_pasts")[word]] if word in paired("wrong_pasts") else []
    )
    for form in (form for stem in stems for form in forms(stem) if form.tag[:2] == "VB"):
        past = conjugation(form.lemma).get("VBD", "ed")
        is_regular = past.endswith(("ed", "aid")) and len(past) > len(form.lemma)
        if not is_regular and form.lemma != "be" and is_common(form.lemma) and past != word:
            return list(dict.fromkeys((past, participle(form.lemma))))
    return []


def plurals(word: str) -> list[str]:
    """The true plural of the noun in "mouses" or "childrens"."""
    irregular = paired("irregular_plurals").items() if word.endswith("s") else ()
    stem = word.removesuffix("s")
    return [plural for noun, plural in irregular if stem in (noun, plural)]


def comparisons(word: str) -> list[str]:
    """The right way to say "gooder", "bestest" or "beautifuller"."""
    irregular = paired("irregular_comparatives"), paired("irregular_superlatives")
    for ending, right, adverb in zip(("er", "est"), irregular, ("more", "most"), strict=True):
        for stem in _stems(word, ending):
            for plain in right:
                if stem in (plain, *(degree[plain] for degree in irregular)):
                    return [right[plain]]
            if len(stem) > 5 and any(form.tag == "JJ" for form in forms(stem)):
                return [f"{adverb} {stem}"]
    return []


def _stems(word: str, ending: str) -> list[str]:
    """The words that could have been given this ending, which begins with "e"."""
    if not word.endswith(ending):
        return []
    stem = word.removesuffix(ending)
    return [stem + "e", stem, re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)]
