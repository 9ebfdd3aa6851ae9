"""How soon the commands that need no model are done, beside loading spaCy's."""

from collections.abc import Iterator

from benchmarks.harness import JUDGE, Figure, compare_commands, loading_spacy


def measure() -> Iterator[Figure]:
    for words in (["--help"], ["syllables", "mechanic"]):
        name = f"judge {' '.join(words)} / load spaCy"
        yield compare_commands(name, [JUDGE, *words], loading_spacy(), 1 / 3)
