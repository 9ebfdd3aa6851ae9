"""Cards and decks as requests carry them. They are dicts, which pydantic makes fastest."""

from typing import Annotated, Literal, Required

from fastapi import Request
from pydantic import AfterValidator, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from api.work import off_loop
from judge import limits
from judge.decks import Action, CardType, Deck, Number, Shelf, Token, check_format, find_deck
from judge.languages import Language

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


@with_config(_OPEN)
class OwnCard(TypedDict, total=False):
    """A card of the caller's own deck. A missing id is made from its words."""

    id: CardText | None
    text: CardText | None
    type: Required[CardType]
    count: Annotated[int, Field(ge=1, le=limits.CARDS_IN_DECK)] | None
    number: Number | None
    needs_object: bool | None
    action: Action | None
    token: Token | None


@with_config(_OPEN)
class OwnDeck(TypedDict, total=False):
    """The caller's own deck, as in a deck file."""

    format: Required[Annotated[int, AfterValidator(check_format), Field(examples=[1])]]
    game: Literal["sentences"] | None
    name: CardText | None
    title: CardText | None
    words: Annotated[list[str], Field(max_length=limits.CARDS_IN_DECK, fail_fast=True)] | None
    cards: Required[
        Annotated[list[OwnCard], Field(max_length=limits.CARDS_IN_DECK, fail_fast=True)]
    ]


@with_config(_OPEN)
class OwnWord(TypedDict, total=False):
    """A word for a picture. `split`, as in "me-chan-ic", overrules the judge's count."""

    word: Required[Annotated[str, Field(max_length=limits.WORD_CHARACTERS)]]
    language: Language | None
    split: CardText | None


@with_config(_OPEN)
class OwnPictureCard(TypedDict, total=False):
    """A picture of the caller's own deck. A plain string is an English word."""

    id: Required[CardText]
    area: CardText | None
    image: CardText | None
    words: Required[
        Annotated[list[OwnWord | str], Field(max_length=limits.LIST_ITEMS, fail_fast=True)]
    ]


@with_config(_OPEN)
class OwnPictureDeck(TypedDict, total=False):
    """The caller's own picture deck, as in a deck file."""

    format: Required[Annotated[int, AfterValidator(check_format), Field(examples=[1])]]
    game: Literal["syllables"] | None
    name: CardText | None
    title: CardText | None
    pictures: Required[
        Annotated[list[OwnPictureCard], Field(max_length=limits.CARDS_IN_DECK, fail_fast=True)]
    ]


Cards = Annotated[
    list[Annotated[PlayedCard | CardText, Field(union_mode="left_to_right")]],
    Field(max_length=limits.CARDS_IN_PLAY),
]
DeckField = Annotated[
    str | OwnDeck | None, Field(description="A served deck's name, or a whole deck.")
]
PictureDeckField = Annotated[
    str | OwnPictureDeck | None,
    Field(description="A served picture deck's name, or a whole one, in which `picture` is an id."),
]


def shelf_of(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


async def requested_deck(deck: str | OwnDeck, request: Request) -> Deck:
    if isinstance(deck, str):
        return find_deck(deck, shelf_of(request))
    return await off_loop(find_deck, deck)
