"""Which nouns are of one kind. Two such nouns side by side are seldom one phrase.

"Salt pepper" is two things and "salt mine" one. Food is the exception, since a dish is named
after what is in it: "tuna pasta".
"""

import gzip
from functools import cache

from corpora import ROOT
from judge.english.lexicon import forms, listed, thing
from judge.writing.reading.words import Word

# The last words of things that are named after what they are cut from, or come from.
_PIECES = (
    *("sheet", "wedge", "chunk", "crumb", "cube", "strip", "flake", "scrap"),
    *("dust", "drop", "cloud", "storm", "fall", "pulp", "wool", "fibre"),
    *("vine", "squash", "cereal", "feed", "paper", "meal", "flour", "husk"),
)
# These say what sort of person or animal follows: "a baby elephant", "the head teacher".
_ROLES = (
    *("baby", "child", "boy", "girl", "woman", "lady", "man", "mother"),
    *("father", "pet", "chief", "head", "student", "guest", "fellow", "assistant"),
    *("deputy", "champion", "expert", "master", "junior", "senior", "adult", "male"),
    *("female", "giant"),
)


@cache
def _table() -> dict[str, frozenset[str]]:
    lines = gzip.decompress((ROOT / "english" / "kinds.tsv.gz").read_bytes()).decode().splitlines()
    rows = [line.split("\t") for line in lines]
    shared = {kinds: frozenset(kinds.split()) for kinds in {kinds for _, kinds in rows}}
    return {noun: shared[kinds] for noun, kinds in rows}


def _singulars(word: Word) -> set[str]:
    lemmas = {form.lemma for form in forms(word.lower) if form.tag.startswith("NN")}
    return {word.lower, *(lemmas or [word.lower.removesuffix("s")])}


def kinds(word: Word) -> frozenset[str]:
    """The kinds of thing that a word commonly names: "food", "tool", "sport", "idea"."""
    if word.token.guessed:
        return frozenset()  # it may be a dish that the dictionary lacks
    found = frozenset[str]().union(*(_table().get(noun, ()) for noun in _singulars(word)))
    return found | ({"food", "animal"} & {thing(word.lower)})


def name_kinds(word: Word) -> frozenset[str]:
    """Whether a name is that of a "place", or of a "subject" such as a language."""
    return _table().get(word.lower.title(), frozenset())


def is_named_after(second: Word, first: Word) -> bool:
    """Whether two nouns of a kind may yet be one thing: "apple juice", but not "tea coffee"."""
    one, other = kinds(first), kinds(second)
    if first.lower in _ROLES and other & {"person", "animal"}:
        return not (first.is_in("family") and second.is_in("family"))
    is_head = bool(_singulars(second) & listed("compound_heads").union(_PIECES))
    if "food" not in one:
        return is_head
    if "cut" in other and "meat" in one and "cut" not in one:
        return True  # "pork ribs"
    is_flavoured = "flavour" in one and not other & {"flavour", "material"}
    if is_flavoured and "food" in other and second.tag != "NNS":
        return True  # "lemon chicken"
    if "drink" in other and "drink" in one:
        return False
    is_ingredient = not one & {"dish", "drink"} or first.lower in ("chocolate", "jam", "cream")
    return is_ingredient and (is_head or bool(other & {"dish", "drink"}))
