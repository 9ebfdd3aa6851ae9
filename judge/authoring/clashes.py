"""Nouns and verbs that do not agree, as "the dogs" and "barks"."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from judge.authoring.results import Clashes
from judge.plays import Category, ReadCard

_EXAMPLES = 3


def persons(card: ReadCard) -> int:
    """Who a noun is as a subject, or whom a verb can follow. 0 if it is neither."""
    category = {"noun": Category.SUBJECT, "verb": Category.VERB}.get(card.type or "")
    found = 0
    for reading, _ in card.shape.readings:
        if reading.category == category and not reading.describes:
            found |= reading.person
    return found


def count_clashes(pile: Sequence[ReadCard]) -> Clashes:
    """Pairs are counted by person, so the work does not grow with their number."""
    counts: dict[str, Counter[int]] = {"noun": Counter(), "verb": Counter()}
    first: dict[tuple[str, int], str] = {}
    for card, copies in Counter(pile).items():
        if card.type and (who := persons(card)):
            counts[card.type][who] += copies
            first.setdefault((card.type, who), card.text)
    nouns, verbs = counts["noun"], counts["verb"]
    clashing = Counter({(n, v): nouns[n] * verbs[v] for n, v in product(nouns, verbs) if not n & v})
    examples = (
        f"{first['noun', noun]} | {first['verb', verb]}"
        for (noun, verb), _ in clashing.most_common(_EXAMPLES)
    )
    return Clashes(clashing.total(), nouns.total() * verbs.total(), tuple(examples))
