"""The endpoints that the service is measured against."""

from fastapi import FastAPI
from pydantic import BaseModel

from judge.english.nlp import pipeline

app = FastAPI()


class Card(BaseModel):
    text: str = "someone"


class Play(BaseModel):
    cards: list[Card]


@app.post("/empty")
async def empty() -> dict[str, bool]:
    """Reads nothing and validates nothing."""
    return {"ok": True}


@app.post("/spacy")
async def parse(play: Play) -> dict[str, bool]:
    """The obvious judge: one parse of the joined cards."""
    words = pipeline()(" ".join(card.text for card in play.cards))
    return {"ok": any(word.dep_ == "nsubj" for word in words)}
