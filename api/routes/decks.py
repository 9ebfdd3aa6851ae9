"""The decks that this service holds."""

from dataclasses import dataclass

from fastapi import HTTPException, Request

from api.cards import shelf_of
from api.routing import example, job_router
from judge.cards.deck import Deck

router = job_router("decks")

_ABOUT = {"name": "pets", "title": "Our pets", "game": "sentences"}
_CARD = {"id": "a-cat", "text": "a cat", "type": "noun", "count": 1}


@dataclass(frozen=True)
class DeckSummary:
    """`size` counts the cards, copies included."""

    name: str
    title: str
    game: str
    size: int


@dataclass(frozen=True)
class DeckList:
    decks: tuple[DeckSummary, ...]


@router.get("/v1/decks", openapi_extra=example(answer={"decks": [{**_ABOUT, "size": 40}]}))
async def list_decks(request: Request) -> DeckList:
    """List the decks that a request may name."""
    decks = shelf_of(request).values()
    return DeckList(tuple(DeckSummary(d.name, d.title, d.game, d.size) for d in decks))


@router.get(
    "/v1/decks/{name}",
    openapi_extra=example(answer={"format": 1, **_ABOUT, "words": [], "cards": [_CARD]}),
)
async def get_deck(name: str, request: Request) -> Deck:
    """Get a deck with all its cards, in the form of a deck file."""
    shelf = shelf_of(request)
    if name not in shelf:
        raise HTTPException(404, f"No deck has that name. The decks are {', '.join(shelf)}.")
    return shelf[name]
