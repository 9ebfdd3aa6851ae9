"""Excel workbooks, read by calamine. A cell is read as text, and a formula as its last result.

calamine fills the whole rectangle round a sheet's cells, and copies a shared string into each cell
that names it, so a tiny file could cost gigabytes. It is given only parts that we have measured.
"""

import io
import re
from dataclasses import dataclass, field
from xml.sax.saxutils import quoteattr

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from judge.errors import LimitError
from judge.files.blocks import MOST_CELLS, MOST_COLUMNS, Allowance, Sheet, column_letter
from judge.files.flow import LEFT_OUT, closed_up
from judge.files.office import Attributes, Listener, Package, attribute, damaged, is_on
from judge.text import quoted

_CELL = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_LINK = '<Relationship Id={} Type="{}/{}" Target="{}"/>'
_LINK_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@dataclass
class _Extras:
    """What calamine does not tell of a sheet. Lines count from 1, and columns from 0."""

    # Errors such as #REF!, which it reads as empty, and text with escapes, which it half decodes.
    texts: dict[int, dict[int, str]] = field(default_factory=dict)
    unstruck: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


def read_workbook(package: Package, path: str) -> tuple[Sheet, ...]:
    """calamine looks for parts by name, so the parts that the links lead to are renamed."""
    links, survey = package.links(path), _Survey(package.allowance)
    parts, listing, extras = {"xl/workbook.xml": path}, [], {}
    for kind, part in dict(links.values()).items():
        if kind in ("sharedStrings", "styles"):
            package.read(part, survey)
            parts[f"xl/{kind}.xml"] = part
    for number, (_, about) in enumerate(package.elements(path, "sheet")):
        name, link = about.get("name", ""), attribute(about, "id")
        kind, part = links.get(link, ("", ""))
        extras[name] = survey.read_sheet(package, part, name)
        kind = "worksheet" if kind == "worksheet" else "chartsheet"
        parts[f"xl/{kind}s/{number}.xml"] = part
        listing.append(_LINK.format(quoteattr(link), _LINK_TYPES, kind, f"{kind}s/{number}.xml"))
    main = _LINK.format('"main"', _LINK_TYPES, "officeDocument", "xl/workbook.xml")
    listings = {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(listing)}</Relationships>",
    }
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(package.repacked(parts, listings)))
        return tuple(
            _sheet(
                book.get_sheet_by_name(listed.name),
                package.allowance,
                extras.get(listed.name, _Extras()),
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


def _sheet(sheet: CalamineSheet, allowance: Allowance, extras: _Extras, *, hidden: bool) -> Sheet:
    # calamine's rows begin at line 1, but its columns at the first one that is used.
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    rows = []
    for line, values in enumerate(sheet.iter_rows(), 1):
        if line in extras.texts or values.count("") < len(values):
            cells, ours = enumerate([*margin, *values]), extras.texts.get(line, {})
            rows.append(allowance.row(line, [_shown(ours.get(at, cell)) for at, cell in cells]))
    merged = tuple(
        (column, top + 1, bottom + 1)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
        if top != bottom
    )
    return Sheet(
        _decoded(sheet.name),
        tuple(filter(None, rows)),
        hidden,
        merged,
        extras.unstruck,
        frozenset(extras.hidden_lines),
        frozenset(extras.hidden_columns),
    )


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


def _decoded(text: str) -> str:
    """Text whose _xHHHH_ are read. Two of them may make one emoji."""
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


# A string's runs: the text of each, and whether it is struck out. None leaves that to the cell.
_Runs = list[tuple[str, bool | None]]


class _Survey(Listener):
    """Adds up the cells and the text that calamine would hold, and gathers what it would miss."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance, self.held = allowance, Allowance()
        self.lengths: list[int] = []
        self.unusual: dict[int, _Runs] = {}
        self.struck_fonts: list[bool] = []
        self.struck_styles: list[bool] = []
        self.extras = _Extras()
        self.path = [""]
        self.pieces: list[str] = []
        self.runs: _Runs = []
        self.kind = ""
        self.run_struck: bool | None = None
        self.cell_struck = False
        self.row = self.line = self.column = self.height = self.width = 0

    def read_sheet(self, package: Package, part: str, name: str) -> _Extras:
        self.extras, self.row, self.height, self.width = _Extras(), 0, 0, 0
        package.read(part, self)
        self.allowance.laid_out += self.height * self.width
        if self.allowance.laid_out > MOST_CELLS:
            raise LimitError(
                f"Should have at most {MOST_CELLS:,} cells, counting empty ones, but the sheet "
                f"{quoted(name)} reaches row {self.height:,} and column "
                f"{column_letter(self.width - 1)}. Delete any stray cell there, or split it up.",
                "file",
            )
        return self.extras

    def start(self, name: str, attributes: Attributes) -> None:
        parent = self.path[-1]
        self.path.append(name)
        if name == "c":
            self.kind, self.runs = attributes.get("t", ""), []
            self.cell_struck = _at(self.struck_styles, attributes.get("s", "0"))
            self.line, self.column = self.row, self.column + 1
            if "r" in attributes:
                self.line, self.column = _place(attributes["r"])
        elif name in ("v", "is"):
            self.height, self.width = max(self.height, self.line), max(self.width, self.column)
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.held.spend(cells=2)
                self.extras.hidden_lines.add(self.row)
        elif name == "col" and attributes.get("hidden") in ("1", "true"):
            first, last = max(int(attributes["min"]), 1), min(int(attributes["max"]), MOST_COLUMNS)
            self.held.spend(cells=len(columns := range(first - 1, last)))
            self.extras.hidden_columns.update(columns)
        elif name == "mergeCell":
            self.held.spend(cells=10)  # What it costs to keep.
        else:
            self._format(parent, name, attributes)

    def _format(self, parent: str, name: str, attributes: Attributes) -> None:
        if name == "rPr":
            self.run_struck = False
        elif (parent, name) == ("rPr", "strike"):
            self.run_struck = is_on(attributes)
        elif (parent, name) == ("fonts", "font"):
            self.struck_fonts.append(False)
        elif self.path[-3:] == ["fonts", "font", "strike"]:
            self.struck_fonts[-1] = is_on(attributes)
        elif (parent, name) == ("cellXfs", "xf"):
            self.struck_styles.append(_at(self.struck_fonts, attributes.get("fontId", "0")))

    def text(self, text: str) -> None:
        if self.path[-1] in ("t", "v") and self.path[-2] != "rPh":
            self.pieces.append(text)

    def end(self, name: str) -> None:
        self.path.pop()
        if name in ("t", "v"):
            if self.run_struck is not None:
                self.held.spend(cells=2)
            if self.pieces:
                self.runs.append(("".join(self.pieces), self.run_struck))
            self.pieces, self.run_struck = [], None
        elif name == "si":
            self.held.spend(cells=1)
            if any(struck is not None or "_x" in text for text, struck in self.runs):
                self.unusual[len(self.lengths)] = self.runs
            self.lengths.append(sum(len(text) for text, _ in self.runs))
            self.runs = []
        elif name == "c" and self.runs:
            self._end_cell(self.runs)

    def _end_cell(self, runs: _Runs) -> None:
        if self.kind == "s":
            for number, _ in runs:
                # calamine takes whatever is not a number for 0.
                index = int(number) if number.isascii() and number.isdigit() else 0
                self.held.spend(characters=self.lengths[index])
            runs = self.unusual.get(index, [])
        written = "".join(text for text, _ in runs)
        if self.kind == "e" or "_x" in written:
            self.held.spend(cells=10)
            self.extras.texts.setdefault(self.line, {})[self.column - 1] = _decoded(written)
        struck = [self.cell_struck if own is None else own for _, own in runs]
        if any(struck) or (self.cell_struck and not runs):
            self.held.spend(cells=10)
            left = (LEFT_OUT if out else text for (text, _), out in zip(runs, struck, strict=True))
            self.extras.unstruck[self.line, self.column - 1] = _decoded(closed_up("".join(left)))


def _at(flags: list[bool], index: str) -> bool:
    return index.isdecimal() and int(index) < len(flags) and flags[int(index)]


def _place(reference: str) -> tuple[int, int]:
    """The line and column of a cell such as B7, both from 1."""
    if not (found := _CELL.fullmatch(reference)):
        raise damaged("a cell lies outside its sheet")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column
