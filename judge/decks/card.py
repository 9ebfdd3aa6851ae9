"""A card of the sentence game."""

from dataclasses import dataclass
from typing import Literal

CardType = Literal["noun", "verb", "fragment", "connector", "blank", "exclamation", "action"]
Number = Literal["singular", "plural"]
Action = Literal["take_2", "take_3", "pass_left", "steal_2", "trade_all", "treasure_hunt"]


@dataclass(frozen=True)
class Card:
    """A card as it is played.

    Without a `type` the judge works one out. Only a blank may have no `text`.
    `number` and `needs_object` overrule the judge's own reading.
    """

    text: str | None = None
    type: CardType | None = None
    number: Number | None = None
    needs_object: bool | None = None

    def __hash__(self) -> int:
        return hash(self.text)  # Quicker than all four fields, and cards are looked up often.
