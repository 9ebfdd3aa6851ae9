"""The few blocks that every format is read into, and how much they may hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal, NamedTuple

from judge import limits
from judge.errors import LimitError

MOST_ROWS = 500_000
MOST_COLUMNS = 16_384
MOST_CELLS = 5_000_000
MOST_TAGS = 12_000_000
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
    """A worksheet, a table in a document, or a whole text file, whose name is "".

    `merged` has the column, first line and last line of each cell that is merged downwards.
    `unstruck` has what is left of each cell with struck-out words, by line and column.
    """

    name: str
    rows: tuple[Row, ...]
    hidden: bool = False
    merged: tuple[tuple[int, int, int], ...] = ()
    unstruck: Mapping[tuple[int, int], str] = field(default_factory=dict)
    hidden_lines: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    page: int | None = None

    def without_struck(self) -> "Sheet":
        """The sheet less its struck-out words."""
        lines, maker = {line for line, _ in self.unstruck}, Allowance()

        def mended(row: Row) -> Row | None:
            cells = (self.unstruck.get((row.line, at), cell) for at, cell in enumerate(row.cells))
            return maker.row(row.line, list(cells))

        rows = (mended(row) if row.line in lines else row for row in self.rows)
        return replace(self, rows=tuple(filter(None, rows)))


class Gap(IntEnum):
    """What parts a paragraph from the one before it."""

    NONE = 0
    BLANK_LINE = 1
    NEW_PAGE = 2


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text outside a table. In a document, paragraphs and table rows each take a line.

    A `page_header`, which may be a footer, stands before the first paragraph of its pages.
    `level` ranks headings from 0, the highest. Only a PDF has `page`. The paragraphs of one text
    box share a `box`, which is 0 outside any.
    """

    line: int
    text: str
    style: Literal["plain", "bold", "heading", "page_header"] = "plain"
    level: int = 0
    gap: Gap = Gap.NONE
    page: int | None = None
    box: int = 0


Block = Paragraph | Sheet


class Remark(NamedTuple):
    """Something that was left out of a file's blocks, or guessed. `doubt` if it may matter."""

    code: str
    message: str
    lines: tuple[int, ...] | None = None
    doubt: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    """A file's blocks, in reading order. Text that is read as a table has a `separator`."""

    kind: Literal["text", "workbook", "document", "pdf"]
    blocks: tuple[Block, ...]
    separator: str | None = None
    remarks: tuple[Remark, ...] = ()

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Sheet))


class Allowance:
    """Stops the reading when files, all told, hold more than any class or deck could."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = self._tags = self._unzipped = 0
        # Cells that a library lays out, whether or not they are empty.
        self.laid_out = 0
        # XML elements that a library holds as objects.
        self.in_trees = 0

    def unzip(self, size: int = 0, *, tags: int = 0) -> None:
        self._unzipped += size
        self._tags += tags
        if self._unzipped > limits.UNZIPPED_BYTES:
            raise too_big_unzipped()
        if self._tags > MOST_TAGS:
            raise _too_many(MOST_TAGS, "XML tags")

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


def too_big_unzipped() -> LimitError:
    return LimitError(f"Should be at most {limits.UNZIPPED_BYTES >> 20} MB unzipped.", "file")


def column_letter(column: int) -> str:
    """A column as a spreadsheet names it: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
