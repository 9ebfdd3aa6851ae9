"""Pupils' writing in a table."""

from judge.files import Row, Sheet
from judge.writing.classfiles.columns import Choices, Layout, column_title, find_layout
from judge.writing.classfiles.commas import rejoin
from judge.writing.classfiles.writing import ClassWriting, Written, one_line, plain
from judge.writing.splitting import split_sentences


def read_sheet(
    writing: ClassWriting, sheet: Sheet, header: Row | None, choices: Choices, separator: str | None
) -> None:
    """Add a sheet's sentences. If its columns cannot be found, it raises before adding any."""
    sheet, rejoined = rejoin(sheet, header, separator) if separator else (sheet, [])
    layout = find_layout(sheet, header, choices)
    where = one_line(sheet.name, 60) or None
    writing.columns.extend(layout.columns.values())
    _note_columns(writing, layout, where)

    passed: dict[str, list[int]] = {code: [] for code in ("title", "no_answer", "no_name")}
    merged = {first: last for column, first, last in sheet.merged if column in layout.names}
    top = header.line if header else _first_line(sheet, layout) - 1
    name, name_until = "", 0
    for row in sheet.rows:
        if row.line <= top or (header and row.cells == header.cells):
            if row is not header:
                passed["title"].append(row.line)
            continue
        if row.line > name_until:
            name = " ".join(row.cell(column) for column in layout.names)
            name_until = merged.get(row.line, 0)
        found = [
            (text, layout.columns[column])
            for column in layout.texts
            if column < len(row.cells)
            for text in split_sentences(plain(row.cells[column]))
        ]
        pupil = writing.enrol(name) if found or name.strip() else None
        for text, column in found:
            writing.add(Written(text, pupil, where, row.line, column.heading or column.letter))
        if not found:
            passed["no_answer"].append(row.line)
        elif layout.names and pupil is None:
            passed["no_name"].append(row.line)

    writing.note("title", "Not checked, as a title or header", sheet=where, lines=passed["title"])
    writing.note("no_answer", "No writing to check", sheet=where, lines=passed["no_answer"])
    message = "Checked, but with no pupil's name"
    writing.note("no_name", message, severity="warning", sheet=where, lines=passed["no_name"])
    message = f"A “{separator}” outside quotation marks was read as part of the sentence"
    writing.note("rejoined", message, sheet=where, lines=rejoined)


def _first_line(sheet: Sheet, layout: Layout) -> int:
    """Where a table with no header begins: under any lone cells that are not in its writing."""
    for row in sheet.rows:
        if (
            any(row.cell(column).strip() for column in layout.texts)
            or len(row.cells[0].split()) < 3
        ):
            return row.line
    return 0


def _note_columns(writing: ClassWriting, layout: Layout, sheet: str | None) -> None:
    def titles(places: tuple[int, ...]) -> str:
        listed = ", ".join(column_title(layout.columns[at]) for at in places[:30])
        return f"column{'s' * (len(places) > 1)} {listed}{'…' * (len(places) > 30)}"

    of_sheet = f" of “{sheet}”" if sheet else ""
    if layout.header is None and len(layout.columns) > 1:
        names = f", and the names from {titles(layout.names)}" if layout.names else ""
        message = f"With no header, the writing was read from {titles(layout.texts)}{of_sheet}"
        writing.note("no_header", f"{message}{names}.", sheet=sheet)
    if layout.unread:
        message = f"The words in {titles(layout.unread)}{of_sheet} were not checked."
        writing.note("unread_column", message, sheet=sheet)
