"""Write each line as a pupil might, read it as the judge does, and keep features and labels.

python -m training.examples WORK
"""

import pickle
import random
import sys
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from judge.english import tokenise
from judge.writing.analysis.features import describe
from judge.writing.analysis.reader import parsed
from training.notation import CLASH, CUT, OPENING, SERIES, written

# How many examples a line of each pool gives. Lines in a child's register count for most.
_USES = {
    "own": 2,
    "own list": 0.8,
    "own theme": 1,
    "own fragment": 0.4,
    "own run_on": 1,
    "own join": 0.5,
    "own clash": 1.3,
    "published": 0.4,
    "published list": 0.6,
    "published fragment": 0.15,
    "published run_on": 0.7,
    "published join": 0.25,
    "published clash": 0.25,
}
_BATCH = 200


class Example(NamedTuple):
    """A row of `labels` for each word, in the order of the network's scores."""

    pool: str
    words: NDArray[np.int32]
    labels: NDArray[np.bool_]
    is_fragment: bool


def examples(batch: Sequence[tuple[int, str, str]]) -> list[Example]:
    pupils = [written(line, random.Random(seed)) for seed, _, line in batch]
    sentences = parsed([(one.text, tokenise(one.text)) for one in pupils], ())
    made = []
    for (_, pool, _), pupil, sentence in zip(batch, pupils, sentences, strict=True):
        ends = {word.token.end: word.index for word in sentence.words if word.token.text}
        labels = np.zeros((len(sentence.words), 4), bool)
        for offset, mark in pupil.marks:
            if offset in ends:
                labels[ends[offset], (SERIES, OPENING, CUT, CLASH).index(mark)] = True
        words = np.array(describe(sentence.words, sentence.clauses), np.int32)
        made.append(Example(pool, words, labels, pupil.is_fragment))
    return made


def main(work: str) -> None:
    chance = random.Random(0)
    jobs: list[tuple[int, str, str]] = []
    for row in Path(work, "lines.tsv").read_text("utf-8").splitlines():
        pool, line = row.split("\t")
        is_telling = pool == "published" and (" and " in line or " or " in line or OPENING in line)
        for _ in range(1 if is_telling else int(_USES[pool] + chance.random())):
            jobs.append((len(jobs), pool, line))
    batches = [jobs[start : start + _BATCH] for start in range(0, len(jobs), _BATCH)]
    with Pool() as workers:
        made = [tuple(one) for batch in workers.imap(examples, batches) for one in batch]
    Path(work, "examples.pickle").write_bytes(pickle.dumps(made))


if __name__ == "__main__":
    main(*sys.argv[1:])
