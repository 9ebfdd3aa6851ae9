"""Where a deck's values stand in its text. The json and csv modules keep no such places."""

import json
import re
from bisect import bisect
from collections.abc import Iterator

from judge.decks.picture_deck import WORDS
from judge.decks.readers.entries import DeckProblem, RawDeck

Span = tuple[int, int]

_NEXT_TOKEN = re.compile(r"[^ \t\r\n,:]")
_DECODER = json.JSONDecoder()


def locate(text: str, raw: RawDeck, fixes: list[DeckProblem]) -> Iterator[Span]:
    """Where the value that each problem names is written, in the text that was read as `raw`."""
    if raw.table:
        return _cell_spans(text, raw, fixes)
    return map(JsonPlaces(text).span, (problem.field or "" for problem in fixes))


class JsonPlaces:
    """Finds values in sound JSON by their paths, such as `cards[2].text`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_ends = [end.start() for end in re.finditer(r"\r\n?|\n", text)]
        self._root = self._skip(0), len(text)
        self._inside: dict[int, dict[str, Span]] = {}

    def line(self, path: str) -> int | None:
        """None if there is no text."""
        return bisect(self._line_ends, self.span(path)[0]) + 1 if self._text else None

    def span(self, path: str) -> Span:
        span = self._root
        for step in re.findall(r"\w+", path):
            if (at := span[0]) not in self._inside:
                self._inside[at] = self._members(at)
            span = self._inside[at][step]
        return span

    def _members(self, start: int) -> dict[str, Span]:
        items = self._items(start)
        if self._text[start] == "[":  # No list is read further than this.
            return dict(zip(map(str, range(WORDS.most + 1)), items, strict=False))
        pairs = zip(items, items, strict=True)
        return {json.loads(self._text[a:b]): value for (a, b), value in pairs}

    def _items(self, start: int) -> Iterator[Span]:
        end = start + 1
        while self._text[(at := self._skip(end))] not in "]}":
            end = _DECODER.raw_decode(self._text, at)[1]
            yield at, end

    def _skip(self, at: int) -> int:
        found = _NEXT_TOKEN.search(self._text, at)
        return found.start() if found else at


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
