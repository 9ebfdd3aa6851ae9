"""Finding the words of a long list that are a few edits from a given one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA


class Neighbours:
    """An edit brings in one letter at most, and takes out one, which rules out most words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = np.array(words, object)
        self._lengths = np.fromiter(map(len, words), np.int8)
        self._letters = _letters(words)

    def within(self, edits: int, word: str) -> list[str]:
        letters = _letters([word])
        may_be = (
            (np.abs(self._lengths - len(word)) <= edits)
            & (np.bitwise_count(self._letters & ~letters) <= edits)
            & (np.bitwise_count(~self._letters & letters) <= edits)
        )
        few = self._words[may_be].tolist()
        found = process.extract(word, few, scorer=OSA.distance, score_cutoff=edits, limit=None)
        return [near for near, _, _ in found]


def _letters(words: Sequence[str]) -> NDArray[np.uint32]:
    """A bit for each letter of each word. Letters that share a bit only let more words through."""
    codes = np.array(words).view(np.uint32).reshape(len(words), -1)
    bits: NDArray[np.uint32] = np.bitwise_or.reduce(1 << codes % 32, axis=1, where=codes > 0)
    return bits
