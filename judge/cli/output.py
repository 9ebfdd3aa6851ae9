"""What all commands share: `--format`, printing, and exit codes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Annotated, Literal, ParamSpec, TypeVar

import typer

from judge.errors import JudgeError
from judge.text import printable

Options = ParamSpec("Options")
Result = TypeVar("Result")

INVALID = 1
FAILED = 2

Format = Literal["text", "json"]
FormatOption = Annotated[Format, typer.Option("--format", help="json prints the API's answer.")]


def say(line: str, style: str = "") -> None:
    """Print a line as it is: markup, emoji codes and escapes in users' text do nothing."""
    from rich.console import Console
    from rich.text import Text

    Console(soft_wrap=True).print(Text(printable(line), style=style))


def print_json(result: object) -> None:
    import orjson

    typer.echo(orjson.dumps(result, option=orjson.OPT_INDENT_2))


def answer(result: Result, output: Format, show: Callable[[Result], None]) -> None:
    """Print a result in the format asked for, and exit with 1 if its verdict is invalid."""
    (print_json if output == "json" else show)(result)
    if getattr(result, "verdict", None) == "invalid":
        raise typer.Exit(INVALID)


def split_commas(values: list[str] | None) -> list[str]:
    """A repeated option's values, each of which may be a list."""
    return [item.strip() for value in values or () for item in value.split(",") if item.strip()]


@contextmanager
def progress_bar(smallest: int = 0) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on standard error, only for a person, from the first stage of `smallest` steps."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True)
    task = bar.add_task("")

    def progress(stage: str, done: int, size: int) -> None:
        if size >= smallest and console.is_terminal:
            bar.update(task, description=stage, completed=done, total=size)
            bar.start()  # This does nothing once it is running.

    try:
        yield progress
    finally:
        if bar.live.is_started:
            bar.stop()


def guarded(command: Callable[Options, None]) -> Callable[Options, None]:
    """Make a command's failures exit with 2. Python's own 1 would read as an invalid verdict."""

    @wraps(command)
    def run(*args: Options.args, **kwargs: Options.kwargs) -> None:
        try:
            command(*args, **kwargs)
        except (typer.Exit, typer.Abort, typer.BadParameter, BrokenPipeError):
            raise
        except (JudgeError, OSError) as error:
            typer.echo(f"judge: {printable(str(error))}", err=True)
            raise typer.Exit(FAILED) from None
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            raise typer.Exit(FAILED) from None

    return run
