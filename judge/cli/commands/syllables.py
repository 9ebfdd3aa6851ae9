"""`judge syllables`"""

from typing import TYPE_CHECKING, Annotated

import typer

import judge
from judge.cli.output import (
    INVALID,
    FormatOption,
    print_json,
)

if TYPE_CHECKING:
    from judge.syllables import Syllables


def syllables(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    language: Annotated[str, typer.Option("--language", "-l", help="en, de, fr or nl.")] = "en",
    output: FormatOption = "text",
) -> None:
    """Count and split the spoken syllables of words."""
    counted = judge.count_syllables(words, language=language)
    if output == "json":
        print_json(counted)
    else:
        # Not through Rich, which takes longer to import than a word takes to count.
        for result in counted.results:
            typer.echo(_line(result))
    if any(result.count is None for result in counted.results):
        raise typer.Exit(INVALID)


def _line(result: "Syllables") -> str:
    if result.count is None:
        return " ".join(f"{problem.message} ({problem.code})" for problem in result.problems)
    split = "".join(piece if piece[-1] in "- " else f"{piece}-" for piece in result.split[:-1])
    others = "".join(f" or {count}" for count in result.counts if count != result.count)
    source = " (by rules)" if result.source == "rules" else ""
    return f"{split}{result.split[-1]}: {result.count}{others}{source}"
