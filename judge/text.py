"""Checks on the text and choices that callers send, shared by every job."""

import re
import reprlib
import unicodedata
from collections.abc import Collection, Iterable
from typing import TypeVar

from judge.errors import InputError, LimitError

Choice = TypeVar("Choice", bound=str)

# Controls other than tabs and line ends, the marks that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
# Word processors leave these behind. Joiners stay, because emoji need them.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def check_text(text: object, field: str, limit: int) -> str:
    """Return `text` unchanged if it is printable text of at most `limit` characters."""
    if not isinstance(text, str):
        raise InputError(f"Should be text, not {quoted(text)}.", field)
    if len(text) > limit:
        raise LimitError(f"Should have at most {limit:,} characters, not {len(text):,}.", field)
    if found := _UNPRINTABLE.search(text):
        kind = "lone surrogate" if unicodedata.category(found[0]) == "Cs" else "control character"
        raise InputError(f"Should be plain text, without the {kind} U+{ord(found[0]):04X}.", field)
    return text


def clean_text(text: object, field: str, limit: int) -> str:
    """Check `text`, and return it in NFC with single spaces. It may come out empty."""
    visible = _INVISIBLE.sub("", check_text(text, field, limit))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def check_choice(value: object, field: str, choices: Collection[Choice]) -> Choice:
    """Return the one of `choices` that `value` names."""
    for choice in choices:
        if choice == value:
            return choice
    raise InputError(f"Should be one of {', '.join(choices)}, not {quoted(value)}.", field)


def printable(text: str) -> str:
    """Make unchecked text, such as a file's name, safe for a terminal or for JSON."""
    return _UNPRINTABLE.sub("\ufffd", text)


def field_path(steps: Iterable[str | int]) -> str:
    """A place in unchecked data, as in `cards[2].text`."""
    parts = (f"[{step}]" if isinstance(step, int) else f".{step[:64]}" for step in steps)
    return printable("".join(parts).removeprefix("."))


def quoted(value: object) -> str:
    """A bad value as an error message shows it: escaped, and cut short."""
    return reprlib.repr(value)


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "5,000 cards"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
