"""Finds the longest rows in a hand of phrase cards.

Cards of one shape are interchangeable, so the search is over how many of each shape have been
played. For each such choice it keeps the set of states that any order of those cards reaches.
That is at most 2^n choices for n cards, where there are n! orders.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, zip_longest

from judge.decks import CardType
from judge.plays import automaton
from judge.plays.automaton import Shape, States
from judge.plays.classifier import ReadCard
from judge.plays.taste import sounds_odd

# A hand of this size is always searched in full.
SMALL_HAND = 10
# The most steps that the search takes in a larger hand.
_WORK = 5_000
_NARROWEST = 4
# Rows of each length that are traced beyond those wanted, in case some sound odd.
_SPARE = 2

# A play is built from its end. It reads best with fragments last, and nouns before their verbs.
_LAST_FIRST: dict[CardType | None, int] = {"fragment": 0, "verb": 1}
# What it costs to spend a card early, where the search must choose.
_WORTH: dict[CardType | None, int] = {"blank": 3, "connector": 2}

_Used = tuple[int, ...]
_Level = dict[_Used, States]


class _Search:
    """The choices of cards that can begin a sentence, by their number."""

    def __init__(self, hand: Sequence[ReadCard], shapes: Sequence[Shape]) -> None:
        groups: dict[Shape, list[int]] = {}
        for at, shape in enumerate(shapes):
            if shape.readings:
                groups.setdefault(shape, []).append(at)
        self.hand = hand
        self.shapes = list(groups)
        self.groups = list(groups.values())
        self.size = sum(map(len, self.groups))
        # What makes up much of the hand is not worth keeping.
        self.worths = [
            _WORTH.get(self._type(group), 0) * (3 * len(cards) < self.size)
            for group, cards in enumerate(self.groups)
        ]
        self.is_whole = True
        self.levels: list[_Level] = [{(0,) * len(groups): automaton.START}]
        while level := self._next_level(self.levels[-1]):
            self.levels.append(self._narrowed(level))

    def _type(self, group: int) -> CardType | None:
        return self.hand[self.groups[group][0]].type

    def _next_level(self, level: _Level) -> _Level:
        following: _Level = {}
        for used, states in level.items():
            for group, shape in enumerate(self.shapes):
                if used[group] < len(self.groups[group]) and (
                    after := automaton.states_after(states, shape)
                ):
                    more = (*used[:group], used[group] + 1, *used[group + 1 :])
                    following[more] = following.get(more, 0) | after
        return following

    def _narrowed(self, level: _Level) -> _Level:
        width = max(_WORK // (self.size * len(self.shapes)), _NARROWEST)
        if self.size <= SMALL_HAND or len(level) <= width:
            return level
        self.is_whole = False
        return dict(sorted(level.items(), key=self._promise, reverse=True)[:width])

    def _promise(self, choice: tuple[_Used, States]) -> tuple[int, int]:
        """Best are whole sentences that have kept their blanks and connectors for later."""
        used, states = choice
        spent = sum(count * worth for count, worth in zip(used, self.worths, strict=True))
        whole = bool(states & automaton.end_states())
        return whole - spent, states.bit_count()

    def orders(self, size: int) -> Iterator[list[int]]:
        """The groups of the cards, in order, of one play for each choice of `size` cards."""
        for choice, states in self.levels[size].items():
            if states & automaton.end_states():
                yield self._trace(choice, size)

    def _trace(self, used: _Used, size: int) -> list[int]:
        order = []
        finishing = automaton.end_states()
        groups = sorted(range(len(used)), key=lambda group: _LAST_FIRST.get(self._type(group), 2))
        for level in reversed(self.levels[:size]):
            for group in groups:
                fewer = (*used[:group], used[group] - 1, *used[group + 1 :])
                states = level.get(fewer, 0) & automaton.states_before(
                    finishing, self.shapes[group]
                )
                if states:
                    order.append(group)
                    used, finishing = fewer, states
                    break
        return order[::-1]

    def dealings(self, order: list[int]) -> Iterator[list[int]]:
        """The hand's indexes for an order of groups: one way, then others that swap like cards."""
        first = [self.groups[group][order[:at].count(group)] for at, group in enumerate(order)]
        yield first
        for group in dict.fromkeys(order):
            places = [at for at, each in enumerate(order) if each == group]
            unlike = {self.hand[at].text for at in self.groups[group]}
            if len(unlike) > 1:
                for cards in islice(permutations(self.groups[group], len(places)), 1, 24):
                    dealt = dict(zip(places, cards, strict=True))
                    yield [dealt.get(at, index) for at, index in enumerate(first)]


def longest_orders(
    hand: Sequence[ReadCard], shapes: Sequence[Shape], limit: int
) -> tuple[list[list[int]], int | None]:
    """Up to `limit` rows that sound right, as indexes into the hand, longest first.

    With them comes the length of the longest valid row, or None if the search was cut short.
    """
    search = _Search(hand, shapes)
    plays: dict[tuple[str, ...], list[int]] = {}
    most = 0
    for size in range(len(search.levels) - 1, 1, -1):
        ways = [search.dealings(order) for order in islice(search.orders(size), limit + _SPARE)]
        most = most or size * bool(ways)
        for order in (order for turn in zip_longest(*ways) for order in turn if order):
            if not sounds_odd([hand[at] for at in order]):
                plays.setdefault(tuple(hand[at].text for at in order), order)
            if len(plays) == limit:
                break
        if len(plays) == limit:
            break
    return list(plays.values()), most if search.is_whole else None
