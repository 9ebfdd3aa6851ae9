"""`judge check`"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any

import typer

from judge.cli.cards import OxfordOption
from judge.cli.output import INVALID
from judge.errors import InputError

if TYPE_CHECKING:
    from judge.writing import FileChecks

_LONG_FILE = 300
_FLAGS = {"name_column": "--name-column", "text_columns": "--text-column", "sheet": "--sheet"}


class Report(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"
    HTML = "html"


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
    from judge.writing import check_file, parse_overrules

    if file is None and sys.stdin.isatty():
        raise InputError("Name a file to check, or pipe some text in.")
    path = None if file == Path("-") else file
    report = report or _named_by(output)
    _check_output(path, output, report)
    try:
        with _progress_bar() as progress:
            checks = check_file(
                path or read_stream(sys.stdin.buffer),
                name_column=name_column,
                text_columns=text_columns or (),
                sheet=sheet,
                overrule=parse_overrules(_split(overrule)),
                ignore=_split(ignore),
                require=_split(require),
                words=_split(words),
                oxford_comma=oxford_comma,
                progress=progress,
            )
    except InputError as error:
        field = (error.field or "file").partition("[")[0]
        flag = None if field == "file" else _FLAGS.get(field, f"--{field}")
        raise InputError(error.message, flag or str(path or "standard input")) from None

    _write(checks, report, output, title or (path.stem if path else ""))
    if report is not Report.JSON:
        for problem in checks.problems:
            typer.echo(f"{problem.severity.capitalize()}: {problem.message}", err=True)
    if checks.summary.invalid:
        raise typer.Exit(INVALID)


def _split(values: list[str] | None) -> list[str]:
    return [item.strip() for value in values or () for item in value.split(",") if item.strip()]


def _named_by(output: Path | None) -> Report:
    ending = output.suffix.lower() if output else ""
    if ending in ("", ".txt"):
        return Report.TEXT
    try:
        return Report("html" if ending == ".htm" else ending[1:])
    except ValueError:
        message = "Should end in .html, .xlsx, .csv, .json or .txt, or come with --format."
        raise InputError(message, "--output") from None


def _check_output(path: Path | None, output: Path | None, report: Report) -> None:
    """Refuse before the work, and not after it."""
    if output is None:
        if report is Report.XLSX and sys.stdout.isatty():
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


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, shown only to a person and only for a long file."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True
    )
    task = bar.add_task("Checking")

    def progress(done: int, total: int) -> None:
        if total >= _LONG_FILE and console.is_terminal:
            bar.update(task, completed=done, total=total)
            if done == 1:
                bar.start()

    try:
        yield progress
    finally:
        if bar.live.is_started:
            bar.stop()


def _write(checks: "FileChecks", report: Report, output: Path | None, title: str) -> None:
    import orjson

    from judge.writing import write_report

    if report is Report.TEXT:
        if output is None:
            _show(checks, None)
            return
        with output.open("w", encoding="utf-8") as stream:
            _show(checks, stream)
        return
    if report is Report.JSON:
        content = orjson.dumps(checks, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    else:
        content = write_report(checks, report.value, title=title)
    if output:
        output.write_bytes(content)
    else:
        typer.echo(content, nl=False)


def _show(checks: "FileChecks", stream: IO[str] | None) -> None:
    from rich.console import Console

    from judge.writing import terminal_lines

    console = Console(file=stream, soft_wrap=True)
    for line in terminal_lines(checks):
        if console.is_terminal:
            console.print(line)
        else:
            encoding = console.encoding  # A Windows pipe may have no ✓.
            print(line.plain.encode(encoding, "replace").decode(encoding), file=console.file)
