"""Cards and decks as requests carry them. They are dicts, which pydantic makes fastest."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import BeforeValidator, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from api.work import briefly_off_loop
from judge import limits
from judge.decks import CardType, Deck, Number, PictureDeck, Shelf, find_deck

# A game may keep fields of its own on its cards, such as a colour.
_OPEN = ConfigDict(strict=True, extra="ignore")

CardText = Annotated[str, Field(max_length=limits.CARD_CHARACTERS)]


@with_config(_OPEN)
class PlayedCard(TypedDict, total=False):
    """A card by its `text` and `type`, or by its `id` in the deck. A blank needs no text."""

    text: CardText | None
    type: CardType | None
    id: CardText | None
    number: Number | None
    needs_object: bool | None


Cards = Annotated[
    list[Annotated[PlayedCard | CardText, Field(union_mode="left_to_right")]],
    Field(max_length=limits.CARDS_IN_PLAY),
]
Manners = Annotated[bool, Field(description="Refuse rude words and web addresses.")]
# A whole deck is described by its model, but held to it later, so that a large one can be
# validated off the event loop.
DeckField = Annotated[
    str | dict[str, Any] | None,
    BeforeValidator(lambda deck: deck, json_schema_input_type=str | Deck | None),
    Field(description="A served deck's name, or a whole deck."),
]
PictureDeckField = Annotated[
    str | dict[str, Any] | None,
    BeforeValidator(lambda deck: deck, json_schema_input_type=str | PictureDeck | None),
    Field(description="A served picture deck's name, or a whole one, in which `picture` is an id."),
]
GameDeckField = Annotated[
    str | dict[str, Any] | None,
    BeforeValidator(lambda deck: deck, json_schema_input_type=str | Deck | PictureDeck | None),
    Field(description="A served deck's name, or a whole deck, of the game that is played."),
]


def shelf_of(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


async def requested_deck(deck: str | dict[str, Any] | None, request: Request) -> Deck | None:
    if deck is None:
        return None
    if isinstance(deck, str):
        return find_deck(deck, shelf_of(request))
    return await briefly_off_loop(find_deck, deck)
