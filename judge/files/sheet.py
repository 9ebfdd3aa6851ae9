"""What a file is read into, and how much it may hold."""

from dataclasses import dataclass
from typing import Literal

from judge import limits
from judge.errors import LimitError

MOST_ROWS = 500_000
MOST_COLUMNS = 16_384
MOST_CELLS = 5_000_000
# A zipped file may hold as much text as a plain one. One shared string can fill every cell.
MOST_CHARACTERS = limits.FILE_BYTES


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. Cells are as written, untrimmed, less the empty ones at the end.

    `line` counts from 1. `last_line` is later only where a quoted cell holds line breaks.
    """

    line: int
    cells: tuple[str, ...]
    last_line: int

    def cell(self, column: int | None) -> str:
        """The cell in a column, or "" where the row is too short or there is no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Sheet:
    """A worksheet, a table in a Word document, or a whole text file, whose name is "".

    `merged` has the column, first line and last line of each cell that is merged downwards.
    """

    name: str
    rows: tuple[Row, ...]
    hidden: bool = False
    merged: tuple[tuple[int, int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text of a Word document outside its tables. Paragraphs and table rows each take a line."""

    line: int
    text: str
    heading: bool


@dataclass(frozen=True, slots=True)
class Document:
    """A file. Only one of the kind `text` has a `separator`, and it always has one sheet."""

    kind: Literal["text", "xlsx", "docx"]
    sheets: tuple[Sheet, ...]
    separator: str | None = None
    paragraphs: tuple[Paragraph, ...] = ()


class Allowance:
    """Makes the rows of one file, and stops when it holds more than any class or deck could."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def row(self, line: int, cells: list[str], last_line: int | None = None) -> Row | None:
        while cells and not cells[-1].strip():
            cells.pop()
        if not cells:
            return None
        self.spend(rows=1, cells=len(cells), characters=sum(map(len, cells)))
        return Row(line, tuple(cells), last_line or line)

    def spend(self, *, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        if self._rows > MOST_ROWS:
            raise _too_many(MOST_ROWS, "rows or lines that are not empty")
        if self._cells > MOST_CELLS:
            raise _too_many(MOST_CELLS, "cells")
        if self._characters > MOST_CHARACTERS:
            raise _too_many(MOST_CHARACTERS, "characters of text")


def _too_many(limit: int, things: str) -> LimitError:
    return LimitError(f"Should have at most {limit:,} {things}. Split it up.", "file")


def column_letter(column: int) -> str:
    """A column as a spreadsheet names it: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
