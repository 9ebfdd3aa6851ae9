"""A deck of the syllable game, with someone's own pictures: its fields, limits and rules."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from judge import limits
from judge.decks.fields import DeckFile, Default, Limit, Part, RuleError, Text, Word, taken_id
from judge.errors import InputError
from judge.languages import Language
from judge.text import quoted

PICTURES = Limit(limits.CARDS_IN_DECK, "pictures")
WORDS = Limit(100_000, "words")
PICTURE_WORDS = Limit(limits.LIST_ITEMS, "words a picture")

_BETWEEN_WORDS = r"\s,;/+&"


def _one_word(word: str) -> str:
    if not word:
        advice = "Write one thing that the picture shows."
        raise RuleError("no_text", None, "There is no word here.", advice)
    if re.search(f"[{_BETWEEN_WORDS}]", word):
        fault = f"“{word}” is more than one word, so a player may not say it."
        raise RuleError("not_one_word", None, fault, "List each word by itself.")
    if not any(map(str.isalpha, word)):
        raise RuleError("bad_value", None, f"“{word}” has no letters.", "Spell it out.")
    return word


def _named(name: str) -> str:
    if not name:
        raise RuleError("no_picture", None, "No picture is named here.", "Give it an id.")
    return name


def word_object(given: object) -> object:
    """A plain string in a picture's list is an English word."""
    return {"word": given} if isinstance(given, str) else given


OneWord = Annotated[
    Word,
    AfterValidator(_one_word),
    Field(json_schema_extra={"pattern": rf"^\s*[^{_BETWEEN_WORDS}]+\s*$"}),
]
OptionalText = Annotated[
    Text | None, AfterValidator(lambda text: text or None), Field(default=None)
]


@dataclass(frozen=True)
class PictureWord(Part):
    """`split`, as in "me-chan-ic", overrules the judge's own count of the syllables."""

    word: OneWord
    language: Annotated[Language, Default("en")] = "en"
    split: OptionalText = None

    @model_validator(mode="after")
    def _spelt_by_split(self) -> "PictureWord":
        if error := self.split_error():
            raise error
        return self

    def split_error(self) -> RuleError | None:
        if not self.split or self.syllables:
            return None
        fault = f"The split “{self.split}” does not spell “{self.word}”."
        advice = "Write the word with a hyphen between its syllables, as in me-chan-ic."
        return RuleError("bad_split", "split", fault, advice)

    @property
    def syllables(self) -> tuple[str, ...]:
        """The word's own letters, cut as `split` cuts them. Empty if no split spells the word."""
        found, at = [], 0
        for part in re.findall(r"[^-·•|/\s]+", self.split or ""):
            piece = re.compile(f"{re.escape(part)}-*", re.IGNORECASE).match(self.word, at)
            if not piece:
                return ()
            found.append(piece[0])
            at = piece.end()
        return tuple(found) if at == len(self.word) else ()


ListedWord = Annotated[
    PictureWord, BeforeValidator(word_object, json_schema_input_type=OneWord | PictureWord)
]


@dataclass(frozen=True)
class PictureCard(Part):
    """`area` is the stack that it lies on. `image` is the path of its art, from the deck's folder.

    Among its `words`, a plain string is an English word.
    """

    id: Annotated[Text, AfterValidator(_named), Field(json_schema_extra={"pattern": r"\S"})]
    area: Annotated[OptionalText, AfterValidator(lambda area: area and area.lower())]
    image: OptionalText
    words: Annotated[
        tuple[ListedWord, ...], Field(min_length=1, max_length=PICTURE_WORDS.most, fail_fast=True)
    ]

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(dict.fromkeys(word.language for word in self.words))


@dataclass(frozen=True)
class PictureDeck(DeckFile):
    """A picture deck, with the fields of its file."""

    game: Annotated[Literal["syllables"], Default("syllables")]
    pictures: Annotated[
        tuple[PictureCard, ...], Field(min_length=1, max_length=PICTURES.most, fail_fast=True)
    ]

    @model_validator(mode="after")
    def _check_pictures(self) -> "PictureDeck":
        WORDS.check(sum(len(picture.words) for picture in self.pictures), "pictures")
        seen: dict[str, int] = {}
        for at, picture in enumerate(self.pictures):
            if (first := seen.setdefault(picture.id.casefold(), at)) != at:
                raise taken_id(picture.id, f"pictures[{first}]", f"pictures[{at}].id")
        return self

    @property
    def size(self) -> int:
        return len(self.pictures)

    @cached_property
    def languages(self) -> tuple[Language, ...]:
        return tuple(dict.fromkeys(each for card in self.pictures for each in card.languages))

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
