"""What all commands share: `--format`, printing, and exit codes."""

import sys
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Annotated, ParamSpec

import typer

from judge.errors import JudgeError
from judge.text import printable

Options = ParamSpec("Options")

INVALID = 1
FAILED = 2


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="json prints the API's answer.")]


def say(line: str, style: str = "") -> None:
    """Print a line as it is: markup, emoji codes and escapes in users' text do nothing."""
    from rich.console import Console
    from rich.text import Text

    Console(soft_wrap=True).print(Text(printable(line), style=style))


def print_json(result: object) -> None:
    import orjson

    typer.echo(orjson.dumps(result, option=orjson.OPT_INDENT_2))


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
