"""Word documents, as a reader sees them with tracked changes accepted."""

import re
from dataclasses import dataclass, field

from judge.files.blocks import MOST_COLUMNS, Allowance, Document, Gap, Row
from judge.files.flow import LEFT_OUT, PAGE_BREAK, Flow
from judge.files.office import Attributes, Listener, Package, attribute, damaged, is_on

# Earlier formatting, tab stops, the second copy of a text box, and the small print over a word.
_SKIPPED = {"pPrChange", "rPrChange", "tcPrChange", "trPrChange", "sectPrChange"}
_SKIPPED |= {"tabs", "Fallback", "rt", "rubyPr", "sdtEndPr"}
_DELETED = {"del", "moveFrom"}
_HIDING = {"vanish", "strike", "dstrike"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING = re.compile(r"heading ?(\d)|title|(subtitle)", re.IGNORECASE)
_LONGEST_CHAIN = 20


@dataclass
class _Style:
    name: str = ""
    parent: str = ""
    hiding: dict[str, bool] = field(default_factory=dict)


class _Styles(dict[str, _Style]):
    def __init__(self, package: Package, path: str | None) -> None:
        style = _Style()
        wanted = ("style", "name", "basedOn", *_HIDING)
        for name, about in package.elements(path, *wanted) if path else ():
            if name == "style":
                style = self[attribute(about, "styleId")] = _Style()
            elif name == "name":
                style.name = attribute(about, "val")
            elif name == "basedOn":
                style.parent = attribute(about, "val")
            else:
                style.hiding[name] = is_on(about)

    def _chain(self, key: str) -> list[_Style]:
        chain = [self.get(key) or _Style(key)]
        while chain[-1].parent in self and len(chain) < _LONGEST_CHAIN:
            chain.append(self[chain[-1].parent])
        return chain

    def level(self, key: str) -> int | None:
        """A style's id is in the writer's language, but its name is always English."""
        for style in self._chain(key):
            if found := _HEADING.fullmatch(style.name):
                return 10 if found[2] else int(found[1] or 0)
        return None

    def hiding(self, key: str) -> dict[str, bool]:
        return {name: on for style in self._chain(key)[::-1] for name, on in style.hiding.items()}


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    # Each text box, after how far down the page it is.
    boxes: list[tuple[int, Flow]] = field(default_factory=list)
    level: int | None = None
    hiding: dict[str, bool] = field(default_factory=dict)
    bold: bool = True
    joins_next: bool = False
    offset: int = 0


@dataclass
class _Table:
    rows: list[Row] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    merging: dict[int, int] = field(default_factory=dict)
    height: int = 0
    span: int = 1


@dataclass
class _Section:
    """Pages with one header and footer. `parts` has their links by kind, as ("header", "first")."""

    place: int = 0
    line: int = 1
    parts: dict[tuple[str, str], str] = field(default_factory=dict)
    has_title_page: bool = False


def read_document(package: Package, path: str) -> Document:
    links = package.links(path)
    styles = _Styles(package, dict(links.values()).get("styles"))
    body = _Body(styles, package.allowance)
    package.read(path, body)
    parts: dict[tuple[str, str], str] = {}
    headers: list[tuple[_Section, Flow]] = []
    for section in body.sections:
        if section.parts:  # Otherwise it goes on with the header of the section before.
            parts |= section.parts
            shown = ("first", "default") if section.has_title_page else ("default",)
            header = _Body(styles, package.allowance)
            for (_, pages), link in sorted(parts.items(), reverse=True):
                if pages in shown and link in links:
                    package.read(links[link][1], header)
            headers.append((section, header.whole()))
    flow = body.whole()
    for section, text in reversed(headers):
        flow.head_pages(text, section.place, section.line)
    return flow.document()


class _Body(Listener):
    """A text box stays apart from its paragraph. A table in a cell is that cell's text."""

    def __init__(self, styles: _Styles, allowance: Allowance) -> None:
        self.styles, self.allowance = styles, allowance
        # What is held on the way, which `allowance` counts only once it is in a block.
        self.held = Allowance()
        self.flows = [Flow(allowance)]
        self.paragraphs: list[_Paragraph] = []
        self.tables: list[_Table] = []
        self.sections: list[_Section] = []
        self.section = _Section()
        self.unfinished: _Paragraph | None = None
        self.path = [""]
        self.hiding: dict[str, bool] = {}
        self.placeholders: list[bool] = []
        self.skipping = 0
        self.bold = self.ends_section = False

    def whole(self) -> Flow:
        self._finish()
        return self.flows[0]

    def start(self, name: str, attributes: Attributes) -> None:
        if self.skipping or name in _SKIPPED:
            self.skipping += 1
            return
        parent = self.path[-1]
        if name in _DELETED:
            self._deleted(parent)
            self.skipping += 1
            return
        self.path.append(name)
        if parent in ("pPr", "rPr") and self.paragraphs:
            self._format(name, attributes)
        elif parent == "sectPr":
            self._shape_section(name, attributes)
        elif name in ("gridSpan", "gridBefore", "vMerge") and self.tables:
            self._shape_cell(self.tables[-1], name, attribute(attributes, "val"))
        elif name == "br" and attribute(attributes, "type") == "page":
            self._keep(PAGE_BREAK)
        elif name in _CHARACTERS:
            self._keep(_CHARACTERS[name])
        else:
            self._open(name, attributes)

    def _open(self, name: str, attributes: Attributes) -> None:
        if name == "p":
            self.paragraphs.append(self.unfinished or _Paragraph())
            self.unfinished, self.hiding = None, {}
        elif name == "r" and self.paragraphs:
            self.hiding, self.bold = dict(self.paragraphs[-1].hiding), False
        elif name in ("txbxContent", "tc"):
            self.flows.append(Flow(self.held if name == "tc" else self.allowance))
        elif name == "tbl":
            self._finish()
            self.tables.append(_Table())
        elif name == "sdt":
            self.placeholders.append(False)
        elif name == "showingPlcHdr" and self.placeholders:
            self.placeholders[-1] = is_on(attributes)

    def _deleted(self, parent: str) -> None:
        if self.path[-2:] == ["pPr", "rPr"] and self.paragraphs:
            self.paragraphs[-1].joins_next = True
        elif self.paragraphs and parent != "rPr":
            self.held.spend(cells=1)
            self.paragraphs[-1].pieces.append(LEFT_OUT)

    def _format(self, name: str, attributes: Attributes) -> None:
        paragraph, value = self.paragraphs[-1], attribute(attributes, "val")
        if name == "pStyle":
            paragraph.level, paragraph.hiding = self.styles.level(value), self.styles.hiding(value)
        elif name == "pageBreakBefore" and is_on(attributes):
            self.flows[-1].gap = Gap.NEW_PAGE
        elif self.path[-3] == "pPr":  # The paragraph's mark.
            paragraph.joins_next |= name == "vanish" and is_on(attributes)
        elif name == "rStyle":
            self.hiding |= self.styles.hiding(value)
        elif name in _HIDING:
            self.hiding[name] = is_on(attributes)
        elif name in ("b", "u"):
            self.bold |= is_on(attributes) and value != "none"

    def _shape_section(self, name: str, attributes: Attributes) -> None:
        if name in ("headerReference", "footerReference"):
            pages = attribute(attributes, "type")
            if pages in ("first", "default"):
                self.section.parts[name, pages] = attribute(attributes, "id")
        elif name == "titlePg":
            self.section.has_title_page = is_on(attributes)

    def text(self, text: str) -> None:
        if self.skipping or not self.paragraphs:
            return
        if self.path[-1] == "t":
            self._keep(text)
            self.paragraphs[-1].bold &= self.bold or not text.strip()
        elif self.path[-2:] == ["positionV", "posOffset"]:
            self.paragraphs[-1].offset = int(text)

    def _keep(self, text: str) -> None:
        if self.paragraphs and not any(self.placeholders):
            self.held.spend(characters=len(text))
            self.paragraphs[-1].pieces.append(LEFT_OUT if any(self.hiding.values()) else text)

    def end(self, name: str) -> None:
        if self.skipping:
            self.skipping -= 1
            return
        self.path.pop()
        if name == "p":
            self._end_paragraph()
        elif name == "sectPr":
            self.ends_section = True
        elif name == "sdt":
            self.placeholders.pop()
        elif name == "txbxContent":
            self._finish()
            box, paragraph = self.flows.pop(), self.paragraphs[-1]
            if box.blocks:
                paragraph.boxes.append((paragraph.offset, box))
        elif name in ("tc", "tr", "tbl"):
            self._end_in_table(self.tables[-1], name)
        if self.ends_section and not self.paragraphs:
            self._end_section()

    def _end_paragraph(self) -> None:
        self.unfinished = paragraph = self.paragraphs.pop()
        if paragraph.joins_next:
            paragraph.joins_next = False
            if not "".join(paragraph.pieces[:50]).strip(LEFT_OUT):
                paragraph.level, paragraph.hiding = None, {}
        else:
            self._finish()

    def _finish(self) -> None:
        if paragraph := self.unfinished:
            flow, text = self.flows[-1], "".join(paragraph.pieces)
            flow.allowance.spend(characters=0 if flow.allowance is self.held else len(text))
            boxes = sorted(paragraph.boxes, key=lambda pair: pair[0])
            # A box raised over a sentence heads it, but one beside "Name:" may only sit high.
            is_sentence = text.rstrip().endswith((".", "!")) and PAGE_BREAK not in text
            raised = sum(offset < 0 for offset, _ in boxes) if is_sentence else 0
            for _, box in boxes[:raised]:
                flow.lead_with(box)
            flow.paragraph(text, level=paragraph.level, bold=paragraph.bold)
            for _, box in boxes[raised:]:
                flow.extend(box)
        self.unfinished = None

    def _end_section(self) -> None:
        self._finish()
        body = self.flows[0]
        self.held.spend(cells=1_000)  # Each may put a header among the blocks.
        self.sections.append(self.section)
        self.section, self.ends_section = _Section(len(body.blocks), body.line + 1), False
        body.gap = Gap.NEW_PAGE

    def _end_in_table(self, table: _Table, name: str) -> None:
        if name == "tc":
            self._finish()
            cell = self.flows.pop()
            if cell.unseen:
                self.flows[-1].unseen.append(self.flows[-1].line + table.height + 1)
            self._add_cell(table, cell.text(), table.span)
            table.span = 1
        elif name == "tr":
            table.height += 1
            if row := self.flows[-1].allowance.row(table.height, table.cells):
                table.rows.append(row)
            table.cells = []
        else:
            self.flows[-1].table(table.rows, table.merged, table.height)
            self.tables.pop()

    def _shape_cell(self, table: _Table, name: str, value: str) -> None:
        column, line = len(table.cells), table.height + 1
        if name == "gridSpan":
            table.span = int(value)
        elif name == "gridBefore":
            self._add_cell(table, "", int(value))
        elif value == "restart":
            self.held.spend(cells=10)  # What it costs to keep.
            table.merging[column] = len(table.merged)
            table.merged.append((column, line, line))
        elif (index := table.merging.get(column)) is not None:
            table.merged[index] = (column, table.merged[index][1], line)

    def _add_cell(self, table: _Table, text: str, span: int) -> None:
        if not 0 <= span <= MOST_COLUMNS - len(table.cells):
            raise damaged("a cell lies outside its table")
        self.held.spend(cells=span)
        table.cells.extend([text, *[""] * (span - 1)] if span or text else [])
