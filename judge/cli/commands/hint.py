"""`judge hint`"""

from typing import Annotated

import typer

import judge
from judge.cli.cards import CardsArgument, DeckOption, OxfordOption, typed_card
from judge.cli.output import (
    FormatOption,
    answer,
    say,
)


def hint(
    cards: CardsArgument,
    deck: DeckOption = None,
    limit: Annotated[int, typer.Option(help="How many plays to show.")] = 3,
    oxford_comma: OxfordOption = True,
    output: FormatOption = "text",
) -> None:
    """Find the longest sentences in a hand."""
    hints = judge.hint_sentence(
        [typed_card(card) for card in cards],
        deck=judge.load_deck(deck) if deck else None,
        limit=limit,
        oxford_comma=oxford_comma,
    )
    answer(hints, output, _show)


def _show(hints: "judge.SentenceHints") -> None:
    for play in hints.plays:
        places = " ".join(str(index + 1) for index in play.order)
        say(f"{play.sentence} ({play.points} points: cards {places})")
    if not hints.exhaustive:
        say("The hand is too big to search to the end, so a longer play may exist.", "yellow")
    elif not hints.plays:
        say("These cards make no sentence.")
