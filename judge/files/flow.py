"""Gathering a word processor's paragraphs and tables into numbered blocks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from judge.files.blocks import Allowance, Block, Document, Gap, Paragraph, Remark, Row, Sheet

# XML can hold neither, so they can stand in a paragraph's text until it is whole.
LEFT_OUT = "\0"
PAGE_BREAK = "\f"

_SPACE_BEFORE_MARK = re.compile(r"(?<! ) ++\0++(?=[.,;:!?])")


def closed_up(text: str) -> str:
    """Text without the words that were left out, or the space that they leave before a mark."""
    return _SPACE_BEFORE_MARK.sub("", text).replace(LEFT_OUT, "")


def unseen_remark(lines: Iterable[int]) -> Remark:
    return Remark("unseen", "Deleted, hidden or struck-out words were left out", tuple(lines))


class Flow:
    """The blocks of a document's body, or of a box, a cell or a page header inside it."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.blocks: list[Block] = []
        self.unseen: list[int] = []
        self.line = 0
        self.gap = Gap.NONE

    def paragraph(self, text: str, *, level: int | None = None, bold: bool = False) -> None:
        """Add a paragraph, which is a heading if it has a `level`."""
        self.line += 1
        style: Literal["plain", "bold", "heading"] = "bold" if bold else "plain"
        if level is not None:
            style = "heading"
        if LEFT_OUT in text:
            self.unseen.append(self.line)
        for index, part in enumerate(closed_up(text).split(PAGE_BREAK)):
            if index:
                self.gap = Gap.NEW_PAGE
            if part.strip():
                self.allowance.spend(rows=1)
                self.blocks.append(Paragraph(self.line, part.strip(), style, level or 0, self.gap))
                self.gap = Gap.NONE
            else:
                self.gap = max(self.gap, Gap.BLANK_LINE)

    def table(self, rows: list[Row], merged: Iterable[tuple[int, int, int]], height: int) -> None:
        """Add a table, whose lines count from 1."""
        if rows:
            self._move_in(Sheet("", tuple(rows), merged=tuple(merged)))
        self.line += height
        self.gap = Gap.BLANK_LINE

    def extend(self, box: "Flow") -> None:
        for block in box.blocks:
            self._move_in(replace(block, box=self.line + 1) if type(block) is Paragraph else block)
        self.unseen += (self.line + line for line in box.unseen)
        self.line += box.line

    def lead_with(self, box: "Flow") -> None:
        """Add a box that stands over the next paragraph, so that it follows any page break."""
        if isinstance(first := box.blocks[0], Paragraph):
            box.blocks[0], self.gap = replace(first, gap=self.gap), Gap.NONE
        self.extend(box)

    def head_pages(self, header: "Flow", place: int, line: int) -> None:
        """Put a page header before the block at `place`. An empty one ends the one before it."""
        texts = header.text().splitlines() or [""]
        self.allowance.spend(rows=len(texts), characters=sum(map(len, texts)))
        self.blocks[place:place] = (Paragraph(line, text, "page_header") for text in texts)

    def text(self) -> str:
        """All of it as the text of one cell."""
        lines: list[str] = []
        for block in self.blocks:
            if isinstance(block, Paragraph):
                lines.append("\n" * bool(block.gap and lines) + block.text)
            else:
                lines += ("\t".join(row.cells) for row in block.rows)
        return "\n".join(lines)

    def document(self) -> Document:
        tables = (index for index, block in enumerate(self.blocks) if isinstance(block, Sheet))
        numbers = {index: number for number, index in enumerate(tables, 1)}
        blocks = (
            replace(block, name=f"Table {numbers[index]}") if isinstance(block, Sheet) else block
            for index, block in enumerate(self.blocks)
        )
        return Document("document", tuple(blocks), remarks=(unseen_remark(self.unseen),))

    def _move_in(self, block: Block) -> None:
        by = self.line
        if isinstance(block, Paragraph):
            self.blocks.append(replace(block, line=block.line + by))
        else:
            rows = (Row(row.line + by, row.cells, row.line + by) for row in block.rows)
            merged = ((column, first + by, last + by) for column, first, last in block.merged)
            self.blocks.append(replace(block, rows=tuple(rows), merged=tuple(merged)))
