"""The JSON Schema of a deck file, written from the models."""

import json

from pydantic import TypeAdapter

from judge.decks.deck import Deck
from judge.decks.picture_deck import PictureDeck


def deck_schema() -> str:
    """The text of corpora/schemas/deck.schema.json."""
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A sentence-judge deck file",
        "description": "A sentence deck or a picture deck. Null counts as absent, and other "
        "fields are ignored. `judge deck check` finds what a schema cannot.",
        **TypeAdapter(Deck | PictureDeck).json_schema(),
    }
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
