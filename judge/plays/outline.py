"""What a valid row of cards is like, whatever its words: each card's reading, role and comma."""

from collections.abc import Sequence
from functools import lru_cache

from judge.plays import automaton
from judge.plays.automaton import Choice, Shape

# A deck has a few dozen shapes, so short rows of them recur though their words do not.
_SHORT_ROW = 10


class Outline:
    """`breaks` indexes the cards that a comma may go before."""

    __slots__ = ("_roles", "breaks", "path")

    def __init__(self, shapes: tuple[Shape, ...]) -> None:
        self.path = automaton.cheapest_path(shapes)
        self.breaks = [at for at, choice in enumerate(self.path) if choice.comma]
        self._roles: Sequence[str] = ()

    @property
    def roles(self) -> Sequence[str]:
        """Worked out when first asked for, as a suggestion has no use for them."""
        if not self._roles:
            self._roles = _roles(self.path)
        return self._roles


_remembered = lru_cache(maxsize=16_384)(Outline)


def outline(shapes: tuple[Shape, ...]) -> Outline | None:
    """The natural way to read a row, or None if it is no sentence."""
    return sentence_outline(shapes) if automaton.is_sentence(shapes) else None


def sentence_outline(shapes: tuple[Shape, ...]) -> Outline:
    """The same for a row that is known to be a sentence."""
    return (_remembered if len(shapes) <= _SHORT_ROW else Outline)(shapes)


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
