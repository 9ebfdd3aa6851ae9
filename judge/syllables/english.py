"""English: the lexicon, then a known word with an ending, then a compound, then rules."""

import gzip
import re
import unicodedata
from functools import cache

from corpora import ROOT
from judge.syllables.beats import Beat, Reading, Speech, Weight

_BEATS = r"""
  qu(?!es?$|ed$) | gu(?=[aeiy])(?!es?$|ed$) | ^y(?=[aeiou])
| (?P<mute>
    (?<=[qg]u)e(?=[sd]?$) | (?<=[cstgx])[ie](?=[ao][nlu]|en[tc]) | (?<=ll)i(?=[ao]) | i(?=ew)
  | (?<=[aeo])[ae](?![iu]) | (?<=[aeo])[iu] | (?<=[eo])o | (?<=u)i(?!ng) | (?<=[iu])e(?!r|st$|t|n[tc])
  | (?<=..)(?<![^aeiouylrw]l)(?<![^aeiouyr]r)(?: e$ | (?<![td])e(?=d$) | (?<![scxzg])(?<![cs]h)e(?=s$) )
  | (?<=[aeiouy][^aeiouy])e(?=ly$|ful|less|ness|ments?$|ty$|some|[^aeiouy]{2}[aeiouy]{2})
  | (?<=[aeiouy]r)(?=e[sd]?$)(?<=.)e | (?<=[aeiouy])l(?=[sd]?$|ed$) | (?<=[aeou])y
  ) | (?<=[qg])u(?=e[sd]?$)
| (?P<firm> [aeiouyAEIOUYàáâäåæèéêëìíîïòóôöøœùúûü] | (?:(?<=[aeiouy]s)|(?<=th))m(?=s?$) | (?<=[^aeiouy])n(?='t) | (?<=^m)c )
"""
_HISS = re.compile(r"(?:[sxz]|[cs]h|[scgz]e)$")
_ENDINGS = (
    *("ing", "ed", "er", "est", "y", "ish", "able", "ier", "iest"),
    *("ly", "ness", "less", "ful", "ment", "like"),
)
# Endings that dictionaries break off whole: kill-er, dark-ness.
_WHOLE = re.compile(r"(?:ing|ed|er|est|ish|able|ly|ness|less|ful|ment|y)s?$")
_BRITISH = (("our", "or"), ("tre", "ter"), ("bre", "ber"), ("ise", "ize"), ("isa", "iza"), ("ae", "e"))
_SHORTEST_HALF = 3


@cache
def _lexicon() -> dict[str, tuple[int, ...]]:
    table: dict[str, tuple[int, ...]] = {}
    data = gzip.decompress((ROOT / "syllables" / "en" / "counts.tsv.gz").read_bytes())
    for line in data.decode().splitlines():
        counts, words = line.split("\t")
        table.update(dict.fromkeys(words.split(), tuple(map(int, counts.split()))))
    return table


class English(Speech):
    def read(self, word: str) -> Reading:
        plain = word if word.isascii() else _unaccented(word)
        counts = _lexicon().get(plain)
        # An accent on a last e is there to be heard: rosé is not rose.
        if counts and not word.endswith(("é", "ë", "és")):
            return Reading(self._spelt(word), counts, True, _joints(word))
        if word[-1] not in "éë" and (counts := _derived(plain)):
            return Reading(self._spelt(word), counts, False, _joints(word))
        if compound := self._compound(word):
            return compound
        return super().read(word)

    def _spelt(self, word: str) -> list[Beat]:
        """The beats, where a silent e inside the word is the first to go if there are too many."""
        return [
            beat._replace(weight=Weight.USUAL)
            if beat.weight is Weight.FIRM and _may_be_silent(word, beat.start)
            else beat
            for beat in self.beats(word)
        ]

    def _compound(self, word: str) -> Reading | None:
        """Two known words, where the first hides a silent e or the seam joins two vowels."""
        seams = range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1)
        for seam in sorted(seams, key=lambda seam: abs(2 * seam - len(word))):
            head, tail = word[:seam], word[seam:]
            if tail[0] in "aeiouy" and len(tail) < 5:
                continue
            if head in _lexicon() and (tail in _lexicon() or _derived(tail)):
                first, second = self.read(head), self.read(tail)
                moved = [Beat(weight, a + seam, b + seam) for weight, a, b in second.beats]
                counts = dict.fromkeys(a + b for a in first.counts for b in second.counts)
                return Reading(first.beats + moved, tuple(counts), False, (seam,))
        return None


def _may_be_silent(word: str, place: int) -> bool:
    return word[place] == "e" and place > 1 and word[place - 1 : place + 1] != "le" or False


def _unaccented(word: str) -> str:
    """As long as `word`, so that places in one are places in the other."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)


def _known(word: str) -> tuple[int, ...] | None:
    if counts := _lexicon().get(word):
        return counts
    for british, american in _BRITISH:
        if british in word[1:] and (counts := _lexicon().get(word.replace(british, american))):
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
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        stems = [stem[:-1] + "y"] if stem[-1] == "i" else [stem]
        if ending[0] in "aeiy":
            stems += [stem[:-1]] if stem[-1] == stem[-2] else [stem + "e"]
        for base in stems:
            if counts := _lexicon().get(base):
                added = 2 if ending in ("able", "ier", "iest") else ending != "ed" or stem[-1] in "td"
                return tuple(count + added for count in counts)
    return None


def _joints(word: str) -> tuple[int, ...]:
    found = _WHOLE.search(word)
    if not found or found.start() < 3 or (stem := word[: found.start()]) not in _lexicon():
        return ()
    doubled = stem[-1] == stem[-2] and stem[-1] not in "lsfz"
    return () if doubled or stem + "e" in _lexicon() and stem[-2] in "aeiou" else (len(stem),)


ENGLISH = English(
    "en",
    patterns="en_US",
    beats=_BEATS,
    onsets="(?<=.)(?:str|thr|[bcfgp][lr]|[dt]r)|[cstp]h|qu|[bcdfgkptz]l|[bcfgpdt]r",
)
