"""The cards that a game is played with, as its state holds them.

They are one text, a line for each printed card with tabs between its fields. It comes back with
every move, and a text is quick to send and to recognise. Each copy is known by its place.
"""

from functools import lru_cache

import orjson

from judge import limits
from judge.decks import Deck, DeckCard, read_card
from judge.errors import InputError, LimitError
from judge.games.saved import require

Pack = tuple[DeckCard, ...]

_FIELDS = ("type", "text", "id", "count", "action", "token", "number", "needs_object")
_YES_OR_NO = {"True": True, "False": False}
# The rest of a request's limit is for the piles, the last sentence and the move.
_MOST_BYTES = limits.JSON_BYTES * 3 // 4


def write_pack(deck: Deck) -> str:
    rows = ([getattr(card, field) for field in _FIELDS] for card in deck.cards)
    text = "\n".join(
        "\t".join("" if value is None else str(value) for value in row).rstrip("\t") for row in rows
    )
    if len(orjson.dumps(text)) > _MOST_BYTES:
        raise LimitError(
            f"Should have at most {_MOST_BYTES:,} bytes of cards, so that its saved game can be "
            "sent back.",
            "deck",
        )
    return text


@lru_cache(maxsize=32)
def read_pack(text: str) -> Pack:
    pack: list[DeckCard] = []
    for line in text.split("\n", limits.CARDS_IN_DECK):
        card = _read_line(line)
        require(len(pack) + card.count <= limits.CARDS_IN_DECK, "deck", "it has too many cards")
        hunts = card.type == "exclamation" or card.action == "treasure_hunt"
        require(card.token or not hunts, "deck", "a card has lost its token")
        pack += [card] * card.count
    return tuple(pack)


def _read_line(line: str) -> DeckCard:
    row = {field: value for field, value in zip(_FIELDS, line.split("\t"), strict=False) if value}
    try:
        count, needs_object = int(row["count"]), row.get("needs_object", "")
        return read_card(
            {
                **row,
                "count": count,
                "needs_object": _YES_OR_NO.get(needs_object, needs_object or None),
            }
        )
    except (KeyError, ValueError):
        raise InputError(
            "This saved game is damaged: a card is unreadable.", "state.deck"
        ) from None
