"""What can be played from a hand, by the grammar that rulings use.

Cards of one shape are interchangeable, so a hand is one number, with a digit in base 16 for how
many cards of each shape it holds. The states that a hand reaches in any order follow from those
of the hands with one card fewer. A sentence is sought from both ends, so that this is only needed
for three or four cards. Different hands have most such parts in common, and each is worked out
once.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations

from judge.plays import START, ReadCard, Shape, States, end_states, states_after, states_before

Hand = int

_DIGIT = 4
_REMEMBERED = 150_000


def as_own_type(card: ReadCard) -> Shape:
    """The card's shape without its readings as another type, such as "giggles" as a noun."""
    if card.type == "blank":
        return card.shape
    readings = (reading for reading, _ in card.shape.readings)
    return Shape.of({reading: 0 for reading in readings if reading.card_type == card.type})


def usable_states(shapes: Iterable[Shape]) -> tuple[States, States]:
    """With any number of such cards: the states that can be reached, and those that can finish."""
    distinct = set(shapes)
    found = []
    for states, step in ((START, states_after), (end_states(), states_before)):
        seen = new = states
        while new:
            near = 0
            for shape in distinct:
                near |= step(new, shape)
            new = near & ~seen
            seen |= new
        found.append(seen)
    return found[0], found[1]


class Hands:
    """Judges hands of up to 15 cards. A hand is the sum of its cards' `unit`s."""

    def __init__(self) -> None:
        self._units: dict[Shape, Hand] = {}
        self._shapes: dict[Hand, Shape] = {}
        self._begun = _Walk(START, states_after, self._shapes)
        self._ended = _Walk(end_states(), states_before, self._shapes)
        self._sentences: dict[Hand, bool] = {}

    def unit(self, shape: Shape) -> Hand:
        """A hand of one card. It is 0 for a card that is no part of a sentence."""
        if not shape.readings:
            return 0
        if shape not in self._units:
            # Costs choose between a play's readings, and never decide whether it has one.
            free = Shape.of({reading: 0 for reading, _ in shape.readings})
            unit = self._units.setdefault(free, 1 << _DIGIT * len(self._shapes))
            self._units[shape], self._shapes[unit] = unit, free
        return self._units[shape]

    def longest(self, hand: Hand) -> int:
        """The number of cards in the hand's longest sentence, or 0."""
        self._make_room()
        cards = _cards_of(hand)
        sizes = range(len(cards), 1, -1)
        return next((n for n in sizes if any(map(self._is_sentence, combinations(cards, n)))), 0)

    def is_playable(self, hand: Hand) -> bool:
        """Whether the hand holds a sentence. Most show that with two cards."""
        return self._has_sentence((), _cards_of(hand))

    def can_use(self, card: Hand, others: Hand) -> bool:
        """Whether the card is in some sentence with some of the others."""
        return self._has_sentence((card,), _cards_of(others))

    def _has_sentence(self, needed: tuple[Hand, ...], others: list[Hand]) -> bool:
        self._make_room()
        parts = (part for n in range(1, len(others) + 1) for part in combinations(others, n))
        return any(self._is_sentence(needed + part) for part in parts)

    def _is_sentence(self, cards: tuple[Hand, ...]) -> bool:
        """Whether some half of the cards begins a sentence that the other half ends."""
        hand = sum(cards)
        found = self._sentences.get(hand)
        if found is None:
            found = False
            for half in map(sum, combinations(cards, len(cards) // 2)):
                ending = self._ended[half]
                if ending and ending & self._begun[hand - half]:
                    found = True
                    break
            self._sentences[hand] = found
        return found

    def _make_room(self) -> None:
        if len(self._sentences) + len(self._begun) > _REMEMBERED:
            self._sentences.clear()
            self._begun.clear()
            self._ended.clear()


class _Walk(dict[Hand, States]):
    """For a hand, the states that all of its cards lead to, in any order, in one direction."""

    def __init__(
        self, start: States, step: Callable[[States, Shape], States], shapes: Mapping[Hand, Shape]
    ) -> None:
        self._start, self._step, self._shapes = start, step, shapes

    def __missing__(self, hand: Hand) -> States:
        states = 0 if hand else self._start
        for last in _units_of(hand):
            if earlier := self[hand - last]:
                states |= self._step(earlier, self._shapes[last])
        self[hand] = states
        return states


def _cards_of(hand: Hand) -> list[Hand]:
    return [unit for unit in _units_of(hand) for _ in range(hand // unit & 15)]


def _units_of(hand: Hand) -> Iterator[Hand]:
    """One card of each shape in the hand."""
    while hand:
        unit = 1 << (hand.bit_length() - 1) // _DIGIT * _DIGIT
        yield unit
        hand &= unit - 1
