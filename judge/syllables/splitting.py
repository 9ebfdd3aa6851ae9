"""Placing one break between each two beats: where a printer would, or else by rule."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

from judge.syllables.beats import Beat, Reading, Speech, Weight

_TRAILING_VOWELS = re.compile(r"(?:(?<![qg])u|[aeioy_])*$")
_LEADING_VOWELS = re.compile(r"[aeiou]*(?:[wy](?![aeiou])|(?<=[aeo])[wy])?")


def breaks(word: str, reading: Reading, count: int, speech: Speech) -> list[int]:
    """The places that cut `word` into `count` pieces, none of them empty."""
    if count == 1:
        return []
    beats = sorted(_surest(word, reading.beats, count), key=lambda beat: beat.start)
    printed = _printed(word, speech.patterns)
    places = []
    for before, after in pairwise(beats):
        first, last = before.end, after.start
        gap = word[first:last]
        # Vowels that carry no beat stay with the beat that they touch.
        if gap.strip("aeiouy"):
            last -= len(found[0]) if (found := _TRAILING_VOWELS.search(gap)) else 0
        silent_e = word[last : after.start] == "e"
        allowed = range(first, after.start + 1 if silent_e or last == after.start else last)
        known = [place for place in reading.joints if first <= place <= after.start] or [
            place for place in printed if place in allowed
        ]
        places.append(known[-1] if known else _by_rule(word, before, last, speech))
    return places


def _surest(word: str, beats: list[Beat], count: int) -> list[Beat]:
    if len(beats) == count:
        return beats
    if len(beats) > count:
        return sorted(beats, key=lambda beat: (beat.weight, -beat.start))[:count]
    # More syllables than vowels, as in initials: other letters carry the rest.
    taken = {beat.start for beat in beats}
    spare = [place for place in reversed(range(len(word))) if place not in taken]
    return [Beat(Weight.FIRM, at, at + 1) for at in [*taken, *spare][:count]]


def _by_rule(word: str, before: Beat, last: int, speech: Speech) -> int:
    first = before.end
    if speech.language == "en" and (vowels := _LEADING_VOWELS.match(word, first, last)):
        first = vowels.end()
    gap = word[first:last]
    if speech.language == "en" and _closes(word, before, gap, last):
        return last
    onset = speech.onset.search(gap)
    return first + onset.start() if onset else last


def _closes(word: str, before: Beat, gap: str, last: int) -> bool:
    """Whether English keeps these consonants with the vowel before them: bod-y, box-er."""
    if gap in ("x", "ck"):
        return True
    if len(gap) != 1 or last - before.start != 2 or word[before.start] == "u":
        return False
    if before.start == 0:
        return word[0] in "eio" and word[last] in "ei" and len(word) > 4
    first_vowel = not any(letter in "aeiouy" for letter in word[: before.start])
    return first_vowel and word[:before.end] not in ("re", "de", "be", "pre") and word[last] in "iy"


def _printed(word: str, patterns: str) -> list[int]:
    hyphenator = _hyphenator(patterns)
    places = [int(place) for place in hyphenator.positions(word)]
    # pyphen would keep every word for ever.
    hyphenator.cache.clear()
    return [place for place in places if 1 < place < len(word) - 1]


@cache
def _hyphenator(patterns: str) -> Any:
    import pyphen

    return pyphen.HyphDict(pyphen.LANGUAGES[patterns])
