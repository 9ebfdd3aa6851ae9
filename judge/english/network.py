"""Small two-way LSTMs that say how likely each fault is, word by word. See training/README.md.

A word comes as its row of the word vectors, then its hashed features.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

import numpy as np
from blis.py import gemm
from numpy.typing import NDArray

from corpora import ROOT
from judge.english.batches import batches
from judge.english.words import FaultProbabilities

Described = tuple[int, ...]
Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]

FOLDER = ROOT / "english" / "network"
BUCKETS = 8192
# The words in the first rows are met often enough to be learnt one by one.
COMMON_ROWS = 1500
# Each word is compared with this many after it, since the items of a list are alike.
NEIGHBOURS = 3
LAYERS = 2
_SURELY_NOT, _SURELY = 0.08, 0.995
_WORDS_AT_ONCE = 1000


def hashed(*features: str) -> tuple[int, ...]:
    return tuple(zlib.crc32(feature.encode()) % BUCKETS for feature in features)


def vector_row(word: str) -> int:
    """A word's row of the vectors. Row 0, all zeros, is for any that they lack."""
    return vectors()[0].get(word, 0)


@cache
def vectors() -> tuple[dict[str, int], NDArray[np.int8], Floats]:
    """Each word's row, the rows in whole steps, and the size of a step in each column."""
    with np.load(FOLDER / "vectors.npz") as file:
        words = bytes(file["words"]).decode().split("\n")
        return {word: row for row, word in enumerate(words)}, file["steps"], file["scale"]


@cache
def learnt(member: int) -> dict[str, Floats]:
    with np.load(FOLDER / f"weights{member}.npz") as file:
        names = [name for name in file.files if not name.endswith(".scale")]
        return {name: file[name] * file[f"{name}.scale"] for name in names}


def weigh(sentences: Sequence[Sequence[Described]]) -> list[list[FaultProbabilities]]:
    """The probabilities for each word of each sentence."""
    return [
        probabilities
        for batch in batches(sentences, _WORDS_AT_ONCE)
        for probabilities in _weigh(batch)
    ]


def _weigh(sentences: Sequence[Sequence[Described]]) -> list[list[FaultProbabilities]]:
    words = np.array([word for sentence in sentences for word in sentence])
    layout = _Layout(np.array([len(sentence) for sentence in sentences]))
    probabilities = _sigmoid(scores := _scores(learnt(0), words, layout))
    # Two that were trained apart are seldom sure of the same mistake, but most cases are plain.
    is_open = ((probabilities > _SURELY_NOT) & (probabilities < _SURELY)).any(axis=1)
    if (asked := np.logical_or.reduceat(is_open, layout.starts)).any():
        rows = asked.repeat(layout.lengths)
        second = _scores(learnt(1), words[rows], _Layout(layout.lengths[asked]))
        probabilities[rows] = _sigmoid((scores[rows] + second) / 2)
    found = iter(probabilities.tolist())
    return [
        [FaultProbabilities(*word) for word in islice(found, len(sentence))]
        for sentence in sentences
    ]


class _Layout:
    """Where each sentence lies among the rows of all their words."""

    def __init__(self, lengths: Indexes) -> None:
        self.lengths = lengths
        self.starts = lengths.cumsum() - lengths
        self._left = np.repeat(lengths.cumsum(), lengths) - np.arange(lengths.sum())

    def ahead(self, values: Floats, words: int) -> Floats:
        """For each word, the values of a later one, or zeros past the end of its sentence."""
        later = np.roll(values, -words, axis=0)
        later[self._left <= words] = 0
        return later

    def steps(self, *, backwards: bool) -> Iterator[Indexes]:
        """Every first word, then every second. The longest sentences lead, so the rest drop off."""
        order = np.argsort(-self.lengths)
        starts, lengths = self.starts[order], self.lengths[order]
        for step in range(lengths[0]):
            yield (starts + (lengths - 1 - step if backwards else step))[lengths > step]


def _scores(weights: Mapping[str, Floats], words: Indexes, layout: _Layout) -> Floats:
    _, steps, scale = vectors()
    meanings = steps[words[:, 0]] * scale
    unit = meanings / np.linalg.norm(meanings, axis=1, keepdims=True).clip(1e-12)
    likeness = [4 * (unit * layout.ahead(unit, n + 1)).sum(axis=1) for n in range(NEIGHBOURS)]
    traits = weights["features.weight"][words[:, 1:]].sum(axis=1)
    states = np.column_stack([meanings, traits, *likeness])
    for layer in range(LAYERS):
        names = (f"l{layer}", f"l{layer}_reverse")
        states = np.hstack([_lstm(weights, name, states, layout) for name in names])
    gaps = _linear(weights, "gap.{}", np.hstack([states, layout.ahead(states, 1)])).clip(0)
    whole = _linear(weights, "sentence.{}", np.maximum.reduceat(states, layout.starts))
    return np.hstack([_linear(weights, "word.{}", gaps), whole.repeat(layout.lengths, axis=0)])


def _lstm(weights: Mapping[str, Floats], name: str, inputs: Floats, layout: _Layout) -> Floats:
    """One direction of one layer, with the names and the order of gates that PyTorch has."""
    given = _linear(weights, f"lstm.{{}}_ih_{name}", inputs)
    width = given.shape[1] // 4
    states = np.empty((len(inputs), width), np.float32)
    state = cell = np.zeros((len(layout.lengths), width), np.float32)
    for rows in layout.steps(backwards=name.endswith("reverse")):
        gates = given[rows] + _linear(weights, f"lstm.{{}}_hh_{name}", state[: len(rows)])
        take, keep, new, show = gates.reshape(-1, 4, width).swapaxes(0, 1)
        cell = _sigmoid(keep) * cell[: len(rows)] + _sigmoid(take) * np.tanh(new)
        states[rows] = state = _sigmoid(show) * np.tanh(cell)
    return states


def _linear(weights: Mapping[str, Floats], name: str, inputs: Floats) -> Floats:
    # As in spaCy. NumPy's own product would keep every core busy, and other workers need them.
    product: Floats = gemm(inputs, weights[name.format("weight")], trans2=True, beta=0.0)
    product += weights[name.format("bias")]
    return product


def _sigmoid(scores: Floats) -> Floats:
    probabilities: Floats = np.tanh(0.5 * scores)  # exp would overflow
    probabilities += 1
    probabilities *= 0.5
    return probabilities
