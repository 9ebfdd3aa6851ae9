"""Excel workbooks, read by calamine. A cell is read as text, and a formula as its last result.

calamine fills the whole rectangle round a sheet's cells, and copies a shared string into each cell
that names it, so a tiny file could cost gigabytes. It is given only parts that we have measured.
"""

import io
import posixpath
import re

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from judge.errors import LimitError
from judge.files.office import Attributes, Listener, Package, attribute, damaged
from judge.files.sheet import MOST_CELLS, Allowance, Sheet, column_letter
from judge.text import quoted

_CELL = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
# calamine reads an error such as #REF! as an empty cell, so we keep these by line and column.
_Errors = dict[int, dict[int, str]]


def read_workbook(package: Package, path: str) -> tuple[Sheet, ...]:
    links, guard, renamed = package.links(path), _SizeGuard(), {}
    for kind, part in dict(links.values()).items():
        if kind in ("sharedStrings", "styles"):
            package.read(part, guard)
            # calamine looks for these two by name, and not by the workbook's links.
            renamed[part] = posixpath.join(posixpath.dirname(path), f"{kind}.xml")
    for _, about in package.elements(path, "sheet"):
        guard.sheet = about.get("name", "")
        package.read(links.get(attribute(about, "id"), ("", ""))[1], guard)
        guard.end_sheet()
    allowance = Allowance()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(package.parts_read(renamed)))
        return tuple(
            _sheet(
                book.get_sheet_by_name(listed.name),
                allowance,
                guard.errors.get(listed.name, {}),
                hidden=listed.visible != SheetVisibleEnum.Visible,
            )
            for listed in book.sheets_metadata
            if listed.typ == SheetTypeEnum.WorkSheet
        )
    except BaseException as error:
        # A panic in Rust arrives as a BaseException whose class cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise damaged("a part of it cannot be read") from None
        raise


def _sheet(sheet: CalamineSheet, allowance: Allowance, errors: _Errors, *, hidden: bool) -> Sheet:
    # calamine's rows begin at line 1, but its columns at the first one that is used.
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    rows = []
    for line, values in enumerate(sheet.iter_rows(), 1):
        if line in errors or values.count("") < len(values):
            cells, wrong = enumerate([*margin, *values], 1), errors.get(line, {})
            rows.append(allowance.row(line, [wrong.get(at) or _shown(cell) for at, cell in cells]))
    merged = tuple(
        (column, top + 1, bottom + 1)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
        if top != bottom
    )
    return Sheet(sheet.name, tuple(filter(None, rows)), hidden, merged)


def _shown(value: object) -> str:
    match value:
        case str():
            return value.replace("\r\n", "\n") if value.strip() else ""
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case _:  # A date or a time, to the second.
            return str(value).partition(".")[0].removesuffix(" 00:00:00")


class _SizeGuard(Listener):
    """Adds up the cells and the text that calamine would hold."""

    def __init__(self) -> None:
        self.allowance = Allowance()
        self.lengths: list[int] = []
        self.errors: dict[str, _Errors] = {}
        self.sheet = self.element = self.kind = self.index = ""
        self.cells = self.row = self.line = self.column = self.height = self.width = 0

    def start(self, name: str, attributes: Attributes) -> None:
        self.element = name
        if name == "c":
            self.kind = attributes.get("t", "")
            self.line, self.column = self.row, self.column + 1
            if "r" in attributes:
                self.line, self.column = _place(attributes["r"])
        elif name in ("v", "is"):
            self.height, self.width = max(self.height, self.line), max(self.width, self.column)
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "si":
            self.allowance.spend(cells=1)
            self.lengths.append(0)
        elif name == "mergeCell":
            self.allowance.spend(cells=10)  # What it costs to keep.

    def text(self, text: str) -> None:
        if self.element == "v" and self.kind == "s":
            self.index += text
        elif self.element == "v" and self.kind == "e":
            self.allowance.spend(cells=10)
            self.errors.setdefault(self.sheet, {}).setdefault(self.line, {})[self.column] = text
        elif self.element == "t" and self.lengths and not self.height:
            self.lengths[-1] += len(text)

    def end(self, name: str) -> None:
        if name == "v" and self.kind == "s":
            # calamine takes whatever is not a number for 0.
            index = int(self.index) if self.index.isascii() and self.index.isdigit() else 0
            self.allowance.spend(characters=self.lengths[index])
        self.element = self.index = ""

    def end_sheet(self) -> None:
        self.cells += self.height * self.width
        if self.cells > MOST_CELLS:
            raise LimitError(
                f"Should have at most {MOST_CELLS:,} cells, counting empty ones, but the sheet "
                f"{quoted(self.sheet)} reaches row {self.height:,} and column "
                f"{column_letter(self.width - 1)}. Delete any stray cell there, or split it up.",
                "file",
            )
        self.row = self.height = self.width = 0


def _place(reference: str) -> tuple[int, int]:
    """The line and column of a cell such as B7, both from 1."""
    if not (found := _CELL.fullmatch(reference)):
        raise damaged("a cell lies outside its sheet")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column
