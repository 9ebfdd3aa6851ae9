"""How soon the commands that need no model are done, beside loading spaCy's."""

from collections.abc import Iterator

from benchmarks.harness import JUDGE, ROUNDS, SECONDS, Figure, loading_spacy, ratio, time_commands


def measure() -> Iterator[Figure]:
    commands = {name: [JUDGE, *name.split()] for name in ("--help", "syllables mechanic")}
    times = time_commands(ROUNDS, load=loading_spacy(), **commands)
    for name in commands:
        figure = f"judge {name} / load spaCy"
        yield ratio(figure, times[name], times["load"], at_most=1 / 3, unit=SECONDS)
