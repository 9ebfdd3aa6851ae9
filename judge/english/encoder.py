"""Running the encoder, a small transformer. training/README.md is its model card.

It reads a sentence's words as they were written, and gives the probability of each label in
labels.py. It also gives each word a *meaning*: a vector that lies near the word that was meant.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from judge.english.labels import GAP_LABELS, SENTENCE_LABELS, SMALL_WORDS, WORD_LABELS
from judge.english.pieces import (
    END,
    MOST_PIECES,
    REACH,
    START,
    Pieces,
    first_piece,
    sentence_pieces,
    shipped,
)

Floats = NDArray[np.float32]

_CERTAIN = 50
_PIECES_AT_ONCE = 512


@dataclass(frozen=True, slots=True)
class Opinion:
    """The encoder's view of one sentence. Each array but `sentence` has a row for each word."""

    words: Floats
    gaps: Floats
    capitals: Floats
    missing: Floats
    meanings: Floats
    sentence: Floats

    def of_word(self, at: int, *labels: str) -> float:
        probability = 0.0
        for label in labels:  # It is asked so often that `sum` would show in a profile.
            probability += self.words.item(at, WORD_LABELS.index(label))
        return probability

    def of_gap(self, at: int, label: str) -> float:
        return self.gaps.item(at, GAP_LABELS.index(label))

    def of_sentence(self, label: str) -> float:
        return float(self.sentence[SENTENCE_LABELS.index(label)])

    def missing_words(self, at: int) -> list[tuple[str, float]]:
        """The words that may be missing before this one, likeliest first."""
        pairs = zip(SMALL_WORDS, self.missing[at].tolist(), strict=True)
        return sorted(pairs, key=lambda pair: -pair[1])

    def fits(self, at: int, words: Sequence[str]) -> list[float]:
        """How well each of these would do as the word that was meant, in log odds."""
        pieces = np.array([first_piece(word)[0] for word in words], np.intp)
        steps, scales, biases = (part.take(pieces, axis=0) for part in _vectors())
        scores: list[float] = (steps @ self.meanings[at] * scales[:, 0] + biases).tolist()
        return scores


def opinions(sentences: Sequence[Sequence[str]]) -> list[Opinion]:
    """Read sentences that have been split into words and marks."""
    stretches = [list(_stretches(sentence_pieces(words))) for words in sentences]
    cut = list(chain.from_iterable(stretches))
    found: dict[int, Opinion] = {}
    for batch in _batches(cut):
        found.update(zip(batch, _read([cut[at] for at in batch]), strict=True))
    in_order = map(found.pop, range(len(cut)))
    return [_joined(list(islice(in_order, len(parts)))) for parts in stretches]


def _stretches(pieces: Pieces) -> Iterator[Pieces]:
    """A sentence that is too long for the encoder is cut between words, into even stretches."""
    ids, firsts = pieces
    if len(ids) <= REACH:
        yield pieces
        return
    size = len(ids) / ceil(len(ids) / (REACH - 2 * MOST_PIECES))
    start = 1
    stretch: list[int] = []
    for first in firsts:
        if first - start >= size:
            yield Pieces([START, *ids[start:first], END], stretch)
            start, stretch = first, []
        stretch.append(first and first - start + 1)
    yield Pieces([START, *ids[start:]], stretch)


def _joined(parts: Sequence[Opinion]) -> Opinion:
    """The first stretch speaks for the sentence, as the others start in the middle of it."""
    if len(parts) == 1:
        return parts[0]
    rows = [(one.words, one.gaps, one.capitals, one.missing, one.meanings) for one in parts]
    words, gaps, capitals, missing, meanings = map(np.concatenate, zip(*rows, strict=True))
    return Opinion(words, gaps, capitals, missing, meanings, parts[0].sentence)


def _batches(cut: Sequence[Pieces]) -> Iterator[list[int]]:
    """Only sentences of one length go together, since padding would change how sums are rounded."""
    by_length = defaultdict(list)
    for at, pieces in enumerate(cut):
        by_length[len(pieces.ids)].append(at)
    for length, places in by_length.items():
        size = _PIECES_AT_ONCE // length
        yield from (places[start : start + size] for start in range(0, len(places), size))


def _read(batch: Sequence[Pieces]) -> Iterator[Opinion]:
    ids = np.array([pieces.ids for pieces in batch])
    words, gaps, sentences, meanings = _session().run(None, {"vectors": _looked_up(ids)})
    # The start is no word, so its row can say "right" for the empty words, which are not read.
    words[:, 0], gaps[:, 0] = -_CERTAIN, -_CERTAIN
    words[:, 0, 0] = gaps[:, 0, 0] = 0
    capitals = (np.tanh(words[..., -1] / 2) + 1) / 2
    parts = [_softmax(part) for part in (words[..., :-1], *np.split(gaps, [len(GAP_LABELS)], -1))]
    for row, (whole, (_, firsts)) in enumerate(zip(_softmax(sentences[:, 0]), batch, strict=True)):
        word, gap, missing = (part[row, firsts] for part in parts)
        yield Opinion(word, gap, capitals[row, firsts], missing, meanings[row, firsts], whole)


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities


def _looked_up(ids: NDArray[np.intp]) -> Floats:
    steps, scales, _ = _vectors()
    return steps[ids] * scales[ids]


@cache
def _vectors() -> tuple[NDArray[np.int8], Floats, Floats]:
    """Each piece's vector in whole steps, the size of its step, and its bias."""
    with shipped("vectors.npz") as path, np.load(path) as file:
        return file["steps"], file["scales"], file["biases"]


@cache
def _session() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Other workers need the other cores.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with shipped("layers.onnx") as path:
        return onnxruntime.InferenceSession(path, options)
