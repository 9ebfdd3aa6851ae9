"""Cutting a list of sentences into batches that a model can take at once."""

from collections.abc import Iterator, Sequence, Sized
from typing import TypeVar

Words = TypeVar("Words", bound=Sized)


def batches(sentences: Sequence[Words], words: int) -> Iterator[Sequence[Words]]:
    """Each batch ends with the sentence that brings it to this many words."""
    start = count = 0
    for end, sentence in enumerate(sentences, 1):
        count += len(sentence)
        if count >= words or end == len(sentences):
            yield sentences[start:end]
            start, count = end, 0
