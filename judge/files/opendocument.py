"""OpenDocument texts and spreadsheets (.odt and .ods), read by odfdo.

odfdo builds a tree of each whole part, so it is given only parts that we have measured.
"""

import io
import re
from collections.abc import Iterator
from functools import cache

import odfdo
from odfdo import Element

from judge.errors import InputError, LimitError
from judge.files.blocks import MOST_COLUMNS, Allowance, Document, Gap, Row, Sheet
from judge.files.decoding import SAVE_AS
from judge.files.flow import LEFT_OUT, PAGE_BREAK, Flow
from judge.files.office import Attributes, Listener, Package, damaged

_MOST_ELEMENTS = 300_000
_MOST_SPACES = 100
_LONGEST_CHAIN = 20
_TEXT_TYPE = "application/vnd.oasis.opendocument.text"
_UNSEEN = {
    *("office:annotation", "office:forms", "svg:desc", "svg:title", "text:hidden-text"),
    *("text:note", "text:number", "text:placeholder", "text:ruby-text", "text:tracked-changes"),
    *("text:table-of-content", "text:hidden-paragraph"),
}
_CHARACTERS = {"text:tab": "\t", "text:line-break": "\n"}
_XML_SPACE = re.compile(r"[ \t\r\n]+")


class _SizeGuard(Listener):
    def __init__(self, allowance: Allowance) -> None:
        self.allowance, self.held = allowance, Allowance()

    def start(self, name: str, attributes: Attributes) -> None:
        self.allowance.in_trees += 1 + len(attributes) // 4
        if self.allowance.in_trees > _MOST_ELEMENTS:
            message = (
                f"Should have at most {_MOST_ELEMENTS:,} XML elements as .odt or .ods. "
                "Save it as .docx or .xlsx, or split it up."
            )
            raise LimitError(message, "file")
        self.held.spend(characters=sum(map(len, attributes.values())))

    def text(self, text: str) -> None:
        self.held.spend(characters=len(text))


def read_opendocument(package: Package) -> Document:
    if "META-INF/manifest.xml" in package and package.elements(
        "META-INF/manifest.xml", "encryption-data"
    ):
        raise InputError("This file is locked with a password. Save it without one.", "file")
    parts = {name: name for name in ("content.xml", "styles.xml") if name in package}
    guard = _SizeGuard(package.allowance)
    for part in parts:
        package.read(part, guard)
    try:
        file = odfdo.Document(io.BytesIO(package.repacked(parts, {"mimetype": _TEXT_TYPE})))
        reader = _Reader([file.get_part(part).root for part in parts], package.allowance)  # type: ignore[union-attr]
        return reader.read(file.body)
    except InputError:
        raise
    except (ValueError, LookupError, SyntaxError, TypeError):
        raise damaged("a part of it cannot be read") from None


def _get(element: Element, name: str) -> str:
    return element.get_attribute_string(name) or ""


def _count(element: Element, name: str) -> int:
    return max(int(_get(element, name) or 1), 1)


class _Reader:
    def __init__(self, roots: list[Element], allowance: Allowance) -> None:
        self.allowance = allowance
        self.styles: dict[str, dict[str, str]] = {}
        self.masters: dict[str, Element] = {}
        self.style = cache(self._style)
        self.body = Flow(allowance)
        # Where each run of pages with a header of its own begins: its style, block and line.
        self.sections: list[tuple[str, int, int]] = []
        for root in reversed(roots):
            for style in root.get_elements("//style:style"):
                own = {k: v for part in style.children for k, v in part.attributes.items()}
                self.styles[_get(style, "style:name")] = own | style.attributes
            for master in root.get_elements("//style:master-page"):
                self.masters[_get(master, "style:name")] = master

    def _style(self, name: str) -> dict[str, str]:
        """A style's properties, with those that it inherits, and `level` if it is a title's."""
        merged: dict[str, str] = {}
        for _ in range(_LONGEST_CHAIN):
            if name in ("Title", "Subtitle"):
                merged.setdefault("level", "0" if name == "Title" else "10")
            merged = self.styles.get(name, {}) | merged
            if not (name := self.styles.get(name, {}).get("style:parent-style-name", "")):
                break
        return merged

    def read(self, body: Element) -> Document:
        if body.tag == "office:spreadsheet":
            tables = (child for child in body.children if child.tag == "table:table")
            return Document("workbook", tuple(self._sheet(table)[0] for table in tables))
        if body.tag != "office:text":
            message = f"This is a slide show or a drawing, which cannot be read. {SAVE_AS}"
            raise InputError(message, "file")
        self.sections.append(("Standard" if "Standard" in self.masters else "", 0, 1))
        self._fill(self.body, body, {})
        self.allowance.spend(cells=1_000 * len(self.sections))
        headers: dict[str, Flow] = {}
        for place, (name, line) in reversed({p: (n, at) for n, p, at in self.sections}.items()):
            if master := self.masters.get(name) or next(iter(self.masters.values()), None):
                if name not in headers:
                    self._fill(headers.setdefault(name, Flow(self.allowance)), master, {})
                self.body.head_pages(headers[name], place, line)
        return self.body.document()

    def _fill(self, flow: Flow, parent: Element, around: dict[str, str]) -> None:
        for element in parent.children:
            tag = element.tag
            if tag in ("text:p", "text:h"):
                self._paragraph(flow, element, around)
            elif tag == "table:table":
                sheet, height = self._sheet(element)
                flow.unseen += (flow.line + line for line, _ in sheet.unstruck)
                flow.table(list(sheet.without_struck().rows), sheet.merged, height)
            elif tag not in _UNSEEN and _get(element, "text:display") != "none":
                self._fill(flow, element, around)

    def _paragraph(self, flow: Flow, element: Element, around: dict[str, str]) -> None:
        style = around | self.style(_get(element, "text:style-name"))
        if flow is self.body and (master := style.get("style:master-page-name")):
            self.sections.append((master, len(flow.blocks), flow.line + 1))
            flow.gap = Gap.NEW_PAGE
        if style.get("fo:break-before") == "page":
            flow.gap = Gap.NEW_PAGE
        boxes: list[Element] = []
        runs = list(self._runs(element, style, boxes))
        text = "".join(LEFT_OUT if _is_hidden(look) and text else text for text, look in runs)
        text += PAGE_BREAK * (style.get("fo:break-after") == "page")
        flow.allowance.spend(characters=len(text))
        level = _get(element, "text:outline-level") or "1" if element.tag == "text:h" else ""
        level = level or style.get("level", "")
        bold = all(look.get("fo:font-weight") == "bold" for text, look in runs if text.strip())
        flow.paragraph(text, level=int(level) if level else None, bold=bold)
        for box in boxes:
            inside = Flow(flow.allowance)
            inside.gap = flow.gap
            self._fill(inside, box, {})
            flow.extend(inside)
            flow.gap = inside.gap

    def _runs(
        self, parent: Element, style: dict[str, str], boxes: list[Element]
    ) -> Iterator[tuple[str, dict[str, str]]]:
        yield _XML_SPACE.sub(" ", parent.text or ""), style
        for element in parent.children:
            tag = element.tag
            if tag == "text:s":
                yield " " * min(_count(element, "text:c"), _MOST_SPACES), style
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag], style
            elif tag.startswith("draw:"):
                boxes.append(element)
            elif tag not in _UNSEEN and _get(element, "loext:showing-place-holder") != "true":
                own = self.style(_get(element, "text:style-name"))
                yield from self._runs(element, style | own, boxes)
            yield _XML_SPACE.sub(" ", element.tail or ""), style

    def _sheet(self, table: Element) -> tuple[Sheet, int]:
        """A table, and how many rows it has. A row or a cell may say that it is repeated."""
        rows: list[Row] = []
        merged: list[tuple[int, int, int]] = []
        unstruck: dict[tuple[int, int], str] = {}
        hidden_lines: set[int] = set()
        hidden_columns: set[int] = set()
        height = width = 0
        for element in _parts_of(table):
            hidden = _get(element, "table:visibility") in ("collapse", "filter")
            if element.tag == "table:table-column":
                end = min(width + _count(element, "table:number-columns-repeated"), MOST_COLUMNS)
                hidden_columns.update(range(width, end) if hidden else ())
                width = end
                continue
            first, height = height + 1, height + _count(element, "table:number-rows-repeated")
            cells = dict(self._cells(element))
            for line in range(first, height + 1) if cells else ():
                texts = [cells[at][0] if at in cells else "" for at in range(max(cells) + 1)]
                rows += filter(None, [self.allowance.row(line, texts)])
                hidden_lines.update([line] * hidden)
                for at, (text, left, span) in cells.items():
                    merged += [(at, line, line + span - 1)] * (span > 1)
                    if left != text:
                        unstruck[line, at] = left
        sheet = Sheet(
            _get(table, "table:name"),
            tuple(rows),
            self.style(_get(table, "table:style-name")).get("table:display") == "false",
            tuple(merged),
            unstruck,
            frozenset(hidden_lines),
            frozenset(hidden_columns),
        )
        return sheet, height

    def _cells(self, row: Element) -> Iterator[tuple[int, tuple[str, str, int]]]:
        """By column, each filled cell's text, what is not struck out, and its height in rows."""
        column = 0
        for cell in row.children:
            first, column = column, column + _count(cell, "table:number-columns-repeated")
            if cell.tag != "table:table-cell" or not cell.children:
                continue
            seen = Flow(Allowance())
            self._fill(seen, cell, self.style(_get(cell, "table:style-name")))
            left = text = seen.text()
            if seen.unseen:
                lines = (part for part in cell.children if part.tag == "text:p")
                text = "\n".join("".join(run for run, _ in self._runs(p, {}, [])) for p in lines)
            if text.strip():
                if column > MOST_COLUMNS:
                    raise damaged("a cell lies outside its table")
                span = _count(cell, "table:number-rows-spanned")
                yield from ((at, (text, left, span)) for at in range(first, column))


def _parts_of(parent: Element) -> Iterator[Element]:
    """A table's columns and rows, which may be in groups."""
    for element in parent.children:
        if element.tag in ("table:table-column", "table:table-row"):
            yield element
        elif element.tag.endswith(("-group", "-rows", "-columns")):
            yield from _parts_of(element)


def _is_hidden(style: dict[str, str]) -> bool:
    lines = {style.get(f"style:text-line-through-{part}") for part in ("style", "type")}
    return (any(lines) and "none" not in lines) or style.get("text:display") == "none"
