"""Which types of card a blank can stand for in its place."""

from functools import lru_cache

from judge.decks import CardType
from judge.plays import automaton
from judge.plays.automaton import Shape, States
from judge.plays.classifier import BLANK

_TYPES: tuple[CardType, ...] = ("noun", "verb", "fragment", "connector")


@lru_cache(maxsize=256)
def _by_type(shape: Shape) -> dict[CardType, Shape]:
    return {
        card_type: Shape.of(
            {reading: 0 for reading, _ in shape.readings if reading.card_type == card_type}
        )
        for card_type in _TYPES
    }


STAND_INS = _by_type(BLANK.shape)


@lru_cache(maxsize=4096)
def stands_for(reached: States, shape: Shape, finishing: States) -> tuple[CardType, ...]:
    """The types of a blank's readings that lead from the cards before it to those after."""
    parts = _by_type(shape).items()
    return tuple(
        card_type for card_type, part in parts if automaton.states_after(reached, part) & finishing
    )
