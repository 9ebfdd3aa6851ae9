"""Walking spaCy's parse of a sentence that still has its commas."""

import re
from collections.abc import Iterable, Iterator, Sequence

from judge.english.words import ParsedWord

Parse = Sequence[ParsedWord]
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")


def children(parse: Parse, head: int, *deps: str) -> list[int]:
    return [i for i, word in enumerate(parse) if word.head == head != i and word.dep in deps]


def reach(parse: Parse, head: int) -> range:
    """The words that hang from this one."""
    parts = [reach(parse, i) for i, word in enumerate(parse) if word.head == head != i]
    return range(min([head, *(p[0] for p in parts)]), max([head, *(p[-1] for p in parts)]) + 1)


def only_root(parse: Parse) -> int | None:
    roots = [i for i, word in enumerate(parse) if word.dep == "ROOT"]
    return roots[0] if len(roots) == 1 and parse[roots[0]].pos in ("VERB", "AUX") else None


def first_verb(parse: Parse, verb: int) -> int:
    """The verb, or the first of its helpers."""
    return min([verb, *children(parse, verb, "aux", "auxpass")])


def coordinations(parse: Parse) -> Iterator[tuple[list[int], list[int]]]:
    """The heads of items in a row, and the gaps between them: commas, then "and" or "or"."""
    for first, word in enumerate(parse):
        if word.dep == "conj":
            continue
        heads = [first]
        for head in heads:
            heads += children(parse, head, "conj")
        heads.sort()
        gaps = [reach(parse, head)[0] - 1 for head in heads[1:]]
        marks = [parse[gap].text for gap in gaps]
        if marks and marks[-1] in ("and", "or") and set(marks[:-1]) <= {","}:
            yield heads, gaps


def joined(words: Iterable[str]) -> str:
    return re.sub(r" (?=[,.?!|^/]|n't|'\w{0,2}\b|' |- )|(?<= -) ", "", " ".join(words))
