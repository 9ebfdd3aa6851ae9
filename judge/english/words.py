"""spaCy's findings as plain values, which outlive its memory zone."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ParsedWord:
    """One word of a parse. `head` indexes the word that it depends on."""

    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    head: int
