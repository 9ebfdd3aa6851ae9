"""Runs the grammar's automaton over a row of cards, in time linear in their number.

It follows every path at once, by keeping the set of states that the cards so far can reach. The
cheapest path of a valid play is then found by a Viterbi search with a beam.

A set of states is an int with one bit for each state. Cards with the same readings share a
`Shape`, and every step is cached by shape, never by words. So a new play of known shapes costs
a few lookups for each card.
"""

import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, reduce
from operator import getitem, itemgetter, or_
from typing import NamedTuple
from weakref import WeakValueDictionary

from judge.plays import grammar
from judge.plays.categories import Reading, Slot
from judge.plays.grammar import Comma, State
from judge.plays.wildcard import WILD_READINGS

States = int
START: States = 1

_CACHED_STEPS = 1 << 14
_LINKED_STEPS = 30_000
# Every state in the beam can reach the end, so a narrow beam never loses a valid play.
_BEAM = 12


class Shape:
    """A card's readings and their costs. Equal shapes are one object, so they hash quickly."""

    __slots__ = ("__weakref__", "readings", "wanted")

    def __init__(self, readings: tuple[tuple[Reading, int], ...]) -> None:
        self.readings = readings
        slots = frozenset(reading.wants for reading, _ in readings)
        self.wanted = frozenset() if Slot.NONE in slots else slots

    @classmethod
    def of(cls, costs: Mapping[Reading, int]) -> "Shape":
        """The shape with these readings."""
        readings = tuple(sorted(costs.items()))
        with _making:
            return _shapes.setdefault(readings, cls(readings))


_shapes: WeakValueDictionary[tuple[tuple[Reading, int], ...], Shape] = WeakValueDictionary()
_making = threading.Lock()


class Choice(NamedTuple):
    """How one card of a valid play is read."""

    reading: Reading
    role: str | None
    comma: Comma


@cache
def _numbers() -> dict[State, int]:
    """Every state that a play can reach, numbered from START.

    They are the states that blanks reach, so no card can do what a blank cannot.
    """
    states = [grammar.START]
    numbers = {grammar.START: 0}
    for state in states:
        for reading in WILD_READINGS:
            for step in grammar.steps(state, reading):
                if step.state not in numbers:
                    numbers[step.state] = len(states)
                    states.append(step.state)
    return numbers


def _set_of(states: Iterable[State]) -> States:
    numbers = _numbers()
    return reduce(or_, (1 << numbers[state] for state in states), 0)


@cache
def end_states() -> States:
    """The states in which a sentence may stop."""
    return _set_of(filter(grammar.is_end, _numbers()))


@cache
def dependent_ends() -> States:
    """The states that lack only a main clause."""
    return _set_of(filter(grammar.lacks_main_clause, _numbers()))


@cache
def _arrows(reading: Reading) -> list[tuple[int, int]]:
    numbers = _numbers()
    return [
        (number, numbers[step.state])
        for state, number in numbers.items()
        for step in grammar.steps(state, reading)
        if step.state in numbers
    ]


class _Crossing:
    """Where a card leads from each state, forwards or backwards.

    Most cards can be read in only a tenth of the states. So sets that differ elsewhere lead to
    the same place, and that is worked out once.
    """

    def __init__(self, shape: Shape, *, ahead: bool) -> None:
        self.leads_to = [0] * len(_numbers())
        for reading, _ in shape.readings:
            for before, after in _arrows(reading):
                here, there = (before, after) if ahead else (after, before)
                self.leads_to[here] |= 1 << there
        self.starts = sum(1 << here for here, there in enumerate(self.leads_to) if there)


_crossing = lru_cache(maxsize=256)(_Crossing)


@lru_cache(maxsize=_CACHED_STEPS // 2)
def _cross(crossing: _Crossing, states: States) -> States:
    there = 0
    while states:  # A handful, out of thousands.
        here = states.bit_length() - 1
        there |= crossing.leads_to[here]
        states ^= 1 << here
    return there


def _step(states: States, shape: Shape, *, ahead: bool) -> States:
    crossing = _crossing(shape, ahead=ahead)
    return _cross(crossing, states & crossing.starts)


@lru_cache(maxsize=_CACHED_STEPS)
def states_after(states: States, shape: Shape) -> States:
    """The states that a card leads to."""
    return _step(states, shape, ahead=True)


@lru_cache(maxsize=_CACHED_STEPS)
def states_before(states: States, shape: Shape) -> States:
    """The states from which a card leads to one of `states`."""
    return _step(states, shape, ahead=False)


class Gap(dict[Shape, "Gap"]):
    """The `states` at a gap between cards. `gap[shape]` is the gap on that card's other side.

    Gaps are a deterministic automaton, built as plays need it. A step in it is one lookup, with
    no long int to hash. A gap `is_whole` if the cards that were walked to reach it are a sentence.
    """

    __slots__ = ("_walk", "is_whole", "states")

    def __init__(self, states: States, walk: "_Walk") -> None:
        self.states, self._walk = states, walk
        self.is_whole = bool(states & (end_states() if walk.is_ahead else START))

    def __missing__(self, shape: Shape) -> "Gap":
        return self._walk.link(self, shape)


class _Walk:
    """The gaps of one direction. When it has too many steps, it forgets them all."""

    def __init__(self, *, ahead: bool) -> None:
        self.is_ahead, self._steps = ahead, 0
        self._gaps: dict[States, Gap] = {}

    @cached_property
    def first(self) -> Gap:
        return self._gap(START if self.is_ahead else end_states())

    def _gap(self, states: States) -> Gap:
        found = self._gaps.get(states)
        return self._gaps.setdefault(states, Gap(states, self)) if found is None else found

    def link(self, gap: Gap, shape: Shape) -> Gap:
        self._steps += 1
        if self._steps > _LINKED_STEPS:
            forgotten, self._gaps, self._steps = self._gaps, {self.first.states: self.first}, 0
            for each in list(forgotten.values()):
                each.clear()
        gap[shape] = following = self._gap(_step(gap.states, shape, ahead=self.is_ahead))
        return following


_AHEAD, _BACK = _Walk(ahead=True), _Walk(ahead=False)


def gaps_from(gap: Gap, shapes: Iterable[Shape]) -> list[Gap]:
    """This gap, and the one beyond each card in turn."""
    gaps = [gap]
    for shape in shapes:
        gap = gap[shape]
        gaps.append(gap)
    return gaps


def gaps_ahead(shapes: Iterable[Shape]) -> list[Gap]:
    """Each gap between cards, with the states that the cards before it lead to."""
    return gaps_from(_AHEAD.first, shapes)


def gaps_back(shapes: Sequence[Shape]) -> list[Gap]:
    """Each gap between cards, with the states from which the cards after it end a sentence."""
    return gaps_from(_BACK.first, shapes[::-1])[::-1]


def is_sentence(shapes: Iterable[Shape]) -> bool:
    return reduce(getitem, shapes, _AHEAD.first).is_whole


class _Beam:
    """The cheapest states so far, with their costs. It hashes by identity, which is quicker."""

    def __init__(self, costs: tuple[tuple[State, int], ...]) -> None:
        self.costs = costs


_beam = lru_cache(maxsize=_CACHED_STEPS // 4)(_Beam)
_FIRST_BEAM = _Beam(((grammar.START, 0),))


@lru_cache(maxsize=_CACHED_STEPS // 2)
def _within_reach(beam: _Beam, shape: Shape) -> States:
    """The few states whose being open matters to the beam's next step."""
    return reduce(or_, (1 << way[0] for state, _ in beam.costs for way in _ways(state, shape)), 0)


@lru_cache(maxsize=_CACHED_STEPS // 2)
def _advance(
    beam: _Beam, shape: Shape, open_states: States
) -> tuple[_Beam, tuple[tuple[int, Choice], ...]]:
    """The cheapest states after a card, and for each the state and choice that led to it."""
    best: dict[int, tuple[int, int, Choice, State]] = {}
    for index, (state, spent) in enumerate(beam.costs):
        for number, price, choice, following in _ways(state, shape):
            if open_states >> number & 1 and (
                number not in best or spent + price < best[number][0]
            ):
                best[number] = spent + price, index, choice, following
    kept = sorted(best.values(), key=itemgetter(0))[:_BEAM]
    return (
        _beam(tuple([(state, cost - kept[0][0]) for cost, _, _, state in kept])),
        tuple([(index, choice) for _, index, choice, _ in kept]),
    )


@lru_cache(maxsize=_CACHED_STEPS // 4)
def _ways(state: State, shape: Shape) -> list[tuple[int, int, Choice, State]]:
    """Each step from a state: the number of the state that it leads to, and its cost."""
    numbers = _numbers()
    return [
        (numbers[to], price + cost, Choice(reading, role, comma), to)
        for reading, price in shape.readings
        for to, role, comma, cost in grammar.steps(state, reading)
        if to in numbers
    ]


def cheapest_path(shapes: Sequence[Shape]) -> list[Choice]:
    """How each card of a valid play is read."""
    beam, back = _FIRST_BEAM, gaps_back(shapes)
    trail = []
    for at, shape in enumerate(shapes, 1):
        beam, sources = _advance(beam, shape, back[at].states & _within_reach(beam, shape))
        trail.append(sources)
    path = []
    index = 0
    for sources in reversed(trail):
        index, choice = sources[index]
        path.append(choice)
    path.reverse()
    return path
