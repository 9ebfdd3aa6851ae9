"""Which types of card a blank can stand for in its place.

A type is named only if its ordinary words fit there. A blank before "Pip | mooed" may be a noun of
a kind, such as "Grumpy", but a child who is asked for a noun writes "my mom".
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from judge.decks import CardType
from judge.english import TRANSITIVE, Frame
from judge.plays import automaton
from judge.plays.automaton import Shape, States
from judge.plays.categories import Category, Reading, Slot
from judge.plays.classifier import BLANK, ReadCard

_Test = Callable[[Reading], bool]

_PHRASE_TYPES: tuple[CardType, ...] = ("noun", "verb", "fragment", "connector")


def _of_type(kind: CardType) -> _Test:
    return lambda reading: reading.card_type == kind


_ORDINARY: dict[CardType, _Test] = {
    "noun": lambda r: r.card_type == "noun" and not r.wants,
    "verb": lambda r: r.category == Category.VERB and r.frame == Frame.NOTHING and not r.wants,
    "fragment": lambda r: r.category == Category.PHRASE and not r.wants,
    "connector": lambda r: r.category == Category.AND,
}
# Where no ordinary card fits: a verb with an object, "big", "with", "very".
_NARROWER: dict[CardType, _Test] = {
    "verb": lambda r: (
        r.card_type == "verb" and r.frame in {Frame.NOTHING, *TRANSITIVE} and not r.wants
    ),
    "connector": _of_type("connector"),
    "adjective": lambda r: r.describes or (r.category == Category.ADJECTIVE and not r.wants),
    "adverb": lambda r: r.category == Category.ADVERB and not r.wants,
    "preposition": lambda r: r.category == Category.PHRASE and r.wants == Slot.NOUN,
}
_ANY = {kind: _of_type(kind) for kind in _PHRASE_TYPES}


@lru_cache(maxsize=256)
def _tiers(shape: Shape) -> list[dict[CardType, Shape]]:
    """The shape's readings by type. The words on a filled blank already say what it is."""
    return [
        {
            kind: Shape.of({reading: 0 for reading, _ in shape.readings if test(reading)})
            for kind, test in tests.items()
        }
        for tests in ((_ORDINARY, _NARROWER, _ANY) if shape is BLANK.shape else (_ANY,))
    ]


STAND_INS = _tiers(BLANK.shape)[-1]


def _blank_as(*tests: _Test) -> Shape:
    return Shape.of({r: cost for r, cost in BLANK.shape.readings if any(test(r) for test in tests)})


ORDINARY_BLANK = _blank_as(*_ORDINARY.values())
# All that a hint may ask of a blank: nothing that only "to" or "told" could do.
NAMED_BLANK = _blank_as(*_ORDINARY.values(), *_NARROWER.values())


@lru_cache(maxsize=4096)
def stands_for(reached: States, shape: Shape, finishing: States) -> tuple[CardType, ...]:
    """The types of a blank's readings that lead from the cards before it to those after."""
    for tier in _tiers(shape):
        fits = (
            kind for kind, part in tier.items() if automaton.states_after(reached, part) & finishing
        )
        if types := tuple(fits):
            return types
    return ()


def blanks_stand_for(row: Sequence[ReadCard]) -> list[tuple[CardType, ...]]:
    """The types for each card of a valid row, with its other blanks as ordinary cards if it can."""
    shapes = [ORDINARY_BLANK if card is BLANK else card.shape for card in row]
    ahead = automaton.gaps_ahead(shapes)
    if not ahead[-1].is_whole:
        shapes = [card.shape for card in row]
        ahead = automaton.gaps_ahead(shapes)
    back = automaton.gaps_back(shapes)
    return [
        stands_for(ahead[at].states, card.shape, back[at + 1].states)
        if card.card.type == "blank"
        else ()
        for at, card in enumerate(row)
    ]
