"""A marked sentence, and the ways in which a pupil might write it.

A list's comma is written `|` and an opening's `^`. The first sentence of a run-on ends in `/`, a
verb of the wrong number in `~`, and a fragment begins with `*`.
"""

import random
import re
from typing import NamedTuple

SERIES, OPENING, CUT, CLASH, FRAGMENT = "|^/~*"
_SPEECH = ('"{1}" said Tom.', '"{1}" she said.', 'The girl said, "{0}"', '"{0}"')


class Written(NamedTuple):
    """`marks` says what is wrong with the word that ends at each offset in `text`."""

    text: str
    marks: list[tuple[int, str]]
    is_fragment: bool


def written(line: str, chance: random.Random) -> Written:
    """The sentence with most of its marked commas left out, and at times its capitals too."""
    is_fragment = line.startswith(FRAGMENT)
    line = line.removeprefix(FRAGMENT).replace(f" {CUT} ", f"{CUT} ")
    if chance.random() < 0.08:
        line = re.sub(r"(?<= )[a-z]{4,}", lambda word: _misspelt(word[0], chance), line)
    if chance.random() < 0.02 and not is_fragment and '"' not in line:
        line = chance.choice(_SPEECH).format(line, line.removesuffix(".") + "," * (line[-1] == "."))
    if chance.random() < 0.07:
        line = line.lower().rstrip("." if chance.random() < 0.7 else "")
    # The comma before a list's "and" is a matter of style, and follows from the others.
    line = re.sub(r"\|(?= (and|or) )", "," if chance.random() < 0.06 else "", line)
    kept = {
        SERIES: chance.choices((0, 0.5, 1), (82, 6, 12))[0],
        OPENING: 0.2,
        CUT: 0.35,
        CLASH: 0,
        ",": chance.choices((0, 1), (30, 70))[0],
    }
    text, marks = "", []
    for piece in re.split(r"(~|[|^,/](?= ))", line):
        if piece not in kept:
            text += piece
            continue
        has_comma = chance.random() < kept[piece]
        if piece == CUT or not (has_comma or piece == ","):
            marks.append((len(text), piece))
        text += "," * has_comma
    return Written(text, marks, is_fragment)


def _misspelt(word: str, chance: random.Random) -> str:
    """One word in four loses an inner letter, or has a vowel in its place."""
    at = chance.randrange(1, len(word) - 1)
    slip = word[:at] + chance.choice(("", "", *"aeiou")) + word[at + 1 :]
    return slip if chance.random() < 0.25 else word
