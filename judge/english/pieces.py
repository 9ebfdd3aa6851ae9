"""Cutting words into the pieces that the encoder has vectors for (byte-pair encoding)."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tokenizers import CompiledTokenizer, Tokenizer

from corpora import ROOT

FOLDER = ROOT / "english" / "encoder"
START, END = 0, 2
# A long address or a row of emoji says no more than its first few pieces.
_MOST_PIECES = 6
_CLOSES = ".,!?;:)…"


class Pieces(NamedTuple):
    """A sentence's pieces, from START to END, and the place of each word's first."""

    ids: list[int]
    firsts: list[int]


@cache
def _tokenizer() -> CompiledTokenizer:
    return Tokenizer.from_file(str(FOLDER / "pieces.json")).compile()


def word_pieces(word: str, *, spaced: bool = True) -> list[int]:
    """The pieces of one word. In this encoding the space before a word is part of it."""
    ids: list[int] = _tokenizer().encode(" " * spaced + word, add_special_tokens=False).ids
    return ids[:_MOST_PIECES]


def sentence_pieces(words: Sequence[str]) -> Pieces:
    """The words are spaced as a printer would, so a writer's stray spaces change nothing.

    An empty word is left out, and is given the place of START.
    """
    ids, firsts = [START], []
    quoting = False
    for word in words:
        if not word:
            firsts.append(0)
            continue
        closes = word[0] in _CLOSES or (word == '"' and quoting)
        firsts.append(len(ids))
        ids += word_pieces(word, spaced=not closes)
        quoting ^= word == '"'
    return Pieces([*ids, END], firsts)
