"""Previewing and checking a class's files."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from judge.errors import InputError
from judge.files import File, read_paths
from judge.text import check_choice, check_text, quoted
from judge.writing.checking import check_all, summarise
from judge.writing.classfiles.columns import Choices
from judge.writing.classfiles.overruling import Overrules, check_overrules, overruled
from judge.writing.classfiles.previewing import Corrections, preview
from judge.writing.classfiles.reading import read_class
from judge.writing.classfiles.results import FileChecks, Preview, PupilSentence
from judge.writing.classfiles.totals import total_class
from judge.writing.classfiles.writing import ClassWriting
from judge.writing.options import Offsets, Options, list_items
from judge.writing.verdicts import in_utf16

_HEADING_CHARACTERS = 1_000

_Path = str | PathLike[str]
Files = _Path | bytes | Sequence[_Path | tuple[str | None, bytes]]
"""A file's path or bytes, a folder's path, or a list of paths and of (name, bytes) pairs."""


def preview_file(
    file: Files,
    *,
    file_name: str | None = None,
    name_column: str | None = None,
    text_columns: Collection[str] = (),
    sheet: str | None = None,
    rename: Mapping[str, str] | None = None,
    assign: Mapping[int, str] | None = None,
    include: Collection[int] = (),
    exclude: Collection[int] = (),
) -> Preview:
    """Say who wrote what in a class's files, and what `check_file` would check, judging nothing.

    `rename` gives pupils new names, and merges those that get the same one. By passage id,
    `assign` gives passages to other pupils, `include` has them checked, and `exclude` leaves
    them out.
    """
    writing = _read(file, file_name, name_column, text_columns, sheet)
    return preview(
        writing,
        Corrections(rename=rename or {}, assign=assign or {}, include=include, exclude=exclude),
    )


def check_file(
    file: Files,
    *,
    file_name: str | None = None,
    name_column: str | None = None,
    text_columns: Collection[str] = (),
    sheet: str | None = None,
    rename: Mapping[str, str] | None = None,
    assign: Mapping[int, str] | None = None,
    include: Collection[int] = (),
    exclude: Collection[int] = (),
    overrule: Overrules | None = None,
    ignore: Collection[str] = (),
    require: Collection[str] = (),
    words: Collection[str] = (),
    oxford_comma: bool = True,
    offsets: Offsets = "codepoints",
    progress: Callable[[int, int], None] | None = None,
) -> FileChecks:
    """Check a class's writing in a text, workbook, document or PDF, or a zip or folder of them.

    `file` is a path, bytes, or a list of paths and of (name, bytes) pairs.
    Columns are found, or chosen by heading or letter; `name_column="none"` leaves names out.
    `rename`, `assign`, `include` and `exclude` correct the reading, as for `preview_file`.
    `overrule` maps a sentence's id to "valid", "invalid", or the codes of problems to take away.
    `progress` is told how many sentences are done, and of how many.
    """
    options = Options(ignore=ignore, require=require, words=words, oxford_comma=oxford_comma)
    check_choice(offsets, "offsets", ("codepoints", "utf16"))
    writing = _read(file, file_name, name_column, text_columns, sheet)
    found = preview(
        writing,
        Corrections(rename=rename or {}, assign=assign or {}, include=include, exclude=exclude),
    )
    sentences = [
        (text, line, passage)
        for passage, read in zip(found.passages, writing.passages, strict=True)
        if passage.checked
        for text, line in zip(read.sentences, read.lines, strict=True)
    ]
    if not (count := len(sentences)):
        raise InputError("There is no writing in this file to check.", "file")
    overrules = check_overrules(overrule or {}, count)

    results: list[PupilSentence] = []
    checks = check_all((text for text, _, _ in sentences), options)
    for number, ((_, line, passage), checked) in enumerate(zip(sentences, checks, strict=True), 1):
        result = PupilSentence(
            id=number,
            text=checked.text,
            verdict=checked.verdict,
            corrected=checked.corrected,
            problems=checked.problems,
            pupil=passage.pupil,
            sheet=passage.sheet,
            line=line,
            column=passage.column,
            overruled=False,
            passage=passage.id,
            file=passage.file,
            page=passage.page,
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
        totals=total_class(results, (pupil.name for pupil in found.pupils), options.ignore),
        columns=found.columns,
        problems=found.problems,
    )


def _read(
    file: Files,
    file_name: str | None,
    name_column: str | None,
    text_columns: Collection[str],
    sheet: str | None,
) -> ClassWriting:
    choices = Choices(
        name_column=_heading(name_column, "name_column"),
        text_columns=tuple(
            check_text(column, field, _HEADING_CHARACTERS)
            for field, column in list_items(text_columns, "text_columns")
        ),
        sheet=_heading(sheet, "sheet"),
    )
    return read_class(_files(file, file_name), choices)


def _files(given: object, name: str | None) -> Iterator[File]:
    for item in given if isinstance(given, list | tuple) else [given]:
        match item:
            case bytes() if item is given:
                yield File(name, item)
            case str() | PathLike():
                renamed = name and item is given and not Path(item).is_dir()
                yield from (File(name, f.data) if renamed else f for f in read_paths(Path(item)))
            case (str() | None as own_name, bytes() as data):
                yield File(own_name, data)
            case _:
                raise InputError(f"Should be a path or bytes, not {quoted(item)}.", "file")


def _heading(text: str | None, field: str) -> str | None:
    return None if text is None else check_text(text, field, _HEADING_CHARACTERS).strip() or None
