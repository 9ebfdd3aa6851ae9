"""What a valid row of cards is like, whatever its words: each card's reading, role and comma."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from judge.plays import automaton
from judge.plays.automaton import Choice, Shape

# A deck has a few dozen shapes, so short rows of them recur though their words do not.
_SHORT_ROW = 10


class Outline(NamedTuple):
    path: Sequence[Choice]
    roles: Sequence[str]
    has_commas: bool


def outline(shapes: tuple[Shape, ...]) -> Outline | None:
    """The natural way to read a row, or None if it is no sentence."""
    return sentence_outline(shapes) if automaton.is_sentence(shapes) else None


def sentence_outline(shapes: tuple[Shape, ...]) -> Outline:
    """The same for a row that is known to be a sentence."""
    return (_remembered if len(shapes) <= _SHORT_ROW else _outline)(shapes)


def _outline(shapes: tuple[Shape, ...]) -> Outline:
    path = automaton.cheapest_path(shapes, automaton.finishing(shapes))
    return Outline(path, _roles(path), any(choice.comma for choice in path))


_remembered = lru_cache(maxsize=16_384)(_outline)


def _roles(path: Sequence[Choice]) -> list[str]:
    """In "Grumpy | Mimi" the first card opens the subject, and the second one is it."""
    roles = []
    awaited = "object"
    for reading, role, _ in path:
        modifies = reading.wants and reading.wants == reading.offers
        if reading.wants and role:
            awaited = role if modifies or reading.category.card_type == "noun" else "object"
        roles.append("modifier" if modifies else role or awaited)
    return roles
