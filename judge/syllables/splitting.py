"""Placing one break between each two beats: where a printer would, or else by rule."""

import re
from itertools import pairwise

from judge.syllables.beats import Beat, Reading, Speech, Weight
from judge.syllables.hyphens import printed_breaks

_TRAILING = re.compile(r"(?:(?<![qg])u|[aeioy])*$")
# The rest of a vowel's spelling, and all up to a silent e: skate-board.
_LEADING = re.compile(r"(?:.*e(?=[^aeiouy])|[aeiou]*(?:[wy](?=[^aeiouy]))?)")


def breaks(word: str, reading: Reading, count: int, speech: Speech) -> list[int]:
    """The places that cut `word` into `count` pieces, none of them empty."""
    if count == 1:
        return []
    beats = sorted(_surest(word, reading.beats, count), key=lambda beat: beat.start)
    printed = printed_breaks(word, speech.patterns)
    places = []
    for index, (before, after) in enumerate(pairwise(beats)):
        first, last = _consonants(word, before.end, after.start)
        # A break never strands a glide at the end of a piece: Ra-dio, not Radi-o.
        allowed = range(first, last + (last == after.start))
        printers = [place for place in printed if place in allowed]
        joints = [place for place in reading.joints if first <= place <= after.start]
        if speech.language == "fr" and word[before.end : after.start] == "y":
            places.append(before.end)
        elif known := (printers or joints) if reading.in_lexicon else (joints or printers):
            places.append(known[-1])
        elif speech.language == "en" and _closes(word, before, last, index in reading.short):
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


def _closes(word: str, before: Beat, last: int, short: bool) -> bool:
    """Whether English keeps the consonants with the vowel before them: bod-y, box-er."""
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
