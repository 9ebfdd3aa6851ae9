"""A card as it is played. Every ruling checks its cards, so this needs no pydantic."""

from dataclasses import dataclass
from typing import Literal, get_args

from judge import limits
from judge.errors import InputError
from judge.text import check_choice, clean_text, quoted

CardType = Literal[
    "noun",
    "verb",
    "fragment",
    "connector",
    "blank",
    "exclamation",
    "action",
    "determiner",
    "adjective",
    "adverb",
    "pronoun",
    "preposition",
    "word",
]
Number = Literal["singular", "plural"]
Action = Literal["take_2", "take_3", "pass_left", "steal_2", "trade_all", "treasure_hunt"]

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
# The types of sight-word and sentence-building sets. The judge works out the class of a "word".
WORD_TYPES = CARD_TYPES[CARD_TYPES.index("determiner") :]
NUMBERS: tuple[Number, ...] = get_args(Number)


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


def check_card(text: object, card_type: object, number: object, needs_object: object) -> Card:
    """Make a card from a caller's values, any of which may be None."""
    kind = None if card_type is None else check_choice(card_type, "type", CARD_TYPES)
    words = "" if text is None else clean_text(text, "text", limits.CARD_CHARACTERS)
    if words and kind in (None, "blank") and not words.strip("_ "):
        words, kind = "", "blank"
    if not words and kind != "blank":
        raise InputError("Should hold some words. Only a blank may have none.", "text")
    if needs_object is not None and not isinstance(needs_object, bool):
        raise InputError(f"Should be true or false, not {quoted(needs_object)}.", "needs_object")
    checked_number = None if number is None else check_choice(number, "number", NUMBERS)
    return Card(words or None, kind, checked_number, needs_object)
