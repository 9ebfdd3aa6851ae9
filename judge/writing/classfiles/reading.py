"""From a file's bytes to who wrote what. It decides between a table and running text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from judge.errors import InputError
from judge.files import Document, Row, Sheet, heading_key, read_table, read_text, text_table
from judge.writing.classfiles.columns import Choices, NoSuchColumnError, find_header_row
from judge.writing.classfiles.headings import heading_kind, is_name
from judge.writing.classfiles.prose import read_prose, text_lines
from judge.writing.classfiles.sheets import read_sheet
from judge.writing.classfiles.writing import ClassWriting, one_line

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".docx")
_SAMPLE_CHARACTERS = 16_000
_JSON = re.compile(r'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{"])')


def read_class_file(data: bytes, name: str | None, choices: Choices) -> ClassWriting:
    writing = ClassWriting()
    named_table = PurePath(name or "").suffix.lower() in _TABLE_SUFFIXES
    if (text := read_text(data)) is None:
        _read_office(writing, read_table(data, name), choices)
    else:
        if _JSON.match(text):
            raise InputError(
                "This is JSON. Save the writing as .xlsx, .docx, .csv or .txt.", "file"
            )
        # A long story on one line has more commas than a table may have columns.
        sample = text_table(text[:_SAMPLE_CHARACTERS], name)
        if named_table or _is_table(sample, choices):
            _read_text_table(writing, text_table(text, name), choices)
        else:
            read_prose(writing, text_lines(text), wrapped=True, named=choices.named)
    if not writing.sentences:
        raise InputError("There is no writing in this file to check.", "file")
    return writing


def _is_table(table: Document, choices: Choices) -> bool:
    """Whether text whose name does not say so is a table."""
    rows = table.sheets[0].rows
    if choices.text_columns or (choices.name_column and choices.named):
        return True
    header = find_header_row(rows, choices)
    if header and len(header.cells) > 1:
        known = sum(heading_kind(cell) not in ("unknown", "question") for cell in header.cells)
        if known > 1 or (known and _has_columns(header)):
            return True
    split = [row for row in rows if _has_columns(row) and 0 < len(row.cells[0].split()) <= 4]
    return len(split) >= max(2, 0.6 * len(rows))


def _has_columns(row: Row) -> bool:
    """Whether a row is split by separators, and not by the commas of a sentence."""
    return len(row.cells) > 1 and not row.cells[1].startswith((" ", '" ', "” ", "’ ", "' "))


def _read_text_table(writing: ClassWriting, table: Document, choices: Choices) -> None:
    (sheet,) = table.sheets
    separator = table.separator or ","
    header = find_header_row(sheet.rows, choices)
    if header is None and _is_one_column(sheet.rows[:200]):
        rows = (replace(row, cells=(separator.join(row.cells),)) for row in sheet.rows)
        sheet = replace(sheet, rows=tuple(rows))
    if sheet.rows:
        read_sheet(writing, sheet, header, choices, separator)


def _is_one_column(rows: Sequence[Row]) -> bool:
    def is_named(row: Row) -> bool:  # "Ava, The dog ran.", but not "Yesterday, I ran."
        first_word = "".join(row.cell(1).split()[:1])
        return is_name(row.cells[0]) and first_word.istitle() and first_word != "I"

    return sum(_has_columns(row) or is_named(row) for row in rows) <= len(rows) / 2


def _read_office(writing: ClassWriting, table: Document, choices: Choices) -> None:
    sheets = _chosen_sheets(table.sheets, choices.sheet)
    shown = [sheet for sheet in sheets if not sheet.hidden or choices.sheet]
    headers = [(sheet, find_header_row(sheet.rows, choices)) for sheet in shown]
    headed = [pair for pair in headers if pair[1]]
    # Beside a sheet with a header, one without is instructions or workings.
    read, faults = set(), []
    for sheet, header in headers if table.kind == "docx" else headed or headers:
        try:
            read_sheet(writing, sheet, header, choices, None)
            read.add(id(sheet))
        except NoSuchColumnError as fault:
            faults.append(fault)
    if table.paragraphs and not choices.sheet:
        if headed and read:
            lines = [paragraph.line for paragraph in table.paragraphs]
            writing.note("title", "Not checked, as it is outside the table", lines=lines)
        else:
            read_prose(writing, table.paragraphs, wrapped=False, named=choices.named)
    if faults and not writing.sentences:
        raise faults[0]
    for sheet in sheets:
        if id(sheet) not in read:
            name = one_line(sheet.name, 60)
            why = "it is hidden" if sheet.hidden else "no column of writing was found in it"
            message = f"“{name}” was not checked: {why}."
            writing.note("unread_sheet", message, severity="warning", sheet=name)


def _chosen_sheets(sheets: Sequence[Sheet], name: str | None) -> list[Sheet]:
    filled = [sheet for sheet in sheets if sheet.rows]
    chosen = [s for s in filled if name is None or heading_key(s.name) == heading_key(name)]
    if name is not None and not chosen:
        names = ", ".join(f"“{one_line(sheet.name, 40)}”" for sheet in filled[:30]) or "none"
        message = f"No sheet with rows is called “{one_line(name, 60)}”. The sheets are {names}."
        raise InputError(message, "sheet")
    return chosen
