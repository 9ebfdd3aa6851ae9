"""Where a deck's values stand in its text. The json and csv modules keep no such places."""

import json
import re
from collections.abc import Iterator

from judge.decks.readers.entries import DeckProblem, RawDeck

Span = tuple[int, int]

_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_DECODER = json.JSONDecoder()


def locate(text: str, raw: RawDeck, fixes: list[DeckProblem]) -> Iterator[Span]:
    """Where the value that each problem names is written, in the text that was read as `raw`."""
    return _cell_spans(text, raw, fixes) if raw.table else _value_spans(text, fixes)


def json_root(text: str) -> int:
    """Where the outermost value starts."""
    return _skip(text, 0)


def json_members(text: str, start: int) -> dict[str, Span]:
    """The span of each value in the object at `start`. The text must be sound JSON."""
    spans = json_items(text, start)
    return {json.loads(text[a:b]): value for (a, b), value in zip(spans, spans, strict=True)}


def json_items(text: str, start: int) -> Iterator[Span]:
    """The span of each item in the list at `start`."""
    at = start + 1
    while text[(at := _skip(text, at))] not in "]}":
        end = _DECODER.raw_decode(text, at)[1]
        yield at, end
        at = end


def _skip(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at


def _cell_spans(text: str, raw: RawDeck, fixes: list[DeckProblem]) -> Iterator[Span]:
    """The table reader gives each cell's value, from which its length as written follows."""
    rows = {row.line: row for row in raw.table.sheets[0].rows} if raw.table else {}
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))]
    separator = re.escape(raw.table.separator or ",") if raw.table else ","
    for problem in fixes:
        row = rows[problem.line or 0]
        start = end = starts[row.line - 1] - 1
        for cell in row.cells[: raw.columns[problem.field or ""] + 1]:
            inner = r"(?:\r\n?|\n)".join(map(re.escape, cell.replace('"', '""').split("\n")))
            quoted = re.compile(rf' *"{inner}" *(?={separator}|[\r\n]|\Z)').match(text, end + 1)
            start, end = end + 1, quoted.end() if quoted else end + 1 + len(cell)
        yield start, end


def _value_spans(text: str, fixes: list[DeckProblem]) -> Iterator[Span]:
    inside: dict[int, dict[str, Span]] = {}
    for problem in fixes:
        span = json_root(text), len(text)
        for step in re.findall(r"\w+", problem.field or ""):
            at = span[0]
            if at not in inside and text[at] == "[":
                inside[at] = {str(n): item for n, item in enumerate(json_items(text, at))}
            elif at not in inside:
                inside[at] = json_members(text, at)
            span = inside[at][step]
        yield span
