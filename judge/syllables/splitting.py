"""Placing one break between each two beats: as listed, or as a printer would, or by rule."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from judge.languages import Beat, Pronunciation, Speech, Weight
from judge.syllables.hyphens import printed_breaks

_TRAILING = re.compile(r"(?:(?<![qg])u|[aeioy])*$")
# The rest of a vowel's spelling, and all up to a silent e: skate-board.
_LEADING = re.compile(r"(?:.*e(?=[^aeiouy])|[aeiou]*(?:[wy](?=[^aeiouy]))?)")


def breaks(word: str, said: Pronunciation, count: int, speech: Speech) -> list[int]:
    """The places that cut `word` into `count` pieces, none of them empty."""
    if count == 1:
        return []
    if len(said.breaks) == count - 1:
        return list(said.breaks)
    beats = said.beats
    if len(beats) != count:
        beats = sorted(_surest(word, beats, count), key=lambda beat: beat.start)
    printed = printed_breaks(word, speech.hyphenation)
    places = []
    for index, (before, after) in enumerate(pairwise(beats)):
        end, start = before.end, after.start
        gap = word[end:start]
        first, last = _consonants(gap)
        first, last = end + first, end + last
        # A break never strands a glide at the end of a piece: Ra-dio, not Radi-o.
        printer = _last_within(printed, first, last - (last != start))
        joint = _last_within(said.joints, first, start)
        if listed := _last_within(said.breaks, end, start):
            places.append(listed)
        elif gap in speech.opening_glides:
            places.append(end)
        elif known := (printer or joint) if said.in_lexicon else (joint or printer):
            places.append(known)
        elif speech.keeps_consonants(word, before, last, index in said.short):
            places.append(last)
        else:
            onset = speech.onset.search(word[first:last])
            places.append(first + onset.start() if onset else last)
    return places


def _last_within(places: Sequence[int], first: int, last: int) -> int | None:
    for place in places[::-1]:
        if first <= place <= last:
            return place
    return None


@lru_cache(maxsize=4096)
def _consonants(gap: str) -> tuple[int, int]:
    """Narrow the gap between two beats: vowels that carry no beat stay with their own piece."""
    if not gap.strip("aeiouy"):
        return len(gap), len(gap)
    leading, trailing = _LEADING.match(gap), _TRAILING.search(gap)
    start = leading.end() if leading else 0
    return start, max(start, trailing.start() if trailing else len(gap))


def _surest(word: str, beats: list[Beat], count: int) -> list[Beat]:
    if len(beats) > count:
        return sorted(beats, key=lambda beat: (beat.weight, -beat.start))[:count]
    # More syllables than vowels, as in initials: other letters carry the rest.
    taken = {beat.start for beat in beats}
    spare = [place for place in reversed(range(len(word))) if place not in taken]
    return [Beat(Weight.FIRM, at, at + 1) for at in [*taken, *spare][:count]]
