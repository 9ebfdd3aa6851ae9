"""A deck of the syllable game: someone's own pictures, and the words for each."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from judge.errors import InputError
from judge.languages import Language
from judge.text import quoted

MOST_WORDS = 100_000


@dataclass(frozen=True)
class PictureWord:
    """`split`, as in "me-chan-ic", overrules the judge's own count of the syllables."""

    word: str
    language: Language = "en"
    split: str | None = None


@dataclass(frozen=True)
class PictureCard:
    """`image` is the path of its art, from the deck's folder. Only printing uses it."""

    id: str
    area: str | None
    image: str | None
    words: tuple[PictureWord, ...]


@dataclass(frozen=True)
class PictureDeck:
    """A picture deck, with the fields of its file."""

    format: int
    game: Literal["syllables"]
    name: str
    title: str
    pictures: tuple[PictureCard, ...]

    @property
    def size(self) -> int:
        return len(self.pictures)

    def picture(self, picture_id: object) -> PictureCard:
        if isinstance(picture_id, str) and picture_id.casefold() in self._by_id:
            return self._by_id[picture_id.casefold()]
        raise InputError(
            f"The deck {self.name!r} has no picture {quoted(picture_id)}. "
            f"Its ids are like {self.pictures[0].id!r}.",
            "picture",
        )

    @cached_property
    def _by_id(self) -> dict[str, PictureCard]:
        return {picture.id.casefold(): picture for picture in self.pictures}


def pieces(word: str, split: str) -> tuple[str, ...] | None:
    """The word's own letters, cut as `split` cuts them. None if it does not spell the word."""
    found, at = [], 0
    for part in re.findall(r"[^-·•|/\s]+", split):
        piece = re.compile(f"{re.escape(part)}-*", re.IGNORECASE).match(word, at)
        if not piece:
            return None
        found.append(piece[0])
        at = piece.end()
    return tuple(found) if at == len(word) else None
