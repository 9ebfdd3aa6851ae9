"""What a word can be, whatever its context. spaCy's tags need this beside them.

Words are looked up in lower case. Tags are Penn's: NN, NNS, VB, VBD, VBN, VBG, VBZ, JJ, RB.
"""

import gzip
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from corpora import ROOT

_FOLDER = ROOT / "english"
_MOSTLY = 0.5
_NEARLY_ALWAYS = 0.9
_INFLECTIONS = {
    "NNS": ("s", "irregular_plurals"),
    "JJR": ("er", "irregular_comparatives"),
    "JJS": ("est", "irregular_superlatives"),
}


class Form(NamedTuple):
    """One thing that a spelling can be. `uses` counts its lemma, in that class, in WordNet."""

    tag: str
    lemma: str
    uses: int


@cache
def _table(name: str) -> dict[str, str]:
    lines = gzip.decompress((_FOLDER / name).read_bytes()).decode().splitlines()
    return {key: rest for key, _, rest in (line.partition("\t") for line in lines)}


@cache
def _lists() -> dict[str, str]:
    names = ("words.toml", "verbs.toml", "writing.toml", "classwork.toml")
    texts = ((_FOLDER / name).read_text(encoding="utf-8") for name in names)
    return {name: words for text in texts for name, words in tomllib.loads(text).items()}


@cache
def listed(*names: str) -> frozenset[str]:
    """The words and phrases in the named lists of the .toml files in corpora/english."""
    items = [item for name in names for item in _lists()[name].split()]
    included = (listed(item[1:]) for item in items if item.startswith("@"))
    own = frozenset(item.replace("_", " ") for item in items if not item.startswith("@"))
    return own.union(*included)


@cache
def paired(name: str) -> dict[str, str]:
    """A list whose items are written `key>value`."""
    return dict(item.split(">") for item in listed(name))


def is_compound(first: str, second: str) -> bool:
    """Whether two words name one thing: "ice cream", "teddy bears", "new york"."""
    seconds = _table("compounds.tsv.gz").get(first, "").split()
    return second in seconds or any(form.lemma in seconds for form in forms(second))


def homophones(word: str) -> list[str]:
    """The everyday words that sound just like this one."""
    return _table("homophones.tsv.gz").get(word, "").split()


@lru_cache(maxsize=8192)
def forms(word: str) -> tuple[Form, ...]:
    """Everything that the word can be. "Tap-danced" is whatever "danced" is."""
    table = _table("forms.tsv.gz")
    front, hyphen, last = ("", "", word) if word in table else word.rpartition("-")
    entries = (entry.split() for entry in table.get(last, "").split(";") if entry)
    return tuple(Form(tag, front + hyphen + lemma, int(uses)) for tag, lemma, uses in entries)


def can_be(word: str, *tags: str) -> bool:
    """Whether the word has a tag that begins with one of `tags`."""
    return any(form.tag.startswith(tags) for form in forms(word))


def share(word: str, *tags: str) -> float:
    """Roughly how often the word is used with such a tag, from 0 to 1."""
    uses: dict[str, int] = {}
    for form in forms(word):
        uses[form.tag[:2]] = max(uses.get(form.tag[:2], 0), form.uses + 1)
    return sum(uses.get(tag, 0) for tag in tags) / max(sum(uses.values()), 1)


def is_mostly(word: str, *tags: str) -> bool:
    """Whether at least half of the word's uses have such a tag."""
    return share(word, *tags) >= _MOSTLY


def is_nearly_always(word: str, *tags: str) -> bool:
    """Whether the word's other uses are too rare to count on."""
    return share(word, *tags) > _NEARLY_ALWAYS


def thing(word: str) -> str | None:
    """The sort of thing that a noun mostly names ("person", "animal", "food"), if it is one."""
    things = _table("things.tsv.gz")
    nouns = (form.lemma for form in forms(word) if form.tag.startswith("NN"))
    return next((things[noun] for noun in nouns if noun in things), None)


@lru_cache(maxsize=8192)
def kinds(word: str) -> frozenset[str]:
    """The kinds of thing that a word commonly names: "food", "tool", "sport", "place"."""
    table = _table("kinds.tsv.gz")
    nouns = {word, word.title(), *(form.lemma for form in forms(word) if form.tag[:2] == "NN")}
    return frozenset(kind for noun in nouns for kind in table.get(noun, "").split())


def conjugation(lemma: str) -> dict[str, str]:
    """A verb's usual spelling for each tag. Empty for a verb that the lexicon lacks."""
    row = _table("conjugations.tsv.gz").get(lemma)
    if row is None:
        return {}
    return {"VB": lemma, **dict(zip(("VBD", "VBN", "VBG", "VBZ"), row.split("\t"), strict=True))}


def inflections(lemma: str, tag: str) -> list[str]:
    """A word's plural (NNS), comparative (JJR) or superlative (JJS), if the lexicon has one."""
    ending, irregulars = _INFLECTIONS[tag]
    if irregular := paired(irregulars).get(lemma):
        return [irregular]
    stems = [lemma, lemma + "e", lemma + lemma[-1], lemma[:-1] + "i", lemma[:-1] + "ie", lemma[:-1]]
    stems.append(lemma.removesuffix("e")[:-1] + "ve")
    spellings = (stem + ending for stem in stems)
    return [
        word
        for word in spellings
        if any(f.lemma == lemma and f.tag[:2] == tag[:2] for f in forms(word))
    ][:1]
