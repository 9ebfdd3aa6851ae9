"""More lists, and pairs that look like them, made by moving items about.

The same words then stand in a list and in a pair, so the model must learn from the gaps.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from training.notation import SERIES
from training.trees import SUBJECTS, Parse, children, coordinations, joined, reach

_FIXED = {"between", "both", "either", "neither", "whether", "two", "not"}
_LAST_ONLY = {"other", "others", "more", "even", "then", "also", "so", "I", "me", "else", "finally"}
_ARTICLES = ("a ", "an ", "the ", "his ", "her ", "its ", "my ", "our ", "their ", "your ")
_LONGEST_ITEM = 6


class Row(NamedTuple):
    """Items in a row, each with its head and that word's tag, and the sentence round them."""

    before: str
    items: list[str]
    heads: list[tuple[str, str]]
    connector: str
    after: str
    source: str

    def line(self, items: Sequence[str]) -> str:
        listed = f"{SERIES} ".join(items[:-1])
        line = joined([self.before, listed, self.connector, items[-1], self.after]).strip()
        return line[0].upper() + line[1:]


def rows(parse: Parse, words: Sequence[str], source: str) -> Iterator[Row]:
    """The rows whose items could change places."""
    for heads, gaps in coordinations(parse):
        first = parse[heads[0]]
        is_verb = first.pos == "VERB"
        kinds = {parse[head].tag if is_verb else parse[head].pos for head in heads}
        if len(kinds) > 1 or first.pos not in ("NOUN", "PROPN", "ADJ", "VERB"):
            continue
        if any(children(parse, head, *SUBJECTS, "aux", "auxpass") for head in heads[1:]):
            continue
        start = heads[0] if is_verb else reach(parse, heads[0])[0]
        while not is_verb and parse[start].tag in ("DT", "PRP$") and not _opens(parse, gaps[-1]):
            start += 1  # one "the" serves them all
        end = reach(parse, heads[-1])[-1] + 1
        end -= parse[end - 1].pos == "PUNCT"
        spans = zip([start, *(gap + 1 for gap in gaps)], [*gaps, end], strict=True)
        parts = [[word for word in words[a:b] if word != SERIES] for a, b in spans]
        said = {word for part in parts for word in part}
        is_marked = all(words[gap] == SERIES for gap in gaps[:-1])
        is_marked &= SERIES not in (*words[:start], *words[end:])
        is_plain = not said & {",", "^", "and", "or", *_LAST_ONLY} and not _FIXED & {*words[:end]}
        if is_marked and is_plain and all(0 < len(part) <= _LONGEST_ITEM for part in parts):
            if start == 0 and first.pos != "PROPN":
                parts[0][0] = parts[0][0].lower()
            keys = [(parse[head].text.lower(), parse[head].tag) for head in heads]
            items = [joined(part) for part in parts]
            before, after = joined(words[:start]), joined(words[end:])
            yield Row(before, items, keys, words[gaps[-1]], after, source)


def _opens(parse: Parse, connector: int) -> bool:
    return parse[connector + 1].tag in ("DT", "PRP$", "CD")


def rearranged(found: Sequence[Row], chance: random.Random) -> Iterator[tuple[Row, str]]:
    """Lists shuffled or cut to a pair, and pairs grown by an item that keeps such company."""
    company: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for row in found:
        for head in row.heads:
            company[head] += (i for i, h in zip(row.items, row.heads, strict=True) if h != head)
    for row in found:
        if len(row.items) > 2:
            for count in (len(row.items), 3, 2):
                yield row, row.line(chance.sample(row.items, count))
        said = {word for word, _ in row.heads}
        spaces = max(item.count(" ") for item in row.items) + 1
        others = [
            item
            for head in row.heads
            for item in company[head]
            if said.isdisjoint(item.split())
            and item.count(" ") <= spaces
            and item.startswith(_ARTICLES) == row.items[0].startswith(_ARTICLES)
        ]
        if others and (other := chance.choice(others)) not in row.items:
            items = [*row.items[:-1], other]
            chance.shuffle(items)
            yield row, row.line([*items, row.items[-1]])
