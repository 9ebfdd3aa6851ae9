"""Paragraphs and layout tables as one run of lines, in the order in which a person reads them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from judge.files import Gap, Paragraph, Row, Sheet, column_letter
from judge.writing.classfiles.fields import label_kind, read_fields
from judge.writing.classfiles.headings import heading_kind
from judge.writing.classfiles.names import Likeness, Named, likeness
from judge.writing.classfiles.results import PassageKind
from judge.writing.classfiles.writing import Place, plain


@dataclass(slots=True)
class Line:
    """A line, and what it has been found to be. `joined` if a sentence may run into it."""

    text: str
    place: Place
    style: str = "plain"
    level: int = 0
    gap: Gap = Gap.NONE
    joined: bool = False
    kind: PassageKind | None = None
    named: Named | None = None
    # Whether a label such as "Name:" or a place in a table says that this is a name.
    declared: bool = False
    group: str = ""
    box: int = 0

    def name(self, named: Named) -> None:
        """Take this line for a pupil's name."""
        self.kind, self.named = "name", named


@dataclass
class Reading:
    """A file's lines, each with its kind. `unsure` has lines that may or may not be names."""

    lines: list[Line]
    unsure: list[Line] = field(default_factory=list)
    is_script: bool = False

    @property
    def names(self) -> list[Line]:
        return [line for line in self.lines if line.named]


def unnamed_among(parts: Iterable[list[Line]]) -> tuple[list[list[Line]], int]:
    """The cells or boxes that hold writing but no name, and how many hold writing at all."""
    written = [part for part in parts if any(line.kind == "writing" for line in part)]
    return [part for part in written if not any(line.named for line in part)], len(written)


def paragraph_lines(paragraph: Paragraph, source: Place, *, wrapped: bool) -> Iterator[Line]:
    """`wrapped` if the file breaks its lines at the margin."""
    place = source._replace(line=paragraph.line, page=paragraph.page)
    joined = wrapped and paragraph.style != "page_header"
    first = Line("", place, paragraph.style, paragraph.level, paragraph.gap, joined)
    first.box = paragraph.box
    return iter([first]) if not paragraph.text else _broken(paragraph.text, first)


def _broken(text: str, first: Line) -> Iterator[Line]:
    gap, joined = first.gap, first.joined and not first.gap
    for part in plain(text).split("\n"):
        if part.strip():
            yield Line(
                part, first.place, first.style, first.level, gap, joined, first.kind, box=first.box
            )
            gap, joined = Gap.NONE, True
        else:
            gap, joined = max(gap, Gap.BLANK_LINE), False


def table_lines(sheet: Sheet, source: Place) -> Iterator[Line]:
    """A table that only lays a page out. It is read row by row, or down from a row of names."""
    rows, at, last = sheet.rows, 0, -1
    prompts: set[int] = set()
    while at < len(rows):
        row, end = rows[at], at + 1
        place = source._replace(line=row.line, page=sheet.page)
        gap = Gap(row.line > last + 1)
        if names := names_across(row):
            while end < len(rows) and not names_across(rows[end]):
                end += 1
            yield from _down(names, rows[at:end], place)
        elif end < len(rows) and _labels_over(row, rows[end]):
            pairs = enumerate(row.cells)
            text = "\t".join(f"{label.strip(' :')}: {rows[end].cell(c)}" for c, label in pairs)
            yield Line(plain(text).replace("\n", " "), place, gap=gap)
            end += 1
        elif (kinds := [heading_kind(cell) for cell in row.cells]).count("text") and _heads(row):
            prompts = {column for column, kind in enumerate(kinds) if kind != "text"}
            yield Line(plain(" ".join(row.cells)), place, gap=gap, kind="title")
        else:
            for column, text in _cells(row):
                first = Line("", place._replace(column=column_letter(column)), gap=gap)
                first.kind = "prompt" if column in prompts and not read_fields(text) else None
                yield from _broken(text, first)
                gap = Gap.NONE
        at, last = end, rows[end - 1].line


def names_across(row: Row) -> dict[int, Named]:
    """By column, the names in a row that has a pupil at the top of each column."""
    cells = {at: cell.strip() for at, cell in enumerate(row.cells[:200]) if cell.strip()}
    if len(cells) < 2 or any(len(cell) > 60 or "\n" in cell for cell in cells.values()):
        return {}
    names = {}
    for at, cell in cells.items():
        fields = None if label_kind(cell) else read_fields(cell)
        if named := fields.named if fields else Named(cell, likeness(cell)):
            names[at] = named
    given = sum(named.likeness >= Likeness.UNUSUAL for named in names.values() if named.name)
    known = any(named.likeness == Likeness.GIVEN for named in names.values())
    if not known or given < max(2, 0.6 * len(cells)):
        return {}
    return {
        at: named for at, named in names.items() if named.likeness and not label_kind(cells[at])
    }


def _down(names: dict[int, Named], rows: Sequence[Row], place: Place) -> Iterator[Line]:
    filled: dict[int, list[Row]] = {}
    for row in rows[1:]:
        for column, cell in enumerate(row.cells):
            if cell.strip():
                filled.setdefault(column, []).append(row)
    for column in sorted({*names, *filled}):
        top = place._replace(column=column_letter(column))
        if named := names.get(column):
            yield Line(plain(rows[0].cell(column)), top, kind="name", named=named, declared=True)
        for row in filled.get(column, ()):
            first = Line("", top._replace(line=row.line), kind=None if named else "prompt")
            yield from _broken(row.cells[column], first)


def _labels_over(row: Row, below: Row) -> bool:
    """Whether a row is labels, such as Name and Date, for the cells beneath them."""
    kinds = [label_kind(cell) for cell in row.cells]
    return len(kinds) > 1 and all(kinds) and "name" in kinds and not label_kind(below.cells[0])


def _heads(row: Row) -> bool:
    """Whether a row is headings, such as Question and Answer."""
    return len(row.cells) > 1 and all(
        heading_kind(cell) not in ("unknown", "question") and len(cell) < 40 for cell in row.cells
    )


def _cells(row: Row) -> list[tuple[int, str]]:
    """A row's cells, with each label and the blank beside it as one."""
    cells: list[tuple[int, str]] = []
    waiting = False
    for column, cell in enumerate(row.cells):
        if not cell.strip():
            continue
        kind = label_kind(cell)
        text = f"{cell.strip(' :')}: " if kind else cell
        if waiting and not kind:
            cells[-1] = (column, cells[-1][1] + text)
        else:
            cells.append((column, text))
        waiting = bool(kind)
    return cells


def after(line: Line, text: str) -> Line:
    """The writing that follows a label on its line."""
    return replace(
        line, text=text, gap=Gap.NONE, joined=False, kind="writing", named=None, declared=False
    )
