"""The commonest senses of English words, for those that a caller's own picture lists."""

import gzip
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from corpora import ROOT
from judge.pictures.lexicon import Kind


class Sense(NamedTuple):
    synonyms: list[str]
    broader: list[str]
    plurals: list[str]


@cache
def _rows() -> list[str]:
    return gzip.decompress((ROOT / "pictures" / "wordnet.tsv.gz").read_bytes()).decode().split("\n")


def sense(word: str, kind: Kind) -> Sense | None:
    """The thing that `word` mostly names, or its action if it is mostly a verb."""
    rows, start = _rows(), f"{word}\t{kind}\t"
    at = bisect_left(rows, start)
    if at == len(rows) or not rows[at].startswith(start):
        return None
    return Sense(*(cell.split(",") if cell else [] for cell in rows[at].split("\t")[2:]))
