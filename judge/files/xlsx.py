"""Excel workbooks. A cell is read as text, and a formula as its last result."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from judge.files.delimited import MOST_COLUMNS
from judge.files.office import Attributes, Listener, Package, attribute, damaged
from judge.files.sheet import Allowance, Row, Sheet

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")
_DATE_FORMATS = {str(number) for number in (*range(14, 23), 45, 46, 47)}
_LITERAL = re.compile(r'"[^"]*"|\[[^]]*]|\\.')


def read_workbook(package: Package, path: str) -> tuple[Sheet, ...]:
    links = package.links(path)
    parts = dict(links.values())
    strings = _Strings()
    if "sharedStrings" in parts:
        package.read(parts["sharedStrings"], strings)
    dates = _date_styles(package, parts["styles"]) if "styles" in parts else set()
    epoch, allowance, sheets = datetime(1899, 12, 30), Allowance(), []  # noqa: DTZ001
    for name, about in package.elements(path, "workbookPr", "sheet"):
        if name == "workbookPr":
            if about.get("date1904") in ("1", "true"):
                epoch = epoch.replace(1904, 1, 1)
            continue
        kind, part = links.get(attribute(about, "id"), ("worksheet", ""))
        if kind == "worksheet":
            cells = _Cells(strings.found, dates, epoch, allowance)
            package.read(part, cells)
            hidden = about.get("state", "visible") != "visible"
            rows, merged = tuple(cells.rows), tuple(cells.merged)
            sheets.append(Sheet(about.get("name", ""), rows, hidden, merged))
    return tuple(sheets)


def _date_styles(package: Package, path: str) -> set[str]:
    formats, styles, counting = set(_DATE_FORMATS), [], False
    for name, about in package.elements(path, "numFmt", "cellXfs", "xf"):
        if name == "numFmt":
            if re.search("[dmyh]", _LITERAL.sub("", about.get("formatCode", "")[:255].lower())):
                formats.add(about.get("numFmtId", ""))
        elif name == "cellXfs":
            counting = True
        elif counting:
            styles.append(about.get("numFmtId"))
    return {str(style) for style, number in enumerate(styles) if number in formats}


class _Text(Listener):
    """Gathers a string's runs, without the phonetic guides that may follow them."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.keeping = self.phonetic = False
        self.held = Allowance()

    def start(self, name: str, attributes: Attributes) -> None:
        self.phonetic |= name == "rPh"
        self.keeping = name in ("t", "v") and not self.phonetic

    def end(self, name: str) -> None:
        self.keeping = False
        self.phonetic &= name != "rPh"

    def text(self, text: str) -> None:
        if self.keeping:
            self.held.spend(characters=len(text))
            self.pieces.append(text)

    def take(self) -> str:
        text = "".join(self.pieces)
        self.pieces.clear()
        if "_x" in text:
            text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        return text.replace("\r\n", "\n")


class _Strings(_Text):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def end(self, name: str) -> None:
        super().end(name)
        if name == "si":
            self.held.spend(cells=1)
            self.found.append(self.take())


class _Cells(_Text):
    def __init__(
        self, strings: list[str], dates: set[str], epoch: datetime, allowance: Allowance
    ) -> None:
        super().__init__()
        self.strings, self.dates, self.epoch, self.allowance = strings, dates, epoch, allowance
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.cell: Attributes = {}
        self.merged: list[tuple[int, int, int]] = []
        self.line = self.column = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self.cell = attributes
            letters = attributes.get("r", "").rstrip("0123456789")
            self.column = _column(letters) if letters else self.column + 1
        elif name == "row":
            self.line = int(attributes.get("r", self.line + 1))
            self.column = -1
            if not 0 < self.line < 1 << 31:
                raise damaged("a row has no proper number")
        elif name == "mergeCell":
            if (cells := _RANGE.fullmatch(attributes.get("ref", ""))) and cells[2] != cells[3]:
                self.allowance.spend(cells=10)  # What it costs to keep.
                self.merged.append((_column(cells[1]), int(cells[2]), int(cells[3])))
        else:
            super().start(name, attributes)

    def end(self, name: str) -> None:
        if name == "c":
            if self.pieces:
                self._keep(self._shown(self.take()))
        elif name == "row":
            if self.cells and (row := self.allowance.row(self.line, self.cells)):
                self.rows.append(row)
            self.cells = []
        else:
            super().end(name)

    def _keep(self, text: str) -> None:
        if not 0 <= self.column < MOST_COLUMNS:
            raise damaged("a cell lies outside its sheet")
        if text.strip():
            self.cells.extend([""] * (self.column + 1 - len(self.cells)))
            self.cells[self.column] = text
        else:
            self.held.spend(characters=len(text))

    def _shown(self, value: str) -> str:
        kind = self.cell.get("t", "n")
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n" or not value.strip():
            return value
        number = float(value)
        if self.cell.get("s") in self.dates and 0 <= number < 2_900_000:
            moment = self.epoch + timedelta(seconds=round(number * 86_400))
            return str(moment.time()) if number < 1 else str(moment).removesuffix(" 00:00:00")
        return f"{number:.15g}"


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise damaged("a cell lies outside its sheet")
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
