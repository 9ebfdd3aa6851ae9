"""Finding a word's beats: the letters that carry each spoken syllable.

A word is first respelt, letter for letter, by its language's list of odd stems: a silent letter
becomes `_`, and a vowel that starts a syllable against the rules becomes a capital. The language's
pattern then scans it, and the name of the group that matches says how surely a beat is spoken.
"""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from judge.languages.data import DataError, read_list


class Weight(IntEnum):
    FIRM = 0  # everyone says it
    USUAL = 1  # some speakers drop it: Ra-di-o
    EXTRA = 2  # some speakers add it: é-co-le
    MUTE = 3  # said only where a lexicon insists: rec-i-pe


class Beat(NamedTuple):
    weight: Weight
    start: int
    end: int


class Pronunciation(NamedTuple):
    """How a run of letters is said. `counts` has the usual one first.

    `joints` are where its stems and endings meet. `short` lists the syllables with a short vowel.
    `breaks` are those that the language's list of splits fixes.
    """

    beats: list[Beat]
    counts: tuple[int, ...]
    in_lexicon: bool = False
    joints: tuple[int, ...] = ()
    short: tuple[int, ...] = ()
    breaks: tuple[int, ...] = ()


_WEIGHTS: dict[str | None, Weight] = {weight.name.lower(): weight for weight in Weight}
_STEM = re.compile(r"<?(?:-?\w|'|\(\w+\))+>?")
_SPLIT = re.compile(r"<?(?:-?\w)+>?")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]{2,5}")
_NOISE = re.compile(r"(.)\1$|(.)\2\2|^(?:ps+c?h?t|s+c?h+t?|ch+t|h+m+|m+h+|ts+k?|pf+t?|s+t|[bg]r+)$")


class Speech:
    """How a language is said. Each language's `speech.py` has a subclass."""

    hyphenation: str  # the name of pyphen's dictionary
    beat_pattern: str  # a verbose pattern, whose groups are named after the weights
    onsets: str  # a pattern for the consonants that can begin a syllable together
    has_lexicon = False  # whether it looks words up, so that a count by its rules is a guess
    links: tuple[str, ...] = ()  # letters that follow a hyphen and have no syllable
    opening_glides: tuple[str, ...] = ()  # between two beats, these always go with the second

    def __init__(self, language: str) -> None:
        self.language = language
        self._beats = re.compile(self.beat_pattern, re.VERBOSE)
        self.onset = re.compile(f"(?:{self.onsets}|[^aeiou])?$")

    def pronounce(self, word: str) -> Pronunciation:
        """Read a word, and correct that by the language's list of splits."""
        said = self.read(word)
        finder, splits = self._splits
        found = finder.search(f"<{word}>")
        if found is None:
            return said
        split = splits[found[0]]
        start = found.start() - (not split.startswith("<"))
        pieces = split.strip("<>").split("-")
        breaks = tuple(start + end for end in accumulate(map(len, pieces[:-1])) if start + end)
        if "".join(pieces) in (word, word.removesuffix("s")):
            said = said._replace(counts=tuple(dict.fromkeys((len(breaks) + 1, *said.counts))))
        return said._replace(breaks=breaks)

    def read(self, word: str) -> Pronunciation:
        """Read lower-case letters, with any apostrophes among them."""
        beats = self.beats(word)
        if not beats and _NO_VOWEL.fullmatch(word) and not _NOISE.search(word):
            # Initials, as in tv and Lkw, are said letter by letter.
            beats = [Beat(Weight.FIRM, place, place + 1) for place in range(len(word))]
        weights = [beat.weight for beat in beats]
        fewest = weights.count(Weight.FIRM)
        usual = fewest + weights.count(Weight.USUAL)
        most = usual + weights.count(Weight.EXTRA)
        others = (count for count in range(fewest or 1, most + 1) if count != (usual or 1))
        return Pronunciation(beats, (usual or 1, *others))

    def beats(self, word: str) -> list[Beat]:
        return [
            Beat(_WEIGHTS[found.lastgroup], *found.span())
            for found in self._beats.finditer(self._respell(word))
            if found.lastgroup
        ]

    def keeps_consonants(self, word: str, before: Beat, last: int, short: bool) -> bool:
        """Whether the consonants up to `last` stay with the beat before, which may be `short`."""
        return False

    @cached_property
    def _splits(self) -> tuple[re.Pattern[str], dict[str, str]]:
        listed = read_list(self.language, "splits.txt")
        if bad := [split for split in listed if not _SPLIT.fullmatch(split)]:
            raise DataError(self.language, "splits.txt", [f"{split} is no split" for split in bad])
        splits = {split.replace("-", ""): split for split in listed}
        return _finder(splits), splits

    @cached_property
    def _respell(self) -> Callable[[str], str]:
        listed = read_list(self.language, "stems.txt")
        if bad := [stem for stem in listed if not _STEM.fullmatch(stem)]:
            raise DataError(self.language, "stems.txt", [f"{stem} is no stem" for stem in bad])
        stems = {re.sub(r"[-()]", "", stem): stem for stem in listed}
        finder = _finder(stems)
        return lambda word: finder.sub(lambda found: _respelt(stems[found[0]]), f"<{word}>")[1:-1]


def _finder(texts: Iterable[str]) -> re.Pattern[str]:
    """Finds the leftmost of the texts, and then the longest. With none, it finds nothing."""
    # Grouped by first letter, so that a scan tries only a few at each place.
    rests: dict[str, list[str]] = {}
    for text in sorted(texts, key=len, reverse=True):
        rests.setdefault(text[0], []).append(re.escape(text[1:]))
    groups = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items())
    return re.compile("|".join(groups) or "(?!)")


def _respelt(stem: str) -> str:
    silenced = re.sub(r"\((\w+)\)", lambda found: "_" * len(found[1]), stem)
    return re.sub(r"-(\w)", lambda found: found[1].upper(), silenced)
