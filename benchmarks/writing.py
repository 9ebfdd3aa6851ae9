"""Checking a class file: against spaCy's own parse, as it grows, and beside card rulings."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles

from benchmarks.harness import Figure, Server, compare, serving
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


def _sentences(count: int) -> list[str]:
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


def _class_file(sentences: list[str]) -> bytes:
    cells = (text.replace('"', '""') for text in sentences)
    rows = (f'Pupil {number % 30},"{cell}"\n' for number, cell in enumerate(cells))
    return ("name,sentence\n" + "".join(rows)).encode()


def _against_spacy() -> Figure:
    sentences = _sentences(_CLASS)
    content = _class_file(sentences)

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
    return compare("a class file's cost / spaCy's batched parse", parsed, checked, at_most=5)


def _seconds_and_megabytes(count: int) -> tuple[float, float]:
    printed = subprocess.check_output(
        [sys.executable, "-c", _TIMED], input=_class_file(_sentences(count))
    )
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def _upload(server: Server, content: bytes) -> None:
    head = b'--part\r\nContent-Disposition: form-data; name="file"; filename="class.csv"\r\n\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=part"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/v1/checks/file", head + content + b"\r\n--part--\r\n", headers)
        answer = connection.getresponse()
        answer.read()
    if answer.status != 200:
        raise RuntimeError(f"/v1/checks/file answered {answer.status}")


def _rulings_meanwhile() -> Iterator[Figure]:
    """Known cards wait only for the interpreter. A new card waits for spaCy too."""
    waits: dict[str, list[float]] = {"known cards": [], "a new card": []}
    with serving() as server, ThreadPoolExecutor(1) as uploader:
        server.post("/v1/checks", {"text": "My frend is here."})
        server.post("/v1/rulings/sentence", {"cards": ["Pip", "blasted off"]})
        upload = uploader.submit(_upload, server, _class_file(_sentences(2 * _SMALL)))
        while not upload.done():
            for kind, noun in zip(waits, ("Pip", f"robot {len(waits['a new card'])}"), strict=True):
                start = time.perf_counter()
                server.post("/v1/rulings/sentence", {"cards": [noun, "blasted off"]})
                waits[kind].append((time.perf_counter() - start) * 1000)
            time.sleep(0.01)
        upload.result()
    for kind, times in waits.items():
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        note = f"median {median(times):.0f} ms; {len(times)} rulings"
        yield Figure(f"p99 ms, a play of {kind} during a class file", p99, note)


def measure() -> Iterator[Figure]:
    yield _against_spacy()
    small, _ = _seconds_and_megabytes(_SMALL)
    large, megabytes = _seconds_and_megabytes(_LARGE)
    note = f"{large:.1f} s to {small:.1f} s of processor time"
    yield Figure("50,000 sentences' time / 5,000's", large / small, note, at_most=11)
    yield Figure("peak MB for 50,000 sentences", megabytes, at_most=700)
    yield from _rulings_meanwhile()
