"""Whether a text file is a table or running text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from judge.english import is_mostly, listed
from judge.errors import InputError
from judge.files import Allowance, Document, Row, text_lines, text_table
from judge.writing.classfiles.columns import Choices
from judge.writing.classfiles.header import find_header
from judge.writing.classfiles.headings import heading_kind
from judge.writing.classfiles.lines import names_across
from judge.writing.classfiles.names import Likeness, likeness

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xls")
_SAMPLE_CHARACTERS = 16_000
_GOES_ON = re.compile(r"[a-z]|I\b")
_JSON = re.compile(r'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{"])')


def text_blocks(text: str, name: str | None, choices: Choices, allowance: Allowance) -> Document:
    if _JSON.match(text):
        raise InputError("This is JSON. Save the writing as .xlsx, .docx, .csv or .txt.", "file")
    # A long story on one line has more commas than a table may have columns.
    sample = text_table(text[:_SAMPLE_CHARACTERS], name, Allowance())
    rows, separator = sample.sheets[0].rows, sample.separator or ","
    header = find_header(rows, choices.columns)
    named_table = PurePath(name or "").suffix.lower() in _TABLE_SUFFIXES
    split = sum(_has_columns(row, separator) for row in rows)
    # "Mum,can I go?" shows that "Ben,come here." is a sentence too.
    if separator == "," and all(_GOES_ON.match(row.cell(1)) for row in rows):
        lower = sum(row.cell(1)[0].islower() for row in rows)
        known = any(likeness(row.cells[0]) == Likeness.GIVEN for row in rows)
        # With no name that we know, "Finaly,we left." is a misspelling.
        if (lower == len(rows) > split) or (lower and not known and not named_table):
            split = 0
    if header and len(header.row.cells) > 1:
        usual = sum(heading_kind(cell) not in ("unknown", "question") for cell in header.row.cells)
        tight = not header.row.cells[1].startswith(" ")
        is_table = named_table or usual > 1 or bool(usual and tight) or split >= 0.6 * len(rows)
    elif named_table:
        is_table = bool(header) or split > len(rows) / 2 or any(map(names_across, rows[:3]))
    else:
        is_table = split >= max(2, 0.6 * len(rows)) or any(map(names_across, rows[:1]))
    if not (is_table or named_table or choices.columns):
        return text_lines(text, allowance)
    table = text_table(text, name, allowance)
    if is_table or (choices.columns and split):
        return table
    (sheet,) = table.sheets
    whole = (replace(row, cells=((table.separator or ",").join(row.cells),)) for row in sheet.rows)
    return replace(table, blocks=(replace(sheet, rows=tuple(whole)),))


def _has_columns(row: Row, separator: str) -> bool:
    """Whether a row is split by separators, and not by the commas of a sentence."""
    if len(row.cells) < 2 or len(row.cells[0].split()) > 4:
        return False
    first, second = row.cells[0].strip(), row.cells[1]
    if separator not in ",;" or not first or not first[0].isalpha():
        return not second.startswith((" ", '" ', "” ", "’ ", "' ")) or separator == "\t"
    opening = "".join(second.split()[:1])
    if second.startswith(" "):  # "Ava, The dog ran.", but not "Ava, come here."
        return likeness(first) >= Likeness.WORD and opening.istitle() and opening != "I"
    return not _opens_a_sentence(first, row.cells[1:])


def _opens_a_sentence(words: str, rest: Sequence[str]) -> bool:
    """Whether "First" in "First,we went out." is a sentence's own beginning."""
    if likeness(words) >= Likeness.UNUSUAL or any(map(str.isdigit, words)) or "@" in words:
        return False
    is_adverb = words.lower() in listed("opening_adverbs") or is_mostly(words.lower(), "RB")
    is_name = likeness(words) >= Likeness.SHAPE and not is_adverb
    return not (is_name and rest[0][:1].isupper() and not rest[0].startswith("I "))
