from typing import get_args

import pytest

from evaluation.plays import HELD_OUT, TUNED
from evaluation.sets import read_rows
from judge import Card
from judge.decks.card import CardType

TYPES = {kind[0]: kind for kind in reversed(get_args(CardType))}


@pytest.fixture(scope="session")
def labelled():
    """Model-labelled plays."""
    return read_rows(*TUNED, HELD_OUT)


@pytest.fixture(scope="session")
def pool(labelled):
    """Every card of the labelled plays, as often as it comes up, and some without their type."""
    cards = [Card(**card) for row in labelled for card in row["cards"]]
    return cards + [Card(card.text) for card in cards[::4] if card.text]


@pytest.fixture(scope="session")
def play():
    """Reads "Pip/n | sneezed | _": a typed card, a plain string and an empty blank."""

    def card(text):
        if text == "_":
            return Card(type="blank")
        return Card(text[:-2], TYPES[text[-1]]) if text[-2:-1] == "/" else Card(text)

    return lambda line: [card(text) for text in line.split(" | ")]
