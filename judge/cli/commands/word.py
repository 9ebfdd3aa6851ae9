"""`judge word`"""

from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.output import INVALID, Format, FormatOption, print_json, say

if TYPE_CHECKING:
    from judge.pictures import WordRuling


def word(
    said: Annotated[str, typer.Argument(metavar="WORD", help="A word, or a split: me-chan-ic.")],
    picture: Annotated[str | None, typer.Option(help="A built-in card's id.")] = None,
    shows: Annotated[str | None, typer.Option(help="Your own picture: cow,barn,red.")] = None,
    deck: Annotated[str | None, typer.Option(help="The picture deck that has --picture.")] = None,
    language: Annotated[str, typer.Option(help="en, de, fr or nl.")] = "en",
    sounded: Annotated[str | None, typer.Option(help="The player's count or split.")] = None,
    die: Annotated[int | None, typer.Option(help="The throw at a clue; 4 is 4+.")] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Rule on a word: does it fit the picture, and how many spaces does it earn?"""
    from judge.pictures import Picture, rule_word

    if (picture is None) == (shows is None):
        raise typer.BadParameter("Give either --picture or --shows.")
    card = Picture(shows.split(",")) if shows is not None else picture or ""
    if deck is not None:
        from judge.authoring import deck_picture
        from judge.decks import load_picture_deck

        if picture is None:
            raise typer.BadParameter("--deck goes with --picture.")
        card = deck_picture(load_picture_deck(deck), picture, language=language)
    ruling = rule_word(said, picture=card, language=language, sounded=sounded, die=die)
    if output is Format.JSON:
        print_json(ruling)
    else:
        _show(ruling)
    if ruling.verdict == "invalid":
        raise typer.Exit(INVALID)


def _show(ruling: "WordRuling") -> None:
    if ruling.verdict == "valid" and ruling.syllables and ruling.match:
        split = "-".join(piece.strip("-") for piece in ruling.syllables.split)
        say(f"Valid: {split} earns {ruling.spaces} space{'s' * (ruling.spaces > 1)}.", "bold green")
        say(f"It matches {ruling.match.word} ({ruling.match.relation}).")
    else:
        say(f"{ruling.verdict.capitalize()}.", "yellow" if ruling.did_you_mean else "bold red")
    for problem in ruling.problems:
        say(f"{problem.message} ({problem.code})")
