"""A printer's breaks, from pyphen's patterns.

The search is ours, as `Pyphen.positions` keeps every word and has no public way to forget them.
"""

from functools import cache
from typing import Any

# Each place at which some letters set a level, with that level. Empty if they only begin a pattern.
Pattern = tuple[tuple[int, int], ...]


def printed_breaks(word: str, dictionary: str) -> list[int]:
    """Where a lower-case word may be hyphenated, at least two letters from either end."""
    find = _patterns(dictionary).get
    dotted = f".{word}."
    levels = [0] * (len(dotted) + 1)
    for start in range(len(dotted) - 1):
        letters = ""
        for letter in dotted[start:]:
            letters += letter
            if (pattern := find(letters)) is None:
                break
            for place, level in pattern:
                if level > levels[start + place]:
                    levels[start + place] = level
    return [place for place in range(2, len(word) - 1) if levels[place + 1] % 2]


@cache
def _patterns(dictionary: str) -> dict[str, Pattern]:
    import pyphen

    patterns: dict[str, Any] = pyphen.HyphDict(pyphen.LANGUAGES[dictionary]).patterns
    shared: dict[object, Pattern] = {}
    for letters, dense in list(patterns.items()):
        if dense not in shared:
            first, levels = dense
            shared[dense] = tuple(each for each in enumerate(levels, first) if each[1])
        patterns[letters] = shared[dense]
        while (letters := letters[:-1]) and letters not in patterns:
            patterns[letters] = ()
    return patterns
