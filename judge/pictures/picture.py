"""A caller's own picture: the words for what it shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from judge import limits
from judge.errors import InputError, LimitError
from judge.languages import (
    folded,
)
from judge.text import clean_text, quoted


@dataclass(frozen=True)
class Picture:
    """`splits` fixes how a word is clapped on this card: {"fire": "fi-re"}."""

    words: Sequence[str]
    splits: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", _checked_words(self.words))
        object.__setattr__(self, "splits", _checked_splits(self.splits))


PictureLike = str | Picture | Mapping[str, object]


def check_picture(picture: object) -> str | Picture:
    """A built-in card's id, or the caller's own card."""
    if isinstance(picture, (str, Picture)):
        return picture
    if isinstance(picture, Mapping) and {"words"} <= picture.keys() <= {"words", "splits"}:
        return Picture(picture["words"], picture.get("splits") or {})
    raise InputError('Should be a picture\'s id, or {"words": [...]}.', "picture")


def _checked_words(words: object) -> tuple[str, ...]:
    if not isinstance(words, (list, tuple)):
        raise InputError(f"Should be a list of words, not {quoted(words)}.", "picture.words")
    if len(words) > limits.LIST_ITEMS:
        message = f"Should have at most {limits.LIST_ITEMS:,} words, not {len(words):,}."
        raise LimitError(message, "picture.words")
    cleaned = (
        word
        if isinstance(word, str) and word.isascii() and word.isalpha() and len(word) < 30
        else clean_text(word, f"picture.words[{index}]", limits.WORD_CHARACTERS)
        for index, word in enumerate(words)
    )
    if kept := tuple(filter(None, cleaned)):
        return kept
    raise InputError("Should have at least one word.", "picture.words")


def _checked_splits(splits: object) -> dict[str, str]:
    where = "picture.splits"
    if not isinstance(splits, Mapping):
        raise InputError('Should give words their splits, as in {"fire": "fi-re"}.', where)
    if len(splits) > limits.LIST_ITEMS:
        raise LimitError(f"Should have at most {limits.LIST_ITEMS:,} splits.", where)
    checked = {}
    for given, given_split in splits.items():
        word = folded(clean_text(given, where, limits.WORD_CHARACTERS))
        split = clean_text(given_split, where, 2 * limits.WORD_CHARACTERS)
        if folded(split).replace("-", "") != word.replace("-", "") or "" in split.split("-"):
            raise InputError(f"{quoted(split)} should spell {quoted(given)}.", where)
        checked[word] = split
    return checked
