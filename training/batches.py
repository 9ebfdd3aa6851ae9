"""Packing examples into rows of one length, several to a row, so that no time goes on padding."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from judge.english.labels import GAP_LABELS, SENTENCE_LABELS, SMALL_WORDS, WORD_LABELS
from judge.english.pieces import REACH, Pieces, first_piece, sentence_pieces
from training.notation import Example

UNLABELLED = -100


class Batch(NamedTuple):
    """Arrays with a place for each piece. `sentences` numbers those of a row from 1.

    A word's labels stand at its first piece, and a sentence's at its start.
    """

    ids: Any
    places: Any
    sentences: Any
    is_word: Any
    label: Any
    capital: Any
    gap: Any
    missing: Any
    meant: Any
    whole: Any


def packed(examples: Iterable[Example], rows: int) -> Batch:
    """Take examples until the rows are full. The longest go in first, and the short fill up."""
    cut, wanted = [], rows * REACH
    for example in examples:
        pieces = sentence_pieces([word.text for word in example.words])
        if len(pieces.ids) <= REACH:
            cut.append((pieces, example))
            wanted -= len(pieces.ids)
        if wanted <= 0:
            break
    arrays = np.zeros((len(Batch._fields), rows, REACH), np.int32)
    arrays[Batch._fields.index("label") :] = UNLABELLED
    batch, used = Batch(*arrays), np.zeros(rows, int)
    for number, (pieces, example) in enumerate(sorted(cut, key=lambda one: -len(one[0].ids)), 1):
        row = (used + len(pieces.ids) <= REACH).argmax()
        start, end = used[row], used[row] + len(pieces.ids)
        if end <= REACH:
            batch.sentences[row, start:end], used[row] = number, end
            _write(Batch(*arrays[:, row, start:end]), pieces, example)
    return batch


def _write(stretch: Batch, pieces: Pieces, example: Example) -> None:
    stretch.ids[:], stretch.places[:] = pieces.ids, range(len(pieces.ids))
    stretch.is_word[pieces.firsts] = True
    stretch.whole[0] = _place(example.label, SENTENCE_LABELS)
    # Nobody can say which word of a jumble is the wrong one.
    for at, word in zip(pieces.firsts, example.words * (example.label != "jumble"), strict=False):
        stretch.label[at] = WORD_LABELS.index(word.label)
        stretch.capital[at] = word.needs_capital
        stretch.gap[at] = GAP_LABELS.index(word.gap)
        if word.missing:
            stretch.missing[at] = _place(word.missing, SMALL_WORDS)
        if word.meant:
            stretch.meant[at] = first_piece(word.meant)[0]


def _place(label: str | None, labels: Sequence[str]) -> int:
    return labels.index(label) if label in labels else UNLABELLED
