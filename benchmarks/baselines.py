"""The endpoints that the service is measured against."""

from fastapi import FastAPI
from pydantic import BaseModel

from api import app as service
from api import fast_path
from judge.english.nlp import pipeline

app = FastAPI()


class Card(BaseModel):
    text: str = "someone"


class Play(BaseModel):
    cards: list[Card]


@app.post("/empty")
async def empty() -> dict[str, bool]:
    """Reads nothing and validates nothing, but goes through all of stock FastAPI."""
    return {"ok": True}


@app.post("/spacy")
async def parse(play: Play) -> dict[str, bool]:
    """The obvious judge: one parse of the joined cards."""
    words = pipeline()(" ".join(card.text for card in play.cards))
    return {"ok": any(word.dep_ == "nsubj" for word in words)}


class _Unread:
    @staticmethod
    def read(_: bytes) -> None:
        return None


async def _nothing(*_: object) -> dict[str, bool]:
    return {"ok": True}


def create_app() -> FastAPI:
    """The service with an empty route on the rulings' own short path, which is quicker."""
    fast_path._RULINGS["/empty"] = (_nothing, _Unread)
    return service.create_app()
