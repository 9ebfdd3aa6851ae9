"""Someone's own pictures: the stacks that they lie on, and their words as a state holds them.

The words are one text, which is quick to send and to recognise. Its first line is the deck's name.
Each other line is a picture's id and its words, between tabs. A word's split follows a space.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import orjson

from judge import limits
from judge.decks import PictureCard, PictureDeck
from judge.errors import InputError, LimitError
from judge.games.saved import require
from judge.games.syllables.board import AREAS, Area
from judge.languages import Language, folded
from judge.pictures import Picture, deck_picture
from judge.text import check_choice, check_text

# The stacks hold each id again, and the rest of a request's limit is for events and the move.
_MOST_BYTES = limits.JSON_BYTES * 3 // 8


class Pack(NamedTuple):
    name: str
    pictures: Mapping[str, Picture]


def stack_pictures(pictures: Iterable[PictureCard]) -> dict[Area, list[PictureCard]]:
    """Share pictures among the board's areas. A stack is empty only if there are too few."""
    groups: dict[str | None, list[PictureCard]] = {}
    for picture in pictures:
        groups.setdefault(picture.area, []).append(picture)
    stacks = {area: groups.pop(area, []) for area in AREAS}
    loose = [[picture] for picture in groups.pop(None, [])]
    for group in (*groups.values(), *loose):
        min(stacks.values(), key=len).extend(group)
    for stack in stacks.values():
        if not stack:
            largest = max(stacks.values(), key=len)
            kept = (len(largest) + 1) // 2
            stack.extend(largest[kept:])
            del largest[kept:]
    return stacks


def write_pack(deck: PictureDeck, language: Language) -> tuple[str, dict[Area, list[str]]]:
    """The text and the stacks of the pictures that have words in a language."""
    check_choice(language, "language", deck.languages)
    cards = [card for card in deck.pictures if language in card.languages]
    lines = (_line(card.id, deck_picture(deck, card.id, language=language)) for card in cards)
    text = "\n".join([deck.name, *lines])
    if len(orjson.dumps(text)) > _MOST_BYTES:
        raise LimitError(
            f"Should have at most {_MOST_BYTES:,} bytes of ids and words in one language, so that "
            "its saved game can be sent back.",
            "deck",
        )
    stacks = stack_pictures(cards).items()
    return text, {area: [card.id for card in stack or cards] for area, stack in stacks}


@lru_cache(maxsize=32)
def read_pack(text: str) -> Pack:
    name, *lines = text.split("\n")
    require(len(lines) <= limits.CARDS_IN_DECK, "deck", "it has too many pictures")
    try:
        return Pack(check_text(name, "deck", _MOST_BYTES), dict(map(_read_line, lines)))
    except InputError:
        message = "This saved game is damaged: a picture is unreadable."
        raise InputError(message, "state.deck") from None


def _line(picture_id: str, picture: Picture) -> str:
    words = (f"{word} {picture.splits.get(folded(word), '')}".rstrip() for word in picture.words)
    return "\t".join([picture_id, *words])


def _read_line(line: str) -> tuple[str, Picture]:
    picture_id, *fields = line.split("\t")
    words = [field.partition(" ") for field in fields]
    splits = {word: split for word, _, split in words if split}
    check_text(picture_id, "deck", _MOST_BYTES)
    return picture_id, Picture([word for word, _, _ in words], splits)
