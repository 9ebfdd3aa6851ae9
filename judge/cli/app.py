"""The list of commands. Each imports its job inside its function, so that start-up is quick."""

import typer

from judge.cli import hint, sentence, serve, setup
from judge.cli.output import guarded

app = typer.Typer(
    help="A judge for children's language games.",
    epilog="Exit 0: fine. Exit 1: an invalid verdict. Exit 2: the command could not do its job.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's help pages double the time that `judge --help` takes.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

for command in (
    sentence.sentence,
    hint.hint,
    serve.serve,
    setup.setup,
):
    app.command()(guarded(command))
