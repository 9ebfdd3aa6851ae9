"""The one step that decides who wrote what, whatever files the blocks came from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.errors import InputError, LimitError
from judge.files import Allowance, Decoded, Document, File, Row, Sheet, heading_key, open_files
from judge.writing.classfiles.bylines import read_lines
from judge.writing.classfiles.columns import Choices, ColumnError, NoSuchColumnError
from judge.writing.classfiles.fields import read_fields
from judge.writing.classfiles.header import Header, find_header
from judge.writing.classfiles.headings import NAME_KINDS, heading_kind, holds_prose
from judge.writing.classfiles.lines import Line, names_across, paragraph_lines, table_lines
from judge.writing.classfiles.names import Likeness, Named, group_in, is_briefing, likeness, name_in
from judge.writing.classfiles.namesakes import settle_pupils
from judge.writing.classfiles.owners import find_owners, stem
from judge.writing.classfiles.prose import read_prose
from judge.writing.classfiles.repeats import pass_over_copies, pass_over_prompts
from judge.writing.classfiles.sheets import read_sheet
from judge.writing.classfiles.text import text_blocks
from judge.writing.classfiles.writing import ClassWriting, Note, Place, one_line, quote
from judge.writing.titles import is_finished


def read_class(files: Iterable[File], choices: Choices) -> ClassWriting:
    writing, allowance = ClassWriting(), Allowance()
    opened = open_files(files, allowance)
    stems = [stem(name) for name, _ in opened]
    owners = find_owners(stems) if choices.named else [None] * len(opened)
    several = sum(map(bool, owners)) > 1
    faults: list[tuple[str | None, InputError]] = []
    for (name, content), owner in zip(opened, owners, strict=True):
        reader = _FileReader(writing, choices, Place(name), owner, several)
        try:
            if isinstance(content, InputError):
                raise content
            if isinstance(content, Decoded):
                document = text_blocks(content.text, name, choices, allowance)
                reader.read(replace(document, remarks=tuple(filter(None, [content.guess]))))
            else:
                reader.read(content)
        except InputError as error:
            undecided = isinstance(error, ColumnError) and not isinstance(error, NoSuchColumnError)
            if len(opened) == 1 or undecided or isinstance(error, LimitError):
                raise
            faults.append((name, error))
            writing.note(
                "unread_file", f"Not read. {error.message}", Place(name), severity="warning"
            )
            if owner:
                writing.enrol(owner.name, Place(name))
    if not writing.passages:
        if not faults:
            raise InputError("There is no writing in this file to check.", "file")
        name, fault = faults[0]
        if isinstance(fault, ColumnError):
            raise fault
        raise InputError(
            f"None of the files can be read. {quote(name or '')}: {fault.message}", "file"
        )
    _ask_about(owners, writing)
    settle_pupils(writing)
    pass_over_prompts(writing)
    pass_over_copies(writing)
    return writing


def _ask_about(owners: Iterable[Named | None], writing: ClassWriting, first: int = 0) -> None:
    """Ask about names of files or sheets that may be titles, or hold part of one."""
    doubtful = {one.name for one in owners if one and not (one.is_likely and one.alone)}
    found = [one for one in writing.passages[first:] if one.writer and one.writer.name in doubtful]
    writing.ask_if_names([one.writer.name for one in found if one.writer], found)


class _FileReader:
    def __init__(
        self,
        writing: ClassWriting,
        choices: Choices,
        file: Place,
        owner: Named | None,
        one_of_many: bool,
    ) -> None:
        self.writing, self.choices, self.file = writing, choices, file
        self.owner, self.one_of_many = owner, one_of_many

    def read(self, document: Document) -> None:
        writing, before = self.writing, len(self.writing.passages)
        if document.kind == "workbook" or document.separator:
            self._read_workbook(document)
        else:
            self._read_document(document)
        if len(writing.passages) == before:
            message = "There is no writing in this file to check."
            if document.kind == "document":
                message += " Pictures of writing cannot be read."
            raise InputError(message, "file")
        for remark in document.remarks:
            if remark.doubt:
                note = Note(remark.code, "warning", remark.message, self.file, question=True)
                writing.notes.append(note)
            else:
                writing.note(remark.code, remark.message, self.file, lines=remark.lines)

    def _read_document(self, document: Document) -> None:
        """Tables with a column of names are a class's. Any other table only lays out the page."""
        writing, choices, before = self.writing, self.choices, len(self.writing.passages)
        chosen = _chosen_sheets(document.sheets, choices.sheet) if choices.sheet else None
        lines: list[Line] = []
        faults, group, tabled = [], "", False
        for block in document.blocks:
            if not isinstance(block, Sheet):
                wrapped = document.kind != "document"
                lines += () if chosen else paragraph_lines(block, self.file, wrapped=wrapped)
                group = (len(block.text) < 60 and group_in(block.text)) or group
                continue
            if chosen and block not in chosen:
                continue
            header = find_header(block.rows, choices.columns)
            # Under a pupil's name, or in their own file, a list of names may be of characters.
            is_own = bool(self.one_of_many and self.owner) or any(map(_is_name, lines[-1:]))
            if choices.columns or _lists_pupils(block, header, if_headed=is_own):
                source = self.file._replace(sheet=block.name)
                try:
                    read_sheet(writing, block, header, choices, source, group=group)
                    tabled = True
                    continue
                except NoSuchColumnError as fault:
                    faults.append(fault)
            lines += table_lines(block, self.file)
        if faults and not tabled and choices.columns:
            raise faults[0]
        owner = None if tabled else self.owner
        found = read_prose(writing, lines, owner, named=choices.named, one_of_many=self.one_of_many)
        if self.one_of_many and not owner and is_briefing(stem(self.file.file).rpartition("/")[2]):
            for passage in found:
                passage.kind = passage.kind if passage.writer else "prompt"
        if tabled:
            for passage in found:
                if passage.kind == "writing" and not passage.writer:
                    is_title = len(passage.text) < 60 and not is_finished(passage.text)
                    passage.kind = "title" if is_title else "outside_table"
            writing.passages[before:] = sorted(
                writing.passages[before:], key=lambda p: p.place.line
            )

    def _read_workbook(self, document: Document) -> None:
        writing, choices = self.writing, self.choices
        sheets = _chosen_sheets(document.sheets, choices.sheet)
        shown = [self._as_seen(sheet) for sheet in sheets if not sheet.hidden or choices.sheet]
        names = [sheet.name for sheet in shown]
        owners = find_owners(names) if choices.named else [None] * len(names)
        headers = [find_header(sheet.rows, choices.columns) for sheet in shown]
        listing = [_lists_pupils(*pair) for pair in zip(shown, headers, strict=True)]
        labelled = [
            self._name_on(sheet, header) for sheet, header in zip(shown, headers, strict=True)
        ]
        if any(owners):  # "Pupil" and "Done" may head a summary.
            labelled = [one if one and one.is_likely else None for one in labelled]
        read, faults, before = set(), [], len(writing.passages)
        for sheet, header, lists, owner, inside in zip(
            shown, headers, listing, owners, labelled, strict=True
        ):
            # Beside sheets that are plainly pupils' work, any other is instructions or workings.
            is_work = lists or owner or inside or (header and not any(owners))
            if not is_work and (any(headers) or any(listing) or any(owners) or any(labelled)):
                continue
            source = self._source(sheet)
            many = self.one_of_many or sum(map(bool, owners)) > 1
            try:
                if not (header or lists or choices.columns) and (inside or _is_page(sheet)):
                    lines = list(table_lines(sheet, source))
                    whose = owner or self.owner
                    read_prose(writing, lines, whose, named=choices.named, one_of_many=many)
                elif sheet.rows:
                    whose, mark = inside or owner or self.owner, document.separator
                    read_sheet(writing, sheet, header, choices, source, separator=mark, owner=whose)
                read.add(sheet.name)
            except NoSuchColumnError as fault:
                faults.append(fault)
        if faults and not read:
            raise faults[0]
        _ask_about(owners, writing, before)
        for sheet in sheets:
            if sheet.name not in read:
                source = self._source(sheet)
                why = "it is hidden" if sheet.hidden else "no pupil's writing was found in it"
                message = f"“{source.sheet}” was not checked: {why}."
                writing.note("unread_sheet", message, source, severity="warning")

    def _source(self, sheet: Sheet) -> Place:
        return self.file._replace(sheet=one_line(sheet.name, 60) or None)

    def _name_on(self, sheet: Sheet, header: Header | None) -> Named | None:
        """The name in a label, such as "Name: Ava", at the top of a sheet."""
        top = [row for row in sheet.rows[:10] if not header or row.line < header.row.line]
        lines = list(table_lines(replace(sheet, rows=tuple(top)), self.file))
        names = read_lines(lines, named=self.choices.named).names
        return next((line.named for line in names if line.declared and line.named), None)

    def _as_seen(self, sheet: Sheet) -> Sheet:
        """A sheet without its struck-out words, or the hidden columns that were not asked for."""
        source, message = self._source(sheet), "Struck-out words were left out"
        self.writing.note("unseen", message, source, lines=(line for line, _ in sheet.unstruck))
        hidden = frozenset() if self.choices.columns else sheet.hidden_columns
        blanked = {
            (row.line, at): ""
            for row in (sheet.rows if hidden else ())
            for at, cell in enumerate(row.cells)
            if cell and at in hidden
        }
        if blanked:
            message = "Hidden columns were not read. Show them, or choose them, to have them read."
            self.writing.note("hidden_column", message, source, severity="warning")
        if not (blanked or sheet.unstruck):
            return sheet
        return replace(sheet, unstruck={**sheet.unstruck, **blanked}).without_struck()


def _is_name(line: Line) -> bool:
    named = fields.named if (fields := read_fields(line.text)) else name_in(line.text)
    return bool(named and named.likeness == Likeness.GIVEN and not line.place.column)


def _lists_pupils(sheet: Sheet, header: Header | None, *, if_headed: bool = False) -> bool:
    """Whether a table has a column of names, with writing beside them."""
    rows = [row for row in sheet.rows[:200] if not header or row.line > header.last_line]
    columns = [
        _column(rows, at) for at in range(min(max((len(r.cells) for r in rows), default=0), 50))
    ]
    if not any(map(holds_prose, columns)):
        return False
    if header and any(heading_kind(cell) in NAME_KINDS for cell in header.row.cells):
        return len(columns) > 1
    return (
        len(columns) > 1
        and not if_headed
        and any(
            len(cells) > 1
            and max(map(likeness, cells)) >= Likeness.UNUSUAL
            and sum(likeness(cell) >= Likeness.WORD for cell in cells) > len(cells) / 2
            for cells in columns
        )
    )


def _column(rows: Sequence[Row], at: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(at).strip())]


def _is_page(sheet: Sheet) -> bool:
    """Whether a sheet with no header is used like a page: one cell to a row, or names across."""
    rows = sheet.rows[:200]
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell.strip()}
    return len(filled) == 1 or any(map(names_across, rows[:3]))


def _chosen_sheets(sheets: Sequence[Sheet], name: str | None) -> list[Sheet]:
    filled = [sheet for sheet in sheets if sheet.rows]
    chosen = [s for s in filled if name is None or heading_key(s.name) == heading_key(name)]
    if name is not None and not chosen:
        names = ", ".join(f"“{one_line(sheet.name, 40)}”" for sheet in filled[:30]) or "none"
        message = f"No sheet with rows is called “{one_line(name, 60)}”. The sheets are {names}."
        raise InputError(message, "sheet")
    return chosen
