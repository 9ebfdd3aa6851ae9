"""Cards as they are typed on the command line."""

from typing import Annotated

import typer

from judge.decks import CARD_TYPES

CardsArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="CARD...",
        help="A card's words, with its type if you like: Pip, 'verb:blasted off'. "
        "_ is an empty blank, 'blank:my cat' a blank with words, and id:ID a card of the deck.",
    ),
]
DeckOption = Annotated[
    str | None, typer.Option(help="The deck that ids name: a built-in deck, or a deck file.")
]
OxfordOption = Annotated[
    bool, typer.Option("--oxford-comma/--no-oxford-comma", help="Write 'a, b, and c'.")
]


def typed_card(argument: str) -> dict[str, str]:
    prefix, colon, rest = argument.partition(":")
    if colon and prefix == "id":
        return {"id": rest}
    if colon and prefix in CARD_TYPES:
        return {"type": prefix, "text": rest}
    return {"text": argument}
