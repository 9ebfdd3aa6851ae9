"""A printer's breaks, from pyphen's patterns.

The search is ours, as `Pyphen.positions` keeps every word and has no public way to forget them.
"""

from functools import cache

Pattern = tuple[int, tuple[int, ...]]

_ONLY_A_START: Pattern = (0, ())


def printed_breaks(word: str, dictionary: str) -> list[int]:
    """Where a lower-case word may be hyphenated, at least two letters from either end."""
    find = _patterns(dictionary).get
    dotted = f".{word}."
    stop = len(dotted) + 1
    levels = [0] * stop
    for start in range(stop - 2):
        for end in range(start + 1, stop):
            if (pattern := find(dotted[start:end])) is None:
                break
            if pattern is not _ONLY_A_START:
                for place, level in enumerate(pattern[1], start + pattern[0]):
                    if level > levels[place]:
                        levels[place] = level
    return [place for place in range(2, len(word) - 1) if levels[place + 1] % 2]


@cache
def _patterns(dictionary: str) -> dict[str, Pattern]:
    import pyphen

    patterns: dict[str, Pattern] = pyphen.HyphDict(pyphen.LANGUAGES[dictionary]).patterns
    shared: dict[Pattern, Pattern] = {}
    for letters, pattern in list(patterns.items()):
        patterns[letters] = shared.setdefault(pattern, pattern)
        while (letters := letters[:-1]) and letters not in patterns:
            patterns[letters] = _ONLY_A_START
    return patterns
