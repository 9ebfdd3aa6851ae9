"""Checking a class file: against spaCy's own parse, and as it grows."""

import json
import random
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import FEW_ROUNDS, ROUNDS, Figure, compare, rate
from judge.english import nlp
from judge.writing.classfiles.checking import check_file
from training.notation import as_written

_CHILDREN = Path(__file__).parent.parent / "tests" / "data" / "children.jsonl"
_FAULTY = Path(__file__).parent.parent / "training" / "faulty"
_SEED = 4
_CLASS = 1_000
_SMALL, _LARGE = 5_000, 50_000
# A process of its own, so that its peak memory is this job's alone.
_TIMED = """
import resource, sys, time
from judge.writing.classfiles.checking import check_file
check_file(b"My frend is here.", file_name="warm.txt")
content, start = sys.stdin.buffer.read(), time.process_time()
check_file(content, file_name="class.csv")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(time.process_time() - start, peak / 1024 ** (2 if sys.platform == "darwin" else 1))
"""


def pupils_sentences(count: int) -> list[str]:
    """Children's sentences, right and wrong, with an invented word in every tenth."""
    chance = random.Random(_SEED)
    lines = _CHILDREN.read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"].split() for line in lines]
    sentences = []
    for number in range(count):
        words = list(chance.choice(texts))
        if number % 10 == 0:
            words[chance.randrange(len(words))] = "".join(chance.choices("aeioubdklmnprst", k=6))
        sentences.append(" ".join(words))
    return sentences


def weak_writers_sentences() -> list[str]:
    """Training lines in children's manner, which are longer and mostly have several faults."""
    files = sorted(_FAULTY.glob("children*.txt"))
    lines = {line for file in files for line in file.read_text("utf-8").splitlines() if line}
    chosen = random.Random(_SEED).sample(sorted(lines), FEW_ROUNDS * _CLASS)
    return [as_written(line) for line in chosen]


def class_file(sentences: list[str]) -> bytes:
    cells = (text.replace('"', '""') for text in sentences)
    rows = (f'Pupil {number % 30},"{cell}"\n' for number, cell in enumerate(cells))
    return ("name,sentence\n" + "".join(rows)).encode()


def _against_spacy(name: str, rounds: list[list[str]], at_most: float | None) -> Figure:
    """Each round has its own list of sentences."""
    to_parse, to_check = iter(rounds), map(class_file, rounds)
    return compare(
        f"{name}: cost / spaCy's batched parse",
        lambda: _CLASS * rate(lambda texts: deque(nlp.pipeline().pipe(texts), 0), to_parse, 1),
        lambda: _CLASS * rate(partial(check_file, file_name="class.csv"), to_check, 1),
        at_most=at_most,
        turns=len(rounds),
    )


def _seconds_and_megabytes(count: int) -> tuple[float, float]:
    printed = subprocess.check_output(
        [sys.executable, "-c", _TIMED], input=class_file(pupils_sentences(count))
    )
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def measure() -> Iterator[Figure]:
    usual, weak = pupils_sentences(_CLASS), weak_writers_sentences()
    check_file(class_file(usual), file_name="class.csv")
    yield _against_spacy("a class file", [usual] * ROUNDS, at_most=5)
    fresh = [weak[start::FEW_ROUNDS] for start in range(FEW_ROUNDS)]
    yield _against_spacy("weak writers, no sentence twice", fresh, at_most=None)


def measure_on_one_core() -> Iterator[Figure]:
    small, _ = _seconds_and_megabytes(_SMALL)
    large, megabytes = _seconds_and_megabytes(_LARGE)
    note = f"{large:.1f} s to {small:.1f} s of processor time"
    yield Figure("50,000 sentences' time / 5,000's", large / small, note, at_most=11)
    yield Figure("peak MB for 50,000 sentences", megabytes, at_most=700)
