"""spaCy's findings as plain values, which outlive its memory zone."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class ParsedWord:
    """One word of a parse. `head` indexes the word that it depends on."""

    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    head: int


class TaggedWord(NamedTuple):
    """The model's opinion of one word. `verb_probability` is that of a past or present verb."""

    tag: str
    dep: str
    head: int
    verb_probability: float
