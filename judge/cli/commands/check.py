"""`judge check`"""

import os
import sys
from contextlib import nullcontext, suppress
from functools import partial
from itertools import groupby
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
from judge.text import quoted

_LONG_FILE = 300
_FLAGS = {"name_column": "--name-column", "text_columns": "--text-column", "sheet": "--sheet"}

Report = Literal["text", "json", "csv", "xlsx", "html"]
_ENDINGS: dict[str, Report] = {"": "text", ".txt": "text", ".htm": "html"}
_ENDINGS |= {f".{kind}": kind for kind in get_args(Report) if kind != "text"}


def _many(flag: str, metavar: str, about: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{about} May be repeated.")


def check(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...",
            help="Text, CSV, workbooks, documents, PDFs, zips or folders, or - for standard input.",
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
    preview: Annotated[
        bool, typer.Option("--preview", help="List who wrote what, and judge nothing.")
    ] = False,
    rename: Annotated[
        list[str] | None, _many("--rename", "OLD=NEW", "Rename a pupil, or merge two.")
    ] = None,
    assign: Annotated[
        list[str] | None, _many("--assign", "ID=NAME", "Give a passage to another pupil.")
    ] = None,
    include: Annotated[
        list[int] | None, _many("--include", "ID", "Check a passage that was passed over.")
    ] = None,
    exclude: Annotated[list[int] | None, _many("--exclude", "ID", "Leave a passage out.")] = None,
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

    if not files and sys.stdin.isatty():
        raise InputError("Name a file to check, or pipe some text in.")
    paths = [] if files == [Path("-")] else files or []
    report = report or _named_by(output)
    _check_output(paths, output, report)
    if preview and (output or report not in ("text", "json")):
        raise InputError("Prints text or JSON, and writes no report.", "--preview")
    try:
        given = paths or read_stream(sys.stdin.buffer)
        assigned = _pairs(assign, "assign").items()
        reading: dict[str, Any] = {
            "name_column": name_column,
            "text_columns": text_columns or (),
            "sheet": sheet,
            "rename": _pairs(rename, "rename"),
            "assign": {int(key) if key.isdecimal() else key: name for key, name in assigned},
            "include": include or (),
            "exclude": exclude or (),
        }
        if preview:
            _show_preview(judge.preview_file(given, **reading), report)
            return
        with progress_bar(_LONG_FILE) as progress:
            checks = judge.check_file(
                given,
                **reading,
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
        source = str(paths[0]) if len(paths) == 1 else "the files" if paths else "standard input"
        raise InputError(error.message, flag or source) from None

    _write(checks, report, output, title or (paths[0].stem if len(paths) == 1 else ""))
    if report != "json":
        _show_problems(checks)
    if checks.summary.invalid:
        raise typer.Exit(INVALID)


def _pairs(items: list[str] | None, field: str) -> dict[str, str]:
    for item in items or ():
        if "=" not in item:
            raise InputError(f"Should have = between its two parts, not {quoted(item)}.", field)
    return {old: new for old, _, new in (item.partition("=") for item in items or ())}


def _show_preview(found: "judge.Preview", report: Report) -> None:
    if report == "json":
        typer.echo(_json(found), nl=False)
        return
    for pupil, passages in groupby(found.passages, lambda passage: passage.pupil):
        typer.echo(pupil or "(no name)")
        for passage in passages:
            why = "left out" if passage.kind == "writing" else passage.kind.replace("_", " ")
            text = " ".join(passage.text.split())
            typer.echo(f"{passage.id:>5}  {'' if passage.checked else f'[{why}] '}{text}")
    _show_problems(found)


def _show_problems(found: "judge.Preview | judge.FileChecks") -> None:
    for problem in found.problems:
        kind = "Question" if problem.question else problem.severity.capitalize()
        typer.echo(f"{kind}: {problem.message}", err=True)


def _json(found: "judge.Preview | judge.FileChecks") -> bytes:
    import orjson

    return orjson.dumps(found, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _named_by(output: Path | None) -> Report:
    if report := _ENDINGS.get(output.suffix.lower() if output else ""):
        return report
    message = "Should end in .html, .xlsx, .csv, .json or .txt, or come with --format."
    raise InputError(message, "--output")


def _check_output(paths: list[Path], output: Path | None, report: Report) -> None:
    """Refuse before the work, and not after it."""
    if output is None:
        if report == "xlsx" and sys.stdout.isatty():
            raise InputError("Is needed for a workbook, as in -o report.xlsx.", "--output")
        return
    if output.is_dir() or not output.parent.is_dir():
        raise InputError("Should be a file in a folder that exists.", "--output")
    same = False
    with suppress(OSError):  # The output need not exist yet.
        sources = [path.stat() for path in paths] or [os.fstat(sys.stdin.fileno())]
        same = any(os.path.samestat(source, output.stat()) for source in sources)
    if same:
        raise InputError("Is the file being checked. Give the report another name.", "--output")
    if any(path.resolve() in output.resolve().parents for path in paths):
        raise InputError("Is in the folder being checked. Save the report elsewhere.", "--output")


def _write(checks: "judge.FileChecks", report: Report, output: Path | None, title: str) -> None:
    if report == "text":
        with output.open("w", encoding="utf-8") if output else nullcontext() as stream:
            _show(checks, stream)
        return
    content = _json(checks) if report == "json" else judge.write_report(checks, report, title=title)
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
    console.file.flush()  # Left until Python exits, a closed pipe would be a traceback.
