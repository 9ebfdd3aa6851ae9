"""`judge check`"""

import os
import sys
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import IO, Annotated, Any, Literal, get_args

import typer

import judge
from judge.cli.cards import OxfordOption
from judge.cli.output import (
    INVALID,
    progress_bar,
    split_commas,
)
from judge.errors import InputError

_LONG_FILE = 300
_FLAGS = {"name_column": "--name-column", "text_columns": "--text-column", "sheet": "--sheet"}

Report = Literal["text", "json", "csv", "xlsx", "html"]
_ENDINGS: dict[str, Report] = {"": "text", ".txt": "text", ".htm": "html"}
_ENDINGS |= {f".{kind}": kind for kind in get_args(Report) if kind != "text"}


def _many(flag: str, metavar: str, about: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{about} May be repeated.")


def check(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="A .txt, .csv, .tsv, .xlsx or .docx file, or - for standard input."
        ),
    ] = None,
    report: Annotated[
        Report | None, typer.Option("--format", help="Text, unless --output's ending says more.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the report here.")
    ] = None,
    name_column: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The names' heading or letter, or none.")
    ] = None,
    text_columns: Annotated[
        list[str] | None, _many("--text-column", "COLUMN", "The writing's heading or letter.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Read only this sheet.")] = None,
    ignore: Annotated[list[str] | None, _many("--ignore", "CODE", "Switch a check off.")] = None,
    require: Annotated[
        list[str] | None, _many("--require", "CODE", "Treat a warning as an error.")
    ] = None,
    words: Annotated[list[str] | None, _many("--words", "WORD", "Allow a spelling.")] = None,
    overrule: Annotated[
        list[str] | None,
        _many("--overrule", "ID:RULING", "3:valid, 3:invalid, or 3:CODE to drop a hint."),
    ] = None,
    oxford_comma: OxfordOption = True,
    title: Annotated[str | None, typer.Option(help="The report's title.")] = None,
) -> None:
    """Check a class's sentences, and report by pupil and by skill."""
    from judge.files import read_stream
    from judge.writing import parse_overrules

    if file is None and sys.stdin.isatty():
        raise InputError("Name a file to check, or pipe some text in.")
    path = None if file == Path("-") else file
    report = report or _named_by(output)
    _check_output(path, output, report)
    try:
        with progress_bar(_LONG_FILE) as progress:
            checks = judge.check_file(
                path or read_stream(sys.stdin.buffer),
                name_column=name_column,
                text_columns=text_columns or (),
                sheet=sheet,
                overrule=parse_overrules(split_commas(overrule)),
                ignore=split_commas(ignore),
                require=split_commas(require),
                words=split_commas(words),
                oxford_comma=oxford_comma,
                progress=partial(progress, "Checking"),
            )
    except InputError as error:
        field = (error.field or "file").partition("[")[0]
        flag = None if field == "file" else _FLAGS.get(field, f"--{field}")
        raise InputError(error.message, flag or str(path or "standard input")) from None

    _write(checks, report, output, title or (path.stem if path else ""))
    if report != "json":
        for problem in checks.problems:
            typer.echo(f"{problem.severity.capitalize()}: {problem.message}", err=True)
    if checks.summary.invalid:
        raise typer.Exit(INVALID)


def _named_by(output: Path | None) -> Report:
    if report := _ENDINGS.get(output.suffix.lower() if output else ""):
        return report
    message = "Should end in .html, .xlsx, .csv, .json or .txt, or come with --format."
    raise InputError(message, "--output")


def _check_output(path: Path | None, output: Path | None, report: Report) -> None:
    """Refuse before the work, and not after it."""
    if output is None:
        if report == "xlsx" and sys.stdout.isatty():
            raise InputError("Is needed for a workbook, as in -o report.xlsx.", "--output")
        return
    if output.is_dir() or not output.parent.is_dir():
        raise InputError("Should be a file in a folder that exists.", "--output")
    same = False
    with suppress(OSError):  # The output need not exist yet.
        source = path.stat() if path else os.fstat(sys.stdin.fileno())
        same = os.path.samestat(source, output.stat())
    if same:
        raise InputError("Is the file being checked. Give the report another name.", "--output")


def _write(checks: "judge.FileChecks", report: Report, output: Path | None, title: str) -> None:
    import orjson

    if report == "text":
        with output.open("w", encoding="utf-8") if output else nullcontext() as stream:
            _show(checks, stream)
        return
    if report == "json":
        content = orjson.dumps(checks, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    else:
        content = judge.write_report(checks, report, title=title)
    if output:
        output.write_bytes(content)
    else:
        typer.echo(content, nl=False)


def _show(checks: "judge.FileChecks", stream: IO[str] | None) -> None:
    from rich.console import Console

    from judge.writing import terminal_lines

    console = Console(file=stream, soft_wrap=True)
    for line in terminal_lines(checks):
        if console.is_terminal:
            console.print(line)
        else:
            encoding = console.encoding  # A Windows pipe may have no ✓.
            print(line.plain.encode(encoding, "replace").decode(encoding), file=console.file)
