"""Finds the smallest changes that make a row of cards a sentence.

The automaton gives, for each gap, the states reached from the left and those that can finish on the
right. A change repairs the row if it joins the two, so each candidate costs one lookup.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from judge.plays import automaton
from judge.plays.automaton import Gap, Shape, States
from judge.plays.classifier import AND, BLANK, ReadCard

# A child cannot follow more, and each further change costs another pass over the cards.
MOST_CHANGES = 6


@dataclass(slots=True)
class Change:
    """One change at index `at`. A card is added before `at`, or moved to before `to`."""

    kind: Literal["add", "drop", "move", "swap"]
    at: int
    card: ReadCard | None = None
    to: int = 0


class Attempt:
    """The sentence cards of a refused play, and the gaps between them from either side."""

    def __init__(self, cards: Sequence[ReadCard]) -> None:
        self.cards = cards
        self.shapes = shapes = [card.shape for card in cards]
        self.ahead = ahead = automaton.gaps_ahead(shapes)
        self.back = automaton.gaps_back(shapes)
        at = len(cards)
        while not ahead[at].states:
            at -= 1
        # The first card that cannot follow those before it, or else the last card.
        self.stuck_at = min(at, len(cards) - 1)

    def fits(self, shape: Shape, start: int, end: int) -> bool:
        """Whether a card of this shape, put in place of cards[start:end], makes a sentence."""
        after = self.back[end].states
        return bool(after and after & self.ahead[start][shape].states)

    def addition(self, card: ReadCard) -> Change | None:
        """The last place for one more card that repairs the row."""
        for gap in range(self.stuck_at + 1, -1, -1):
            if self.fits(card.shape, gap, gap):
                return Change("add", gap, card)
        return None

    def drops(self) -> list[int]:
        """Each card whose removal repairs the row, from the right."""
        found = []
        for at in range(self.stuck_at, -1, -1):
            if not (after := self.back[at + 1].states):
                break
            if after & self.ahead[at].states:
                found.append(at)
        return found

    def drop(self) -> Change | None:
        return Change("drop", found[0]) if (found := self.drops()) else None

    def swap(self) -> Change | None:
        """The first card that repairs the row in another form."""
        for at in range(self.stuck_at + 1):
            for variant in self.cards[at].variants:
                if self.fits(variant.shape, at, at + 1):
                    return Change("swap", at, variant)
        return None

    def replacement(self) -> Change | None:
        """The last card that some other card could replace to repair the row."""
        for at in range(self.stuck_at, -1, -1):
            if self.fits(BLANK.shape, at, at + 1):
                return Change("swap", at, BLANK)
        return None

    def move(self) -> Change | None:
        """The first move of one card that repairs the row."""
        shapes, ahead, back = self.shapes, self.ahead, self.back
        for at, shape in enumerate(shapes):
            gap, to = back[at + 1], at
            while to and gap.states:
                to -= 1
                gap = gap[shapes[to]]
                if gap.states and gap.states & ahead[to][shape].states:
                    return Change("move", at, to=to)
            gap, to = ahead[at], at + 1
            while to < len(shapes) and gap.states:
                gap = gap[shapes[to]]
                to += 1
                if back[to].states and back[to].states & gap[shape].states:
                    return Change("move", at, to=to)
        return None

    def agreeing_verbs(self) -> list[Change]:
        """The verbs to put in another form, if that alone repairs the row."""
        shapes = [_in_any_form(card) if card.variants else card.shape for card in self.cards]
        if shapes == self.shapes or not automaton.is_sentence(shapes):
            return []
        changes, gap, back = [], self.ahead[0], automaton.gaps_back(shapes)
        for at, forms in enumerate(map(_forms, self.cards)):
            for form in forms:
                if gap[form.shape].states & back[at + 1].states:
                    break
            gap = gap[form.shape]
            if form is not forms[0]:
                changes.append(Change("swap", at, form))
        return changes

    def fewest_changes(self) -> list[Change]:
        """The fewest cards to add, drop or swap. Empty if that is more than MOST_CHANGES."""
        # For each gap, layer n has the states that can finish with n more changes.
        layers = [[gap.states for gap in self.back]]
        while not (first := self._last_change(0, self.ahead, layers[-1])):
            if len(layers) == MOST_CHANGES:
                return []
            layers.append(self._with_one_more_change(layers[-1]))
        steps = [first]
        for finishing in reversed(layers[:-1]):
            _, gap, at = steps[-1]
            step = self._last_change(at, automaton.gaps_from(gap, self.shapes[at:]), finishing)
            assert step  # The layer above promised one.
            steps.append(step)
        return [change for change, _, _ in steps]

    def _last_change(
        self, start: int, gaps: Sequence[Gap], finishing: Sequence[States]
    ) -> tuple[Change, Gap, int] | None:
        """The change furthest right that leads to `finishing`, and the gap after it with its index.

        The first of `gaps` has the index `start`.
        """
        for at in range(len(self.cards), start - 1, -1):
            if not (gap := gaps[at - start]).states:
                continue
            # A blank can be anything, so it stands for every addition and every swap.
            blank = gap[BLANK.shape].states
            later = finishing[at + 1] if at < len(self.cards) else 0
            if gap.states & later or blank & later or blank & finishing[at]:
                for change, shape, end in self._changes_at(at):
                    changed = gap[shape] if shape else gap
                    if changed.states & finishing[end]:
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


def _forms(card: ReadCard) -> tuple[ReadCard, ...]:
    return (card, *card.variants) if card.type == "verb" else (card,)


@lru_cache(maxsize=1024)
def _in_any_form(card: ReadCard) -> Shape:
    return Shape.of({reading: 0 for form in _forms(card) for reading, _ in form.shape.readings})


def apply(
    row: Sequence[ReadCard], changes: Sequence[Change]
) -> tuple[list[int | None], list[ReadCard]]:
    """The repaired row: each card's old index, or None for a new card, and then the cards."""
    order: list[int | None] = [*range(len(row))]
    cards = [*row]
    for change in reversed(changes):
        at, card = change.at, change.card
        if change.kind == "move":
            to = change.to - (change.to > at)
            order.insert(to, order.pop(at))
            cards.insert(to, cards.pop(at))
        elif card is None:
            del order[at], cards[at]
        elif change.kind == "add":
            order.insert(at, None)
            cards.insert(at, card)
        else:
            cards[at] = card
    return order, cards
