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


class FaultProbabilities(NamedTuple):
    """How likely the network finds each fault at a word, from 0 to 1."""

    series: float = 0.0  # a list's comma is missing after it
    opening: float = 0.0  # so is the comma that ends an opening
    run_on: float = 0.0  # one sentence ends with it, and another follows
    clash: float = 0.0  # it is a verb that does not match its subject
    fragment: float = 0.0  # the whole sentence is one
