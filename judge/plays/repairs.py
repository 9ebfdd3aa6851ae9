"""Finds the smallest changes that make a row of cards a sentence.

The automaton gives, for each gap, the states reached from the left and those that can finish on the
right. A change repairs the row if it joins the two, so each candidate costs one lookup.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from judge.plays import automaton
from judge.plays.automaton import Shape, States
from judge.plays.classifier import AND, BLANK, ReadCard

# A child cannot follow more, and each further change costs another pass over the cards.
MOST_CHANGES = 6


class Change(NamedTuple):
    """One change at index `at`. A card is added before `at`, or moved to before `to`."""

    kind: Literal["add", "drop", "move", "swap"]
    at: int
    card: ReadCard | None = None
    to: int = 0


class Attempt:
    """The sentence cards of a refused play."""

    def __init__(self, cards: Sequence[ReadCard]) -> None:
        self.cards = cards
        self.shapes = [card.shape for card in cards]
        self.reached = automaton.reached(self.shapes)
        self.finishing = automaton.finishing(self.shapes)
        # The first card that cannot follow those before it, or else the last card.
        self.stuck_at = len(cards) - 1 if self.reached[-1] else self.reached.index(0) - 1

    @property
    def is_sentence(self) -> bool:
        """Whether the cards need no change."""
        return bool(self.finishing[0] & automaton.START)

    def fits(self, shape: Shape, start: int, end: int) -> bool:
        """Whether a card of this shape, put in place of cards[start:end], makes a sentence."""
        return bool(automaton.states_after(self.reached[start], shape) & self.finishing[end])

    def additions(self, card: ReadCard) -> Iterator[Change]:
        """Each place for one more card that repairs the row, from the right."""
        for gap in range(self.stuck_at + 1, -1, -1):
            if self.fits(card.shape, gap, gap):
                yield Change("add", gap, card)

    def drops(self) -> Iterator[Change]:
        """Each card whose removal repairs the row, from the right."""
        for at in range(self.stuck_at, -1, -1):
            if self.reached[at] & self.finishing[at + 1]:
                yield Change("drop", at)

    def swaps(self) -> Iterator[Change]:
        """Each card that repairs the row in another form."""
        for at, card in enumerate(self.cards):
            for variant in card.variants:
                if self.fits(variant.shape, at, at + 1):
                    yield Change("swap", at, variant)

    def replacements(self) -> Iterator[Change]:
        """Each card that some other card could replace to repair the row, from the right."""
        for at in range(self.stuck_at, -1, -1):
            if self.fits(BLANK.shape, at, at + 1):
                yield Change("swap", at, BLANK)

    def moves(self) -> Iterator[Change]:
        """Each move of one card that repairs the row."""
        shapes, reached, finishing = self.shapes, self.reached, self.finishing
        for at, shape in enumerate(shapes):
            states = finishing[at + 1]
            for to in range(at - 1, -1, -1) if states else ():
                if not (states := automaton.states_before(states, shapes[to])):
                    break
                if reached[to] and automaton.states_after(reached[to], shape) & states:
                    yield Change("move", at, to=to)
            states = reached[at]
            for to in range(at + 2, len(shapes) + 1) if states else ():
                if not (states := automaton.states_after(states, shapes[to - 1])):
                    break
                if finishing[to] and automaton.states_after(states, shape) & finishing[to]:
                    yield Change("move", at, to=to)

    def agreeing_verbs(self) -> list[Change]:
        """The verbs to put in another form, if that alone repairs the row."""
        if not any(card.variants for card in self.cards):
            return []
        choices = [(c, *c.variants) if c.type == "verb" else (c,) for c in self.cards]
        finishing = automaton.finishing([_any_of(*(f.shape for f in forms)) for forms in choices])
        if not finishing[0] & automaton.START:
            return []
        changes, states = [], automaton.START
        for at, forms in enumerate(choices):
            form = next(
                f for f in forms if automaton.states_after(states, f.shape) & finishing[at + 1]
            )
            states = automaton.states_after(states, form.shape)
            if form is not forms[0]:
                changes.append(Change("swap", at, form))
        return changes

    def fewest_changes(self) -> list[Change]:
        """The fewest cards to add, drop or swap. Empty if that is more than MOST_CHANGES."""
        # For each gap, layer n has the states that can finish with n more changes.
        layers = [self.finishing]
        while not (first := self._last_change(0, self.reached, layers[-1])):
            if len(layers) == MOST_CHANGES:
                return []
            layers.append(self._with_one_more_change(layers[-1]))
        steps = [first]
        for finishing in reversed(layers[:-1]):
            _, states, at = steps[-1]
            step = self._last_change(at, automaton.reached(self.shapes[at:], states), finishing)
            assert step  # The layer above promised one.
            steps.append(step)
        return [change for change, _, _ in steps]

    def _last_change(
        self, start: int, reached: Sequence[States], finishing: Sequence[States]
    ) -> tuple[Change, States, int] | None:
        """The change furthest right that leads to `finishing`, and the states and gap after it.

        `reached` begins at the gap `start`.
        """
        for at in range(len(self.cards), start - 1, -1):
            if not (states := reached[at - start]):
                continue
            # A blank can be anything, so it stands for every addition and every swap.
            later = finishing[at + 1] if at < len(self.cards) else 0
            blank = automaton.states_after(states, BLANK.shape)
            if states & later or blank & later or blank & finishing[at]:
                for change, shape, end in self._changes_at(at):
                    changed = automaton.states_after(states, shape) if shape else states
                    if changed & finishing[end]:
                        return change, changed, end
        return None

    def _changes_at(self, at: int) -> Iterator[tuple[Change, Shape | None, int]]:
        """Each change at a gap, with the shape that it puts there and the gap that it leads to."""
        if at < len(self.cards):
            for variant in self.cards[at].variants:
                yield Change("swap", at, variant), variant.shape, at + 1
        yield Change("add", at, AND), AND.shape, at
        if at < len(self.cards):
            yield Change("drop", at), None, at + 1
        yield Change("add", at, BLANK), BLANK.shape, at
        if at < len(self.cards):
            yield Change("swap", at, BLANK), BLANK.shape, at + 1

    def _with_one_more_change(self, fewer: Sequence[States]) -> list[States]:
        blank_before = [automaton.states_before(states, BLANK.shape) for states in fewer]
        states = fewer[-1] | blank_before[-1]
        layer = [states]
        for at in range(len(self.cards) - 1, -1, -1):
            states = automaton.states_before(states, self.shapes[at])
            states |= fewer[at + 1] | blank_before[at] | blank_before[at + 1]
            layer.append(states)
        return layer[::-1]


@lru_cache(maxsize=1024)
def _any_of(*shapes: Shape) -> Shape:
    if len(shapes) == 1:
        return shapes[0]
    return Shape.of({reading: 0 for shape in shapes for reading, _ in shape.readings})


def apply(
    cards: Sequence[ReadCard], changes: Sequence[Change]
) -> list[tuple[int | None, ReadCard]]:
    """The repaired row: each card with its old index, or None for a new card."""
    repaired: list[tuple[int | None, ReadCard]] = list(enumerate(cards))
    for kind, at, card, to in reversed(changes):
        if kind == "move":
            repaired.insert(to - (to > at), repaired.pop(at))
        elif card is None:
            del repaired[at]
        elif kind == "add":
            repaired.insert(at, (None, card))
        else:
            repaired[at] = at, card
    return repaired
