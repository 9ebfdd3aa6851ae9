"""`judge word`"""

from typing import Annotated

import typer

import judge
from judge.cli.output import (
    FormatOption,
    answer,
    say,
)


def word(
    said: Annotated[str, typer.Argument(metavar="WORD", help="A word, or a split: me-chan-ic.")],
    picture: Annotated[str | None, typer.Option(help="A built-in card's id.")] = None,
    shows: Annotated[str | None, typer.Option(help="Your own picture: cow,barn,red.")] = None,
    deck: Annotated[str | None, typer.Option(help="The picture deck that has --picture.")] = None,
    language: Annotated[str, typer.Option(help="en, de, fr or nl.")] = "en",
    sounded: Annotated[str | None, typer.Option(help="The player's count or split.")] = None,
    die: Annotated[int | None, typer.Option(help="The throw at a clue; 4 is 4+.")] = None,
    output: FormatOption = "text",
) -> None:
    """Rule on a word: does it fit the picture, and how many spaces does it earn?"""
    if (picture is None) == (shows is None):
        raise typer.BadParameter("Give either --picture or --shows.")
    card = judge.Picture(shows.split(",")) if shows is not None else picture or ""
    if deck is not None:
        if picture is None:
            raise typer.BadParameter("--deck goes with --picture.")
        card = judge.deck_picture(judge.load_picture_deck(deck), picture, language=language)
    ruling = judge.rule_word(said, picture=card, language=language, sounded=sounded, die=die)
    answer(ruling, output, _show)


def _show(ruling: "judge.WordRuling") -> None:
    if ruling.verdict == "valid" and ruling.match:
        split = "-".join(piece.strip("-") for piece in ruling.split)
        say(f"Valid: {split} earns {ruling.spaces} space{'s' * (ruling.spaces > 1)}.", "bold green")
        say(f"It matches {ruling.match.word} ({ruling.match.relation}).")
    else:
        say(
            f"{ruling.verdict.capitalize()}.",
            "yellow" if ruling.verdict == "unsure" else "bold red",
        )
    for problem in ruling.problems:
        say(f"{problem.message} ({problem.code})")
