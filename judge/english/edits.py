"""A change that the proofreader asks for, and the hint that tells a child about it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp

from judge.english.pieces import FOLDER

_MOST_SUGGESTIONS = 3
_WORTH_SUGGESTING = 0.04
# For each code: the hint with a suggestion, and the hint without one.
_HINTS = {
    "spelling": (
        "Check the spelling of “{old}”: did you mean “{new}”?",
        "Check the spelling of “{old}”.",
    ),
    "wrong_word": (
        "“{old}” does not fit here: did you mean “{new}”?",
        "Check that “{old}” is the word that you mean.",
    ),
    "apostrophe": (
        "An apostrophe shows who owns something, so try “{new}” for “{old}”.",
        "Check whether “{old}” needs an apostrophe.",
    ),
    "agreement": (
        "“{old}” does not go with who or what does it, so try “{new}”.",
        "“{old}” does not go with who or what does it.",
    ),
    "tense": (
        "Think about when this happens, and try “{new}” for “{old}”.",
        "Think about when this happens, and check “{old}”.",
    ),
    "verb_form": ("We say “{new}” here, not “{old}”.", "Say “{old}” aloud, and check its ending."),
    "noun_number": (
        "Is it one, or more than one? Try “{new}” for “{old}”.",
        "Is it one, or more than one? Check “{old}”.",
    ),
    "pronoun": ("We say “{new}” here, not “{old}”.", "Check that “{old}” is the right word here."),
    "missing_word": (
        "A small word is missing before “{old}”, so try “{new}”.",
        "A small word is missing before “{old}”.",
    ),
    "extra_word": ("You do not need “{old}” here, so take it out.",) * 2,
    "repeated_word": ("You wrote “{old}” twice, so take one out.",) * 2,
    "word_order": (
        "These words are in a muddle, so try “{new}”.",
        "Read “{old}” aloud, and check the order of the words.",
    ),
    "double_negative": (
        "You have already said “not”, so try “{new}” for “{old}”.",
        "You have already said “not”, so change “{old}”.",
    ),
    "comparative": (
        "To compare things we say “{new}”, not “{old}”.",
        "Check how you compare things in “{old}”.",
    ),
    "capital": ("“{old}” is a name, so it starts with a capital letter.",) * 2,
}


@dataclass(frozen=True, slots=True)
class Edit:
    """A fault at `text[start:end]`, whose `words` are quoted in the hint.

    Each of `suggestions` replaces the span. `fix` is the first of them, if it is safe.
    """

    code: str
    start: int
    end: int
    words: str
    probability: float
    suggestions: tuple[str, ...] = ()
    fix: str | None = None

    @property
    def hint(self) -> str:
        new = self.suggestions[0].strip() if self.suggestions else ""
        return _HINTS[self.code][not self.suggestions].format(old=self.words, new=new)


@cache
def thresholds() -> dict[str, float]:
    """The probability at which each label is believed, as set by training/thresholds.py."""
    found: dict[str, float] = json.loads((FOLDER / "thresholds.json").read_text("utf-8"))
    return found


def ranked(scores: Sequence[tuple[float, str]]) -> tuple[tuple[str, ...], float]:
    """The best few of some words scored in log odds, and the probability of the first."""
    if not scores:
        return (), 0
    best = sorted(scores, reverse=True)
    odds = [exp(score - best[0][0]) for score, _ in best]
    words = (word for (_, word), odd in zip(best, odds, strict=True) if odd >= _WORTH_SUGGESTING)
    return tuple(words)[:_MOST_SUGGESTIONS], 1 / sum(odds)


def cased_like(written: str, word: str) -> str:
    """A replacement with the capitals and the apostrophe of the word that it replaces."""
    if "’" in written:
        word = word.replace("'", "’")
    if len(written) > 1 and written.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if written[0].isupper() and written != "I" else word
