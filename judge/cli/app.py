"""The `judge` command. Each module of `commands` holds a function, or a group, of its own name.

So that start-up is quick, a command calls `judge`'s lazy names, or imports inside its function.
"""

import gc
import os
import pkgutil
import sys
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from judge.cli import commands
from judge.cli.output import FAILED, guarded


class _Commands(TyperGroup):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().main(*args, **kwargs)
        except SystemExit as stop:
            # At a closed pipe Typer and Rich both exit with 1, which here is a verdict.
            if not isinstance(stop.__context__, BrokenPipeError):
                raise
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(FAILED) from None


app = typer.Typer(
    cls=_Commands,
    help="A judge for children's language games.",
    epilog="Exit 0: fine. Exit 1: an invalid verdict. Exit 2: the command could not do its job.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's help pages double the time that `judge --help` takes.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _start() -> None:
    # Loading a table makes many objects and no garbage, so the collector can run less often.
    gc.set_threshold(20_000)


for name in (module.name for module in pkgutil.iter_modules(commands.__path__)):
    command = getattr(import_module(f"{commands.__name__}.{name}"), name)
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        app.command()(guarded(command))
