"""Finds plain sentences in a hand of word cards.

It lays one card after another, and keeps a beam of the most promising ways to have begun: which
cards are used, and the grammar's stack. It follows only the grammar's rules for plain sentences.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

from judge.plays.classifier import BLANK, ReadCard
from judge.plays.words.parser import PLAIN, Piece, advance, beam_of, costs_in, ending
from judge.plays.words.parts import empty_blank, piece_for, wrong_article
from judge.plays.words.rules import UNUSUAL, Symbols, fewest_words

Order = tuple[int, ...]
_Costs = frozenset[tuple[Symbols, int]]
_AT_FIRST: _Costs = frozenset({(("sentence",), 0)})
# For the cards that are used and the stack: the promise, the cost and the order.
_Level = dict[tuple[int, Symbols], tuple[int, int, Order]]

# About how many steps a search takes.
WORK = 12_000
_NARROWEST, _KINDS = 40, 16
# With more gaps than this, a hint is no help.
_MOST_BLANKS = 2
_ONE_PERSON = ({"i", "me", "we", "us"}, {"you"})
# A beginning that needs many more words is less likely to be finished with the cards that are left.
_COST_OF_NEED = 2


@lru_cache(maxsize=32_768)
def _steps(stack: Symbols, piece: Piece) -> list[tuple[Symbols, int, int]]:
    beam = advance(beam_of(stack), piece, PLAIN)
    return [(after, cost, sum(map(fewest_words, after))) for after, cost in costs_in(beam)]


def is_plain_sentence(pieces: Iterable[Piece]) -> bool:
    """Whether the grammar reads the pieces with no stretch. It is quicker than a parse."""
    costs = reduce(_plainly_after, pieces, _AT_FIRST)
    ends = ((cost, ending(stack)) for stack, cost in costs)
    return any(more is not None and cost + more < UNUSUAL for cost, more in ends)


@lru_cache(maxsize=2048)
def _plainly_after(before: _Costs, piece: Piece) -> _Costs:
    costs: dict[Symbols, int] = {}
    for stack, spent in before:
        for after, price, _ in _steps(stack, piece):
            if spent + price < costs.get(after, UNUSUAL):
                costs[after] = spent + price
    return frozenset(costs.items())


def _are_one(first: str, second: str) -> bool:
    """Whether two pronouns would make "I and I" or "we saw me"."""
    return any({first.lower(), second.lower()} <= person for person in _ONE_PERSON)


def _narrowed(level: _Level, width: int) -> _Level:
    """Few beginnings may share a stack, or those that are about to end crowd out the rest."""
    kept: _Level = {}
    alike: Counter[Symbols] = Counter()
    for (used, stack), begun in sorted(level.items(), key=lambda item: item[1][0]):
        alike[stack] += 1
        if len(kept) < width and alike[stack] <= width // _KINDS:
            kept[used, stack] = begun
    return kept


def plain_orders(hand: Sequence[ReadCard], work: int = WORK) -> list[Order]:
    """Orders of the hand's indexes that the grammar finds plain: longest first, then cheapest."""
    blanks = [at for at, card in enumerate(hand) if card is BLANK][:_MOST_BLANKS]
    cards = [(at, piece_for(c)) for at, c in enumerate(hand) if not (c.is_outside or c is BLANK)]
    cards += [(at, empty_blank(is_ordinary=True)) for at in blanks]
    clashes = {
        (a, b) for a, _ in cards for b, _ in cards if wrong_article(hand[a].text, hand[b].text)
    }
    twins = [
        sum(1 << b for b, _ in cards if b != a and _are_one(card.text, hand[b].text))
        for a, card in enumerate(hand)
    ]
    width = max(2 * work // max(len(cards), 1) ** 2, _NARROWEST)
    level: _Level = {(0, ("plain",)): (0, 0, ())}
    found: dict[Order, int] = {}
    while level:
        following: _Level = {}
        for (used, stack), (_, spent, order) in level.items():
            tried = set()
            for at, piece in cards:
                if (
                    used & (1 << at | twins[at])
                    or hand[at] in tried
                    or (order and (order[-1], at) in clashes)
                ):
                    continue
                tried.add(hand[at])
                for after, price, needs in _steps(stack, piece):
                    cost, key = spent + price, (used | 1 << at, after)
                    if cost >= UNUSUAL:
                        continue
                    if order and not needs and (more := ending(after)) is not None:
                        laid = (*order, at)
                        found[laid] = min(cost + more, found.get(laid, UNUSUAL))
                    if key not in following or cost < following[key][1]:
                        following[key] = cost + _COST_OF_NEED * needs, cost, (*order, at)
        level = _narrowed(following, width)
    plain = (order for order, cost in found.items() if cost < UNUSUAL)
    return sorted(plain, key=lambda order: (-len(order), found[order]))
