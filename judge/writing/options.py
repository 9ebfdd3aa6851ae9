"""A teacher's choices about what to check."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from judge import limits
from judge.errors import InputError, LimitError
from judge.text import check_choice, clean_text, quoted

Offsets = Literal["codepoints", "utf16"]

# Each in the order in which its problems help a child most.
ERRORS = (
    *("no_verb", "no_subject", "incomplete", "run_on", "comma_splice", "agreement", "verb_form"),
    *("tense", "noun_number", "pronoun", "missing_word", "extra_word", "word_order"),
    *("double_negative", "comparative"),
)
WARNINGS = (
    *("series_comma", "opening_comma", "capital", "end_mark", "repeated_word", "article"),
    *("spelling", "wrong_word", "apostrophe", "speech_marks"),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """`ignore` switches checks off, `require` makes warnings errors, `words` allows spellings."""

    ignore: Collection[str] = ()
    require: Collection[str] = ()
    words: Collection[str] = ()
    oxford_comma: bool = True
    offsets: Offsets = "codepoints"

    def __post_init__(self) -> None:
        for name in ("ignore", "require"):
            codes = (check_choice(code, at, ERRORS + WARNINGS) for at, code in self._items(name))
            object.__setattr__(self, name, tuple(dict.fromkeys(codes)))
        if both := [code for code in self.require if code in self.ignore]:
            raise InputError(f"Cannot hold {both[0]}, which is also in ignore.", "require")
        words = (clean_text(word, at, limits.WORD_CHARACTERS) for at, word in self._items("words"))
        object.__setattr__(self, "words", tuple(dict.fromkeys(filter(None, words))))
        if not isinstance(self.oxford_comma, bool):
            message = f"Should be true or false, not {quoted(self.oxford_comma)}."
            raise InputError(message, "oxford_comma")
        check_choice(self.offsets, "offsets", get_args(Offsets))

    def _items(self, name: str) -> Iterator[tuple[str, object]]:
        return list_items(getattr(self, name), name)


def list_items(items: object, field: str) -> Iterator[tuple[str, object]]:
    """Each item of a caller's list, with the name of its field."""
    if isinstance(items, str | bytes | dict) or not isinstance(items, Collection):
        raise InputError(f"Should be a list, not {quoted(items)}.", field)
    if len(items) > limits.LIST_ITEMS:
        message = f"Should have at most {limits.LIST_ITEMS:,} items, not {len(items):,}."
        raise LimitError(message, field)
    return ((f"{field}[{index}]", item) for index, item in enumerate(items))
