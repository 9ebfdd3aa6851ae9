"""Checking a whole class file."""

from collections.abc import Callable, Collection
from dataclasses import replace
from os import PathLike
from pathlib import Path

from judge.errors import InputError
from judge.files import read_path
from judge.text import check_choice, check_text, quoted
from judge.writing.checking import check_all, summarise
from judge.writing.classfiles.columns import Choices
from judge.writing.classfiles.overruling import Overrules, check_overrules, overruled
from judge.writing.classfiles.reading import read_class_file
from judge.writing.classfiles.results import FileChecks, PupilSentence
from judge.writing.classfiles.totals import total_class
from judge.writing.options import Offsets, Options, list_items
from judge.writing.verdicts import in_utf16

_HEADING_CHARACTERS = 1_000


def check_file(
    file: str | PathLike[str] | bytes,
    *,
    file_name: str | None = None,
    name_column: str | None = None,
    text_columns: Collection[str] = (),
    sheet: str | None = None,
    overrule: Overrules | None = None,
    ignore: Collection[str] = (),
    require: Collection[str] = (),
    words: Collection[str] = (),
    oxford_comma: bool = True,
    offsets: Offsets = "codepoints",
    progress: Callable[[int, int], None] | None = None,
) -> FileChecks:
    """Check a class's writing in a .txt, .csv, .tsv, .xlsx or .docx file: its path, or its bytes.

    Columns are found, or chosen by heading or letter; `name_column="none"` leaves names out.
    `overrule` maps a sentence's id to "valid", "invalid", or the codes of problems to take away.
    `progress` is told how many sentences are done, and of how many.
    """
    options = Options(ignore=ignore, require=require, words=words, oxford_comma=oxford_comma)
    check_choice(offsets, "offsets", ("codepoints", "utf16"))
    choices = Choices(
        name_column=_heading(name_column, "name_column"),
        text_columns=tuple(
            check_text(column, field, _HEADING_CHARACTERS)
            for field, column in list_items(text_columns, "text_columns")
        ),
        sheet=_heading(sheet, "sheet"),
    )
    if isinstance(file, str | PathLike):
        file_name = file_name or Path(file).name
        file = read_path(Path(file))
    elif not isinstance(file, bytes):
        raise InputError(f"Should be a path or bytes, not {quoted(file)}.", "file")
    writing = read_class_file(file, file_name, choices)
    count = len(writing.sentences)
    overrules = check_overrules(overrule or {}, count)

    results: list[PupilSentence] = []
    checks = check_all((written.text for written in writing.sentences), options)
    for number, (written, checked) in enumerate(zip(writing.sentences, checks, strict=True), 1):
        result = PupilSentence(
            id=number,
            text=checked.text,
            verdict=checked.verdict,
            corrected=checked.corrected,
            problems=checked.problems,
            pupil=written.pupil,
            sheet=written.sheet,
            line=written.line,
            column=written.column,
            overruled=False,
        )
        if number in overrules:
            result = overruled(result, overrules[number])
        if offsets == "utf16":
            result = replace(result, problems=in_utf16(result.text, result.problems))
        results.append(result)
        if progress:
            progress(number, count)
    return FileChecks(
        results=tuple(results),
        summary=summarise(results),
        totals=total_class(results, writing.pupils.values(), options.ignore),
        columns=tuple(writing.columns),
        problems=tuple(writing.problems),
    )


def _heading(text: str | None, field: str) -> str | None:
    return None if text is None else check_text(text, field, _HEADING_CHARACTERS).strip() or None
