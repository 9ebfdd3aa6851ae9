"""The notation of training lines (see training/README.md), and the words that it stands for."""

import re
from dataclasses import dataclass, field

from judge.english import tokenise

SERIES, OPENING, CUT, FRAGMENT, JUMBLE = "|^/*!"
_LABELS = {
    "s": "spelling",
    "w": "wrong_word",
    "g": "apostrophe",
    "a": "agreement",
    "t": "tense",
    "v": "verb_form",
    "n": "noun_number",
    "p": "pronoun",
    "x": "extra_word",
    "o": "word_order",
    "d": "double_negative",
    "c": "comparative",
    "m": "missing_word",
}
_GAPS = {SERIES: "series_comma", OPENING: "opening_comma", CUT: "run_on"}
_FAULT = re.compile(r"\[([^\[\]>]*)>([^\[\]:]*):([a-z])\]")
_PARTS = re.compile(r"(\[[^\[\]]*\]|[|^/](?= ))")


@dataclass(slots=True)
class Written:
    """A word or a mark, with all that the encoder should say of it."""

    text: str
    label: str = "right"
    meant: str = ""
    gap: str = "right"
    missing: str = ""
    needs_capital: bool = False
    # For a comma: the label of the gap that it would leave.
    parts: str = ""
    tag: str = ""


@dataclass(slots=True)
class Example:
    """`label` is None where a fault leaves it open whether the sentence is whole."""

    words: list[Written] = field(default_factory=list)
    label: str | None = "whole"


def mended(line: str) -> str:
    """The line with each marked fault put right."""
    return " ".join(_FAULT.sub(r"\2", line).split())


def as_written(line: str) -> str:
    """The line with its faults, and with none of the notation."""
    plain = re.sub(r"[|^/](?= )", "", _FAULT.sub(r"\1", line.lstrip(FRAGMENT + JUMBLE)))
    return " ".join(plain.split())


def read(line: str) -> Example:
    example = Example(label={FRAGMENT: "fragment", JUMBLE: "jumble"}.get(line[0], "whole"))
    missing = ""
    for part in _PARTS.split(line.lstrip(FRAGMENT + JUMBLE)):
        if part in _GAPS:
            example.words.append(Written(",", parts=_GAPS[part]))
            continue
        fault = _FAULT.fullmatch(part)
        words = _faulty(*fault.groups()) if fault else _plain(part)
        if words and missing:
            words[0].gap, words[0].missing = "missing_word", missing
        missing = fault[2] if fault and not words else "" if words else missing
        example.words += words
    return example


def _plain(text: str) -> list[Written]:
    return [Written(token.text) for token in tokenise(text)]


def _faulty(written: str, meant: str, code: str) -> list[Written]:
    words, label = _plain(written), _LABELS.get(code, "wrong_word")
    if label == "spelling" and len(words) == 2 and " " not in meant:
        words[0].label = "split"
        return words
    kept = set() if label == "word_order" else set(meant.split())
    for word in [word for word in words if word.text not in kept] or words:
        word.label = "wrong_word" if label == "missing_word" else label
    if words and words[0].label not in ("right", "word_order", "extra_word"):
        words[0].meant = meant
    return words
