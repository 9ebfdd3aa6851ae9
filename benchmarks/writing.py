"""Checking a class file: against spaCy's own parse, and as it grows."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import FEW_ROUNDS, Figure, compare
from judge.english import nlp
from judge.writing.classfiles.checking import check_file

_CHILDREN = Path(__file__).parent.parent / "tests" / "data" / "children.jsonl"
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


def class_file(sentences: list[str]) -> bytes:
    cells = (text.replace('"', '""') for text in sentences)
    rows = (f'Pupil {number % 30},"{cell}"\n' for number, cell in enumerate(cells))
    return ("name,sentence\n" + "".join(rows)).encode()


def _against_spacy() -> Figure:
    sentences = pupils_sentences(_CLASS)
    content = class_file(sentences)

    def parsed() -> float:
        start = time.perf_counter()
        for _ in nlp.pipeline().pipe(sentences):
            pass
        return _CLASS / (time.perf_counter() - start)

    def checked() -> float:
        start = time.perf_counter()
        check_file(content, file_name="class.csv")
        return _CLASS / (time.perf_counter() - start)

    checked()
    return compare(
        "a class file's cost / spaCy's batched parse", parsed, checked, at_most=5, turns=FEW_ROUNDS
    )


def _seconds_and_megabytes(count: int) -> tuple[float, float]:
    printed = subprocess.check_output(
        [sys.executable, "-c", _TIMED], input=class_file(pupils_sentences(count))
    )
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def measure() -> Iterator[Figure]:
    yield _against_spacy()


def measure_on_one_core() -> Iterator[Figure]:
    small, _ = _seconds_and_megabytes(_SMALL)
    large, megabytes = _seconds_and_megabytes(_LARGE)
    note = f"{large:.1f} s to {small:.1f} s of processor time"
    yield Figure("50,000 sentences' time / 5,000's", large / small, note, at_most=11)
    yield Figure("peak MB for 50,000 sentences", megabytes, at_most=700)
