"""`judge deck check` from start to finish, each time in a new process."""

import csv
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.harness import (
    FEW_ROUNDS,
    JUDGE,
    SECONDS,
    Figure,
    loading_spacy,
    ratio,
    time_commands,
)
from judge.decks.shelf import load_deck

_ADJECTIVES = "tiny giant purple sleepy noisy fluffy grumpy shiny muddy clever brave silly"
_NOUNS = "dog cat wizard robot pirate frog teacher dragon sock pickle tiger clown monkey turnip"
_VERBS = "chased tickled painted hugged found washed follows feeds likes carry want juggled"
_PLACES = "near behind under beside with inside above without past like around on"


def measure_on_one_core() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        decks = {
            f"{name} (112 cards)": _check(name) for name in ("starter", "classroom", "first-words")
        }
        decks["112 with a typo and advice"] = _check(_write(Path(folder, "faulty.csv"), _faulty()))
        small, large = (
            _check(_write(Path(folder, f"{n}.csv"), distinct_cards(n))) for n in (500, 5_000)
        )
        times = time_commands(FEW_ROUNDS, **decks, load=loading_spacy(), small=small, large=large)
    for name in decks:
        figure = f"check {name} / load spaCy"
        yield ratio(figure, times[name], times["load"], at_most=3, unit=SECONDS)
    figure = "check 5,000 cards / 500 cards"
    yield ratio(figure, times["large"], times["small"], at_most=11, unit=SECONDS)


def _check(deck: str) -> list[str]:
    return [JUDGE, "deck", "check", deck]


def distinct_cards(count: int) -> list[tuple[str, str]]:
    pairs = product(_ADJECTIVES.split(), _ADJECTIVES.split(), _NOUNS.split(), ("", "s"))
    things = [f"the {one} {two} {noun}{end}" for one, two, noun, end in pairs if one != two]
    random = Random(count)
    cards: list[tuple[str, str]] = []
    for thing in random.sample(things, count // 3 + 1):
        verb, place = random.choice(_VERBS.split()), random.choice(_PLACES.split())
        cards += (thing, "noun"), (f"{verb} {thing}", "verb"), (f"{place} {thing}", "fragment")
    return cards[:count]


def _faulty() -> list[tuple[str, str]]:
    """The starter deck with too few verbs, so that advice is simulated, and a misspelling."""
    cards = [(c.text or "", c.type) for c in load_deck("starter").cards for _ in range(c.count)]
    dropped = [card for card in cards if card[1] == "verb"][:18]
    nouns = [card for card in distinct_cards(60) if card[1] == "noun"][:17]
    return [*(card for card in cards if card not in dropped), *nouns, ("my elefant", "noun")]


def _write(path: Path, cards: list[tuple[str, str]]) -> str:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("text", "type"), *cards])
    return str(path)
