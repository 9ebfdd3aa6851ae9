"""Word documents: their paragraphs and tables, as they read with tracked changes accepted."""

import re

from judge.files.office import Attributes, Listener, Package, attribute, damaged
from judge.files.sheet import MOST_COLUMNS, Allowance, Document, Paragraph, Row, Sheet

# Deleted or moved text, earlier formatting, tab stops, and the second copy of a text box.
_UNSEEN = {"del", "moveFrom", "pPrChange", "tcPrChange", "trPrChange", "tabs", "Fallback"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING = re.compile(r"heading ?\d|(sub)?title", re.IGNORECASE)


def read_document(package: Package, path: str) -> Document:
    styles = dict(package.links(path).values()).get("styles")
    body = _Body(_heading_styles(package, styles) if styles else set())
    package.read(path, body)
    return Document("docx", tuple(body.sheets), paragraphs=tuple(body.paragraphs))


def _heading_styles(package: Package, path: str) -> set[str]:
    """A style's id is in the writer's language, but its name is always English."""
    found, style = set(), ""
    for name, about in package.elements(path, "style", "name"):
        if name == "style":
            style = attribute(about, "styleId")
        elif _HEADING.fullmatch(attribute(about, "val")):
            found.add(style)
    return found


class _Body(Listener):
    """A table inside a table is read as the text of its cell."""

    def __init__(self, headings: set[str]) -> None:
        self.headings = headings
        self.paragraphs: list[Paragraph] = []
        self.sheets: list[Sheet] = []
        self.allowance, self.held = Allowance(), Allowance()
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.pieces: list[str] = []
        self.merged: list[tuple[int, int, int]] = []
        self.merging: dict[int, int] = {}
        # A text box holds paragraphs inside a paragraph, which goes on after it.
        self.around: list[list[str]] = []
        self.line = self.tables = self.unseen = 0
        self.span = 1
        self.keeping = self.heading = False

    def start(self, name: str, attributes: Attributes) -> None:
        if self.unseen or name in _UNSEEN:
            self.unseen += 1
        elif name == "t":
            self.keeping = True
        elif name in _CHARACTERS:
            self._keep(_CHARACTERS[name])
        elif name == "p" and not self.tables:
            self.around.append(self.pieces)
            self.pieces = []
        elif name == "pStyle" and not self.tables:
            style = attribute(attributes, "val")
            self.heading = style in self.headings or bool(_HEADING.fullmatch(style))
        elif name == "tbl":
            self.tables += 1
        elif name in ("gridSpan", "gridBefore", "vMerge") and self.tables == 1:
            self._shape_cell(name, attribute(attributes, "val"))

    def end(self, name: str) -> None:
        self.keeping = False
        if self.unseen:
            self.unseen -= 1
        elif name == "p" and self.tables:
            self._keep("\n")
        elif name == "p":
            self.line += 1
            if text := self._take():
                self.allowance.spend(rows=1)
                self.paragraphs.append(Paragraph(self.line, text, self.heading))
            self.pieces, self.heading = self.around.pop(), False
        elif name == "tc" and self.tables == 1:
            self._add_cell(self._take(), self.span)
            self.span = 1
        elif name == "tr" and self.tables == 1:
            self.line += 1
            if row := self.allowance.row(self.line, self.cells):
                self.rows.append(row)
            self.cells = []
        elif name == "tbl":
            self.tables -= 1
            if self.rows and not self.tables:
                title = f"Table {len(self.sheets) + 1}"
                self.sheets.append(Sheet(title, tuple(self.rows), merged=tuple(self.merged)))
                self.rows, self.merged, self.merging = [], [], {}

    def text(self, text: str) -> None:
        if self.keeping:
            self._keep(text)

    def _keep(self, text: str) -> None:
        self.held.spend(characters=len(text))
        self.pieces.append(text)

    def _take(self) -> str:
        text = "".join(self.pieces).strip()
        self.pieces.clear()
        return text

    def _shape_cell(self, name: str, value: str) -> None:
        column, line = len(self.cells), self.line + 1
        if name == "gridSpan":
            self.span = int(value)
        elif name == "gridBefore":
            self._add_cell("", int(value))
        elif value == "restart":
            self.held.spend(cells=10)  # What it costs to keep.
            self.merging[column] = len(self.merged)
            self.merged.append((column, line, line))
        elif (index := self.merging.get(column)) is not None:
            self.merged[index] = (column, self.merged[index][1], line)

    def _add_cell(self, text: str, span: int) -> None:
        if not 0 <= span <= MOST_COLUMNS - len(self.cells):
            raise damaged("a cell lies outside its table")
        self.held.spend(cells=span)
        self.cells.extend([text, *[""] * (span - 1)] if span or text else [])
