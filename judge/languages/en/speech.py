"""English: the lexicon, then a known word with an ending, then a compound, then rules."""

import gzip
import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from corpora import ROOT
from judge.languages.speech import Beat, Pronunciation, Speech, Weight

_BEATS = r"""
(?![bdfhjklprstvwxz]) (?:  # No branch begins with these, so none need be tried.
  qu(?!es?$|ed$) | gu(?=[aeiy])(?!es?$|ed$) | ^y(?=[aeiou])
| (?P<mute>
    (?<=[qg]u)e(?=[sd]?$) | (?<=[cstgx])[ie](?=[ao][nlu]|en[tc]) | (?<=ll)i(?=[ao]) | i(?=ew)
  | (?<=[aeo])[ae](?![iu]) | (?<=[aeo])[iu] | (?<=[eo])o | (?<=[^qg]u)i(?!ng)
  | (?<=[iu])(?<![qg]u)e(?!r|st$|t|n[tc]|l+a)
  | (?<=..)(?<![^aeiouylrw]l)(?<![^aeiouyr]r)
    (?: e$ | (?<![td])e(?=d$) | (?<![scxzg])(?<![cs]h)e(?=s$) )
  | (?<=[aeiouy][^aeiouy])e(?=ly$|ful|less|ness|ments?$|ty$|some)
  | (?<=[aeou])y
  | y(?=[aeou]) | (?<=g)e(?=o[nu]) | e(?=au)
  ) | (?<=[qg])u(?=e[sd]?$)
| (?P<firm> [aeiouyAEIOUYàáâäåæèéêëìíîïòóôöøœùúûü]
  | (?:(?<=[aeiouy]s)|(?<=th))m(?=s?$) | (?<=[^aeiouy])n(?='t) | (?<=^m)c )
)
"""
_GLIDE = re.compile(r"[iu][aeiou]")
_SWALLOWED = re.compile(r"[aeiou][rln][aeiouy]|ally|ully")
_HISS = re.compile(r"(?:[sxz]|[cs]h|[scgz]e)$")
_ENDINGS = (
    *("ing", "ed", "er", "est", "y", "ish", "able", "ier", "iest"),
    *("ly", "ness", "less", "ful", "ment", "like"),
)
# Endings that dictionaries break off whole: kill-er, dark-ness.
_WHOLE = re.compile(r"(?:ing|ed|er|est|ish|able|ly|ness|less|ful|ment|y)s?$")
_BRITISH = (
    ("our", "or"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("ise", "ize"),
    ("isa", "iza"),
    ("ae", "e"),
)
_SHORTEST_HALF = 3


class Headword(NamedTuple):
    counts: tuple[int, ...]
    short: tuple[int, ...]


@cache
def _lexicon() -> dict[str, Headword]:
    table: dict[str, Headword] = {}
    data = gzip.decompress((ROOT / "english" / "syllables.tsv.gz").read_bytes())
    for line in data.decode().splitlines():
        *columns, words = line.split("\t")
        entry = Headword(*(tuple(map(int, column.split())) for column in columns))
        table.update(dict.fromkeys(words.split(), entry))
    return table


def _listed(word: str) -> tuple[int, ...] | None:
    entry = _lexicon().get(word)
    return entry.counts if entry else None


class EnglishSpeech(Speech):
    hyphenation = "en_US"
    beat_pattern = _BEATS
    has_lexicon = True
    onsets = "(?<=.)(?:str|thr|[bcfgp][lr]|[dt]r)|[cstp]h|qu|[bcdfgkptz]l|[bcfgpdt]r"

    def read(self, word: str) -> Pronunciation:
        plain = word if word.isascii() else _unaccented(word)
        # An accent on a last e is there to be heard: rosé is not rose.
        if word.endswith(("é", "ë", "és")):
            return super().read(word)
        if entry := _lexicon().get(plain):
            beats = self._ranked(word)
            return Pronunciation(
                beats, _with_spelt(entry.counts, beats), True, _joints(word), entry.short
            )
        if counts := _derived(plain):
            return Pronunciation(self._ranked(word), counts, False, _joints(word))
        return self._compound(word) or super().read(word)

    def keeps_consonants(self, word: str, before: Beat, last: int, short: bool) -> bool:
        """As dictionaries have it: bod-y, box-er."""
        gap = word[before.end : last].lstrip("aeiou")
        if gap in ("x", "ck", "tch", "w"):
            return True
        if gap in ("sh", "th", "ph", "ch"):
            return short or word[before.start] == "i"
        if len(gap) != 1:
            return False
        if short or (gap == "r" and word[last : last + 1] == "y" and word[before.start] == "e"):
            return True
        # The lexicon marks no stress, but an i in the first syllable is mostly stressed and short.
        first_beat = not any(letter in "aeiouy" for letter in word[: before.start])
        return first_beat and word[before.start : last - 1] == "i" and word[last] in "iuy"

    def _ranked(self, word: str) -> list[Beat]:
        """The beats, weighted by which goes first if the spelling has more than are spoken."""
        beats = self.beats(word)
        firm = 0
        for index, (weight, start, end) in enumerate(beats):
            if weight is not Weight.FIRM:
                continue
            silent = word[start] == "e" and 3 < end < len(word) and _listed(word[:end]) == (firm,)
            if firm and (silent or _GLIDE.match(word, start)):
                beats[index] = Beat(Weight.EXTRA, start, end)
            elif firm and _SWALLOWED.match(word, start):
                beats[index] = Beat(Weight.USUAL, start, end)
            firm += 1
        return beats

    def _compound(self, word: str) -> Pronunciation | None:
        """Two known words, cut as near the middle as can be."""
        lexicon = _lexicon()
        for seam in _seams(len(word)):
            if (head := word[:seam]) not in lexicon:
                continue
            tail = word[seam:]
            # The lexicon's many short names would make a compound of anything.
            if len(tail) < (5 if tail[0] in "aeiouy" else 3) or head[-1] in "aiou":
                continue
            if tail in lexicon or _derived(tail):
                first, second = self.read(head), self.read(tail)
                moved = [Beat(weight, a + seam, b + seam) for weight, a, b in second.beats]
                counts = dict.fromkeys(a + b for a in first.counts for b in second.counts)
                return Pronunciation(first.beats + moved, tuple(counts), False, (seam,))
        return None


@lru_cache(maxsize=128)
def _seams(length: int) -> list[int]:
    seams = range(_SHORTEST_HALF, length - _SHORTEST_HALF + 1)
    return sorted(seams, key=lambda seam: abs(2 * seam - length))


def _with_spelt(counts: tuple[int, ...], beats: list[Beat]) -> tuple[int, ...]:
    """A class may clap a vowel that the lexicon swallows: choc-o-late."""
    weights = [beat.weight for beat in beats]
    spelt = weights.count(Weight.FIRM) + weights.count(Weight.USUAL)
    return (*counts, spelt) if Weight.USUAL in weights and spelt == max(counts) + 1 else counts


def _unaccented(word: str) -> str:
    """As long as `word`, so that places in one are places in the other."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)


def _known(word: str) -> tuple[int, ...] | None:
    if counts := _listed(word):
        return counts
    rest = word[1:]
    for british, american in _BRITISH:
        if british in rest and (counts := _listed(word.replace(british, american))):
            return counts
    return None


def _derived(word: str) -> tuple[int, ...] | None:
    """The counts of a British spelling, or of a known word with an ending."""
    if counts := _known(word):
        return counts
    if word.endswith("s") and not word.endswith("ss"):
        stem = word[:-1].removesuffix("'")
        stems = [stem, stem[:-1]] if stem.endswith("e") and _HISS.search(stem[:-1]) else [stem]
        for stem in stems:
            if len(stem) > 2 and (counts := _derived(stem)):
                return tuple(count + bool(_HISS.search(stem)) for count in counts)
    if not word.endswith(_ENDINGS):
        return None
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        stems = [stem[:-1] + "y"] if stem[-1] == "i" else [stem]
        if ending[0] in "aeiy":
            stems += [stem[:-1]] if stem[-1] == stem[-2] else [stem + "e"]
        for base in stems:
            if counts := _listed(base):
                added = (
                    2 if ending in ("able", "ier", "iest") else ending != "ed" or stem[-1] in "td"
                )
                return tuple(count + added for count in counts)
    return None


def _joints(word: str) -> tuple[int, ...]:
    found = _WHOLE.search(word)
    if not found or found.start() < 3:
        return ()
    stem = word[: found.start()]
    # Three letters before these are too often chance: tig-er, arm-y.
    if len(stem) == 3 and found[0].startswith(("er", "y")):
        return ()
    if stem not in _lexicon() and stem + "e" not in _lexicon():
        return ()
    doubled = stem[-1] == stem[-2] and stem[-1] not in "lsfz"
    return () if doubled else (len(stem),)
