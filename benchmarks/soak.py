"""A worker's memory, under words, cards and sentences that it has never met."""

import os
import time
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.harness import Figure, Server, serving
from benchmarks.plays import ROUTE, Play, new_words, unseen_plays
from judge.languages import LANGUAGES

NEW_CARDS, NEW_WORDS, NEW_PICTURE_WORDS = 100_000, 4_200, 20_000
MINUTES = float(os.environ.get("JUDGE_SOAK_MINUTES") or 10)
READINGS = 10


def measure_on_one_core() -> Iterator[Figure]:
    plays = unseen_plays()
    cards = (card for play in plays for card in play)
    with serving() as judge:
        before = judge.megabytes()
        for _ in range(NEW_CARDS // 50):
            judge.post(ROUTE, {"cards": list(islice(cards, 50))})
        name = f"a worker's MB after {NEW_CARDS:,} distinct cards"
        yield Figure(name, judge.megabytes(), f"{before:.0f} MB at the start", at_most=300)

        words = new_words()
        _fill_caches(judge, words)
        rounds, megabytes = _load(judge, plays, words), []
        for _ in range(READINGS):
            end = time.monotonic() + 60 * MINUTES / READINGS
            while time.monotonic() < end:
                items = next(rounds)
            megabytes.append(judge.megabytes())
    # The tables load and the caches fill in the first half.
    growth = megabytes[-1] - megabytes[READINGS // 2 - 1]
    note = f"{items:,} items; MB with the helper: {' '.join(f'{size:.0f}' for size in megabytes)}"
    name = f"MB gained in the second half of {MINUTES:g} more minutes of new input"
    yield Figure(name, growth, note, at_most=10)


def _fill_caches(judge: Server, words: Iterator[str]) -> None:
    """The load is slow to fill them, and the filling would show as a leak."""
    # The helper loads spaCy only for a sentence that it doubts.
    judge.post("/v1/checks", {"sentences": ["The big red bus."]})
    for _ in range(NEW_WORDS // 4):
        text = "saw a {} and a {} with the {} of my {}".format(*islice(words, 4))
        judge.post(ROUTE, {"cards": ["Pip", {"type": "blank", "text": text}]})
        judge.post("/v1/checks", {"sentences": [f"Then I {text} in the garden."]})
    for language in islice(cycle(LANGUAGES), NEW_PICTURE_WORDS // 20):
        shown = list(islice(words, 20))
        judge.post("/v1/syllables", {"words": shown, "language": language})
        ruling = {"word": shown[0], "picture": {"words": shown}, "language": language}
        judge.post("/v1/rulings/word", ruling)


def _load(judge: Server, plays: Iterator[Play], words: Iterator[str]) -> Iterator[int]:
    """Posts one round of requests at each step, and gives the number of new items so far."""
    for done, language in enumerate(cycle(LANGUAGES), start=1):
        cards = [card for play in islice(plays, 5) for card in play]
        judge.post(ROUTE, {"cards": cards})
        judge.post(ROUTE, {"cards": ["Pip", {"type": "blank", "text": f"saw a {next(words)}"}]})
        judge.post("/v1/syllables", {"words": list(islice(words, 20)), "language": language})
        word, *shown = islice(words, 5)
        ruling = {"word": word, "picture": {"words": shown}, "language": language}
        judge.post("/v1/rulings/word", ruling)
        sentences = [f"The {word} sings in the garden." for word in islice(words, 5)]
        judge.post("/v1/checks", {"sentences": sentences})
        yield 51 * done
