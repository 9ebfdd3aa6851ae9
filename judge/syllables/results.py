"""What counting answers with."""

from dataclasses import dataclass
from typing import Literal

from judge.problems import Problem

Source = Literal["lexicon", "rules"]


@dataclass(frozen=True)
class Syllables:
    """A word's usual `count`, all its accepted `counts`, and a `split` that joins to `word`.

    Where the word cannot be counted, `count` and `source` are None and `problems` says why.
    """

    word: str
    count: int | None
    counts: tuple[int, ...]
    split: tuple[str, ...]
    source: Source | None
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class SyllableCounts:
    """A result for each word, in order."""

    results: tuple[Syllables, ...]
