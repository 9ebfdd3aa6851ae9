"""CSV and its kin.

A cell counts as quoted only if its closing quote ends the cell. So a typed `"Stop!" said Pip.`
keeps its quotation marks, and a quote left open swallows no rows. The csv module does neither.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from judge.errors import LimitError
from judge.files.blocks import MOST_COLUMNS, Allowance, Row

# In a tie the first wins: prose is full of commas, and has no tabs.
SEPARATORS = ("\t", ";", "|", ",")

_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")


def read_rows(text: str, separator: str, allowance: Allowance) -> tuple[Row, ...]:
    rows = (allowance.row(*record) for record in _records(text, separator))
    return tuple(row for row in rows if row)


def find_separator(text: str) -> str:
    """The separator that splits the most rows, most evenly. A comma where none does."""
    if declared := _DECLARED.match(text):
        return declared[1]
    scores = {separator: _score(text[:65_536], separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ","


def _score(sample: str, separator: str) -> float:
    widths: Counter[int] = Counter()
    rows = split = 0.0
    for _, cells, _ in islice(_records(sample, separator), 200):
        rows += 1
        if len(cells) > 1:
            widths[len(cells)] += 1
            like_prose = separator in ",;" and all(cell[:1] == " " for cell in cells[1:])
            split += 0.5 if like_prose else 1
    return (split + max(widths.values()) / 4) / rows if widths else 0


@cache
def _cell(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    end = rf"({mark}|\r\n?|\n|\Z)"
    return re.compile(rf' *+"((?:[^"]++|"")*+)" *+{end}|([^{mark}\r\n]*+){end}')


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str], int]]:
    """Each record that is not blank, between its first and last lines."""
    match, line, place = _cell(separator).match, 1, 0
    if declared := _DECLARED.match(text):
        line, place = 2, declared.end()
    blank = re.compile(rf"[\s{re.escape(separator)}]*[\r\n]").match
    while place < len(text):
        if skipped := blank(text, place):
            line += _line_ends(skipped[0])
            place = skipped.end()
        first, cells, end = line, [], separator
        while end == separator and (found := match(text, place)):
            place = found.end()
            if found[1] is None:
                cell, end = found[3], found[4]
            else:
                cell, end = _LINE_END.sub("\n", found[1]).replace('""', '"'), found[2]
                line += cell.count("\n")
            cells.append(cell)
            if len(cells) > MOST_COLUMNS:
                raise LimitError(
                    f"Line {first} should have at most {MOST_COLUMNS:,} columns.", "file"
                )
        yield first, cells, line
        line += 1


def _line_ends(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")
