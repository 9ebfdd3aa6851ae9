"""Ten minutes of words, cards and sentences that the worker has never met."""

import time
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.harness import Figure, Server, serving
from benchmarks.plays import new_words, unseen_plays
from judge.languages import LANGUAGES

MINUTES = 10


def measure() -> Iterator[Figure]:
    megabytes = []
    with serving() as judge:
        rounds = _load(judge)
        for _ in range(MINUTES):
            end = time.monotonic() + 60
            while time.monotonic() < end:
                items = next(rounds)
            megabytes.append(judge.megabytes())
    # The caches fill in the first half.
    growth = megabytes[-1] - megabytes[MINUTES // 2 - 1]
    note = f"{items:,} new items; MB by minute: {' '.join(f'{size:.0f}' for size in megabytes)}"
    yield Figure("MB gained in the last five minutes", growth, note, at_most=10)


def _load(judge: Server) -> Iterator[int]:
    """Posts one round of requests at each step, and gives the number of new items so far."""
    words, plays = new_words(), unseen_plays()
    for done, language in enumerate(cycle(LANGUAGES), start=1):
        cards = [card for play in islice(plays, 5) for card in play]
        judge.post("/v1/rulings/sentence", {"cards": cards})
        judge.post("/v1/syllables", {"words": list(islice(words, 20)), "language": language})
        word, *shown = islice(words, 5)
        ruling = {"word": word, "picture": {"words": shown}, "language": language}
        judge.post("/v1/rulings/word", ruling)
        sentences = [f"The {word} sings in the garden." for word in islice(words, 5)]
        judge.post("/v1/checks", {"sentences": sentences})
        yield 50 * done
