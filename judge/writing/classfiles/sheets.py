"""Pupils' writing in a table that has a row for each answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from judge.files import Row, Sheet
from judge.writing.classfiles.answers import Question
from judge.writing.classfiles.columns import Choices, Layout, column_title, find_layout
from judge.writing.classfiles.commas import rejoin
from judge.writing.classfiles.header import Header
from judge.writing.classfiles.names import Likeness, Named, group_in, is_briefing, likeness
from judge.writing.classfiles.results import PassageKind
from judge.writing.classfiles.writing import ClassWriting, Found, Place, Writer, plain, quote
from judge.writing.titles import has_clause, is_finished, line_kinds


def read_sheet(
    writing: ClassWriting,
    sheet: Sheet,
    header: Header | None,
    choices: Choices,
    source: Place,
    *,
    separator: str | None = None,
    owner: Named | None = None,
    group: str = "",
) -> None:
    """Add a sheet's passages, which are `owner`'s if it has no names.

    If its columns cannot be found, it raises before adding any.
    """
    top_row = header.row if header else None
    sheet, rejoined = rejoin(sheet, top_row, separator) if separator else (sheet, [])
    layout = find_layout(sheet, header, choices, source, has_owner=bool(owner))
    writing.columns.extend(layout.columns.values())
    _note_columns(writing, layout, source)
    table = _Table(writing, sheet, layout, source._replace(page=sheet.page), group)
    if owner and not layout.names:
        table.owner = writing.enrol(owner.name, source, group=owner.group)
    table.read(header.last_line if header else _first_line(sheet, layout) - 1, header)
    message = f"A “{separator}” outside quotation marks was read as part of the sentence"
    writing.note("rejoined", message, source, lines=rejoined)


class _Table:
    def __init__(
        self, writing: ClassWriting, sheet: Sheet, layout: Layout, source: Place, group: str
    ) -> None:
        self.writing, self.sheet, self.layout, self.source = writing, sheet, layout, source
        self.group = group
        self.owner: Writer | None = None
        self.questions: dict[int, Question] = {}
        self.options: dict[int, list[Found]] = defaultdict(list)

    def read(self, top: int, header: Header | None) -> None:
        layout, writing = self.layout, self.writing
        body = [row for row in self.sheet.rows if row.line > top]
        stops = any(
            sum(is_finished(row.cell(column)) for row in body[:200]) > len(body[:200]) / 2
            for column in layout.texts
        )
        for column in layout.questions:
            answers = [answer for row in body if (answer := row.cell(column).strip())]
            self.questions[column] = Question(
                layout.columns[column].heading or "", answers, class_stops=stops
            )
        names = self._merged(layout.names)
        groups = self._merged(layout.groups)
        carries = not layout.is_form and _names_head_runs(body, layout, names)
        unanswered, carried, writer = [], [], None
        before = len(writing.passages)
        for row in self.sheet.rows:
            place = self.source._replace(line=row.line)
            if header and header.row.line <= row.line <= top:
                continue
            if row.line <= top or (header and row.cells in header.cells) or self._is_divider(row):
                text = plain(" ".join(row.cells))
                self.group = group_in(text) or self.group
                writing.add(text, "title", None, place)
                continue
            name = _text(names.get(row.line, row), layout.names)
            group = _text(groups.get(row.line, row), layout.groups) or self.group
            account = _text(row, layout.accounts).replace("anonymous", "")
            if row.line in self.sheet.hidden_lines:
                self._add(row, Writer(name, place, pupil=name or None), "hidden")
                continue
            if is_briefing(name):
                self._add(row, None, "prompt")
                continue
            if not (row.line in names or (carries and not name)):
                writer = writing.enrol(name, place, group=group, account=account)
            found = self._add(row, writer or self.owner)
            if not found:
                unanswered.append(row.line)
            elif writer and not name:
                carried += found
        writing.note("no_answer", "No writing to check", self.source, lines=unanswered)
        message = "Rows with no name were given to the pupil above them. Is that right?"
        writing.ask("name_above", message, carried)
        if layout.names_guessed and layout.is_form:
            title = quote(layout.columns[layout.names[0]].heading or "")
            message = f"The names were taken from the answers to {title}. Are they the writers'?"
            writing.ask("name_column", message, writing.passages[before:])
        self._doubt_names(body, writing.passages[before:])
        for column, found in self.options.items():
            title = quote(layout.columns[column].heading or "")
            message = f"The answers to {title} look like options to choose from. Were they typed?"
            writing.ask("options", message, found)

    def _doubt_names(self, body: Sequence[Row], found: Sequence[Found]) -> None:
        """A sheet may hold a second table, beside the first or under it in another order."""
        layout = self.layout
        if layout.is_form or not (layout.names and layout.texts):
            return
        for at in range(layout.texts[0] + 1, layout.texts[-1]):
            cells = [cell for row in body[:200] if (cell := row.cell(at).strip())]
            named = sum(likeness(cell) >= Likeness.UNUSUAL for cell in cells) > len(cells) / 2
            if named and at not in (*layout.names, *layout.texts, *layout.groups):
                title = column_title(layout.columns[at])
                message = f"Column {title} holds names too. Is the writing after it theirs?"
                self.writing.ask("name_column", message, found)
                break
        odd = [one for one in found if one.writer and _is_sentence(one.writer.name)]
        message = "Some rows have a sentence where the name should be. Whose are they?"
        self.writing.ask("name_column", message, odd)

    def _merged(self, columns: Sequence[int]) -> dict[int, Row]:
        """By line, the first row of each merged cell that reaches down to it."""
        until = {first: last for column, first, last in self.sheet.merged if column in columns}
        above: dict[int, Row] = {}
        top = None
        for row in self.sheet.rows if until else ():
            if top and row.line <= until[top.line]:
                above[row.line] = top
            elif row.line in until:
                top = row
        return above

    def _is_divider(self, row: Row) -> bool:
        """Whether a row only says which class comes next."""
        text = row.cells[0].strip()
        return len(row.cells) == 1 and len(self.layout.columns) > 1 and group_in(text) == text

    def _add(
        self, row: Row, writer: Writer | None, passed_as: PassageKind | None = None
    ) -> list[Found]:
        found = []
        for at in self.layout.texts:
            if at >= len(row.cells) or not (text := plain(row.cells[at]).strip()):
                continue
            column = self.layout.columns[at]
            place = self.source._replace(line=row.line, column=column.heading or column.letter)
            kind = self.questions[at].kind(row.cells[at].strip()) if at in self.questions else None
            for part, read_as in _parts(text) if kind in (None, "writing") else [(text, kind)]:
                passage = self.writing.add(part, passed_as or read_as, writer, place)
                passage.in_column = True
                found.append(passage)
                if (
                    kind == "choice"
                    and has_clause(text)
                    and (is_finished(text) or len(text.split()) > 3 or text[:2] == "I ")
                ):
                    self.options[at].append(passage)
        return found


def _is_sentence(name: str) -> bool:
    return is_finished(name) and name.count(" ") > 2 and has_clause(name)


def _text(row: Row, columns: Sequence[int]) -> str:
    return " ".join(row.cell(column) for column in columns).strip()


def _parts(cell: str) -> Iterator[tuple[str, PassageKind]]:
    """A cell may hold a whole story or letter, with its title or greeting."""
    lines = cell.split("\n")
    if len(lines) == 1:
        yield cell, "writing"
        return
    for kind, run in groupby(zip(line_kinds(lines, {}), lines, strict=True), lambda pair: pair[0]):
        if text := "\n".join(line for _, line in run).strip():
            yield text, kind


def _names_head_runs(rows: Sequence[Row], layout: Layout, merged: dict[int, Row]) -> bool:
    """Whether it is this table's habit to give a name only on each pupil's first row."""
    named = [bool(_text(merged.get(row.line, row), layout.names)) for row in rows]
    runs = sum(this and not following for this, following in pairwise(named))
    return runs > 1 and runs >= sum(named) / 2


def _first_line(sheet: Sheet, layout: Layout) -> int:
    """Where a table with no header begins: under any lone cells that are not in its writing."""
    for row in sheet.rows:
        if (
            any(row.cell(column).strip() for column in layout.texts)
            or len(row.cells[0].split()) < 3
        ):
            return row.line
    return 0


def _note_columns(writing: ClassWriting, layout: Layout, source: Place) -> None:
    def titles(places: tuple[int, ...]) -> str:
        listed = ", ".join(column_title(layout.columns[at]) for at in places[:30])
        return f"column{'s' * (len(places) > 1)} {listed}{'…' * (len(places) > 30)}"

    of_sheet = f" of “{source.sheet}”" if source.sheet else ""
    if not any(column.heading for column in layout.columns.values()) and len(layout.columns) > 1:
        names = f", and the names from {titles(layout.names)}" if layout.names else ""
        message = f"With no header, the writing was read from {titles(layout.texts)}{of_sheet}"
        writing.note("no_header", f"{message}{names}.", source)
    elif layout.has_other_names or (layout.names_guessed and not layout.is_form):
        message = f"The names were taken from {titles(layout.names)}{of_sheet}."
        writing.note("name_column", message, source)
    if layout.unread:
        message = f"The words in {titles(layout.unread)}{of_sheet} were not checked."
        writing.note("unread_column", message, source)
