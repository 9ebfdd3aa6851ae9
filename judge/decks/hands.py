"""What can be played from a hand, by the grammar that rulings use.

Cards of one shape are interchangeable, so a hand is one number, with a digit in base 16 for how
many cards of each shape it holds. The states that a hand reaches in any order follow from those
of the hands with one card fewer. Different hands have most of those parts in common, and each
part is worked out once.
"""

from collections.abc import Iterable, Iterator

from judge.cards import parser
from judge.cards.parser import Shape, States
from judge.cards.reader import ReadCard

Hand = int

_DIGIT = 4
_REMEMBERED = 200_000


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
    for states, step in ((parser.START, parser.after), (parser.ends(), parser.before)):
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
        self._ends = parser.ends()
        self._reached: dict[Hand, States] = {}
        self._longest: dict[Hand, int] = {}
        self._interned: dict[States, States] = {}

    def unit(self, shape: Shape) -> Hand:
        """A hand of one card. It is 0 for a card that is no part of a sentence."""
        if not shape.readings:
            return 0
        if shape not in self._units:
            unit = self._units[shape] = 1 << _DIGIT * len(self._units)
            self._shapes[unit] = shape
        return self._units[shape]

    def longest(self, hand: Hand) -> int:
        """The number of cards in the hand's longest sentence, or 0."""
        self._make_room()
        return self._longest_in(hand, sum(hand // unit & 15 for unit in _units_of(hand)))

    def is_playable(self, hand: Hand) -> bool:
        """Whether the hand holds a sentence. Most show that with two cards."""
        self._make_room()
        pairs = (one + other for one in _units_of(hand) for other in _units_of(hand - one))
        return any(map(self._is_sentence, pairs)) or self.longest(hand) > 0

    def can_use(self, card: Hand, others: Hand) -> bool:
        """Whether the card is in some sentence with some of the others."""
        self._make_room()
        parts = {0}
        while parts:
            parts = {part + unit for part in parts for unit in _units_of(others - part)}
            if any(self._is_sentence(card + part) for part in parts):
                return True
        return False

    def _is_sentence(self, hand: Hand) -> bool:
        return bool(self._states(hand) & self._ends)

    def _longest_in(self, hand: Hand, size: int) -> int:
        best = self._longest.get(hand)
        if best is None:
            best = size if self._is_sentence(hand) else 0
            for unit in _units_of(hand):
                if best >= size - 1:
                    break
                best = max(best, self._longest_in(hand - unit, size - 1))
            self._longest[hand] = best
        return best

    def _states(self, hand: Hand) -> States:
        """The states that all of these cards reach, in any order."""
        states = self._reached.get(hand)
        if states is None:
            states = 0 if hand else parser.START
            for last in _units_of(hand):
                earlier = self._reached.get(hand - last)
                if earlier is None:
                    earlier = self._states(hand - last)
                if earlier:
                    states |= parser.after(earlier, self._shapes[last])
            states = self._reached[hand] = self._interned.setdefault(states, states)
        return states

    def _make_room(self) -> None:
        if len(self._reached) > _REMEMBERED:
            self._reached.clear()
            self._longest.clear()
            self._interned.clear()


def _units_of(hand: Hand) -> Iterator[Hand]:
    """One card of each shape in the hand."""
    while hand:
        unit = 1 << (hand.bit_length() - 1) // _DIGIT * _DIGIT
        yield unit
        hand &= unit - 1
