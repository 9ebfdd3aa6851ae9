"""Placing one break between each two beats: as listed, or as a printer would, or by rule."""

import re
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
    beats = sorted(_surest(word, said.beats, count), key=lambda beat: beat.start)
    printed = printed_breaks(word, speech.hyphenation)
    places = []
    for index, (before, after) in enumerate(pairwise(beats)):
        first, last = _consonants(word, before.end, after.start)
        # A break never strands a glide at the end of a piece: Ra-dio, not Radi-o.
        allowed = range(first, last + (last == after.start))
        printers = [place for place in printed if place in allowed]
        joints = [place for place in said.joints if first <= place <= after.start]
        if listed := [place for place in said.breaks if before.end <= place <= after.start]:
            places.append(listed[-1])
        elif word[before.end : after.start] in speech.opening_glides:
            places.append(before.end)
        elif known := (printers or joints) if said.in_lexicon else (joints or printers):
            places.append(known[-1])
        elif speech.keeps_consonants(word, before, last, index in said.short):
            places.append(last)
        else:
            onset = speech.onset.search(word[first:last])
            places.append(first + onset.start() if onset else last)
    return places


def _consonants(word: str, first: int, last: int) -> tuple[int, int]:
    """Narrow the gap between two beats: vowels that carry no beat stay with their own piece."""
    gap = word[first:last]
    if not gap.strip("aeiouy"):
        return last, last
    leading, trailing = _LEADING.match(gap), _TRAILING.search(gap)
    start = leading.end() if leading else 0
    return first + start, first + max(start, trailing.start() if trailing else len(gap))


def _surest(word: str, beats: list[Beat], count: int) -> list[Beat]:
    if len(beats) == count:
        return beats
    if len(beats) > count:
        return sorted(beats, key=lambda beat: (beat.weight, -beat.start))[:count]
    # More syllables than vowels, as in initials: other letters carry the rest.
    taken = {beat.start for beat in beats}
    spare = [place for place in reversed(range(len(word))) if place not in taken]
    return [Beat(Weight.FIRM, at, at + 1) for at in [*taken, *spare][:count]]
