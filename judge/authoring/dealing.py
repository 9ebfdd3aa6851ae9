"""Deals seeded hands from a deck, and sums up how they play."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from judge.authoring.hands import Hands
from judge.authoring.results import Estimate
from judge.plays import ReadCard

# Five cards are dealt, and a turn begins with drawing two.
HAND_SIZE = 7

_Z_95 = 1.96
_STEP = 50


class Dealer:
    """Deals `count` hands from any pile of cards. The same seed gives the same hands."""

    def __init__(self, count: int, seed: int) -> None:
        self.count = count
        self.seed = seed
        self.hands = Hands()

    def longest_plays(self, pile: Sequence[ReadCard], advance: Callable[[int], None]) -> list[int]:
        """The points of each hand's best play, its exclamation included. 0 if it has none."""
        cards = [(self.hands.unit(card.shape), card.type == "exclamation") for card in pile]
        random = Random(self.seed)
        lengths = []
        for dealt in range(self.count):
            if dealt % _STEP == 0:
                advance(dealt)
            units, exclaims = zip(*random.sample(cards, min(HAND_SIZE, len(cards))), strict=True)
            longest = self.hands.longest(sum(units))
            lengths.append(longest and longest + any(exclaims))
        return lengths

    def playable(self, pile: Sequence[ReadCard]) -> Estimate:
        """The share of hands that hold a sentence."""
        units = [self.hands.unit(card.shape) for card in pile]
        random = Random(self.seed)
        size = min(HAND_SIZE, len(units))
        dealt = Counter(sum(random.sample(units, size)) for _ in range(self.count))
        playable = sum(times for hand, times in dealt.items() if self.hands.is_playable(hand))
        return share(playable, self.count)


def share(hits: int, tries: int) -> Estimate:
    """The margin reaches the far end of Wilson's interval, which holds near 0% and 100% too."""
    value = hits / tries
    weight = _Z_95**2 / tries
    centre = (value + weight / 2) / (1 + weight)
    half = _Z_95 * sqrt(value * (1 - value) / tries + weight / (4 * tries)) / (1 + weight)
    return Estimate(round(value, 4), round(abs(centre - value) + half, 4))


def mean(values: Sequence[int]) -> Estimate:
    margin = _Z_95 * pstdev(values) / sqrt(len(values))
    return Estimate(round(fmean(values), 3), round(margin, 3))
