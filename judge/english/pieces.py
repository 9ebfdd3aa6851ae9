"""Cutting words into the pieces that the encoder has vectors for (byte-pair encoding)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tokenizers import CompiledTokenizer, Tokenizer

from corpora import ROOT
from judge.english.spelling import is_lower_case_word
from judge.errors import ModelError

FOLDER = ROOT / "english" / "encoder"
START, END, MASK = 0, 2, 50264
# The most pieces that the encoder reads at once.
REACH = 128
# In place of a word, this asks which word the rest of the sentence calls for.
HIDDEN = "\0"
# A long address or a row of emoji says no more than its first few pieces.
MOST_PIECES = 6
_CLOSES = ".,!?;:)…"


class Pieces(NamedTuple):
    """A sentence's pieces, from START to END, and the place of each word's first."""

    ids: list[int]
    firsts: list[int]


@contextmanager
def shipped(name: str) -> Iterator[Path]:
    """One of the encoder's files, to be read within the block."""
    try:
        yield FOLDER / name
    except Exception as error:  # each file has a reader with errors of its own
        message = f"The judge's own {name} is missing or damaged: install sentence-judge again."
        raise ModelError(message) from error


@cache
def _tokenizer() -> CompiledTokenizer:
    with shipped("pieces.json") as path:
        return Tokenizer.from_file(str(path)).compile()


def _word_pieces(word: str, *, spaced: bool = True) -> list[int]:
    """The pieces of one word. In this encoding the space before a word is part of it."""
    if word == HIDDEN:
        return [MASK]
    ids: list[int] = _tokenizer().encode(" " * spaced + word, add_special_tokens=False).ids
    return ids[:MOST_PIECES]


@lru_cache(maxsize=32768)
def first_piece(word: str) -> tuple[int, bool]:
    """The piece by which the encoder names a meant word, and whether that is the whole of it."""
    first = word.partition(" ")[0].partition("'")[0] or word
    is_name = first == "I" or not is_lower_case_word(first.lower())
    pieces = _word_pieces(first if is_name else first.lower())
    return pieces[0], len(pieces) == 1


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
        ids += _word_pieces(word, spaced=not closes)
        quoting ^= word == '"'
    return Pieces([*ids, END], firsts)
