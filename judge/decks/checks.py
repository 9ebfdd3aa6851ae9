"""Checking one card's fields, whether it comes in a play or in a deck."""

from typing import get_args

from judge import limits
from judge.decks.card import Card, CardType, Number
from judge.errors import InputError
from judge.text import check_choice, clean_text, quoted

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
NUMBERS: tuple[Number, ...] = get_args(Number)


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
