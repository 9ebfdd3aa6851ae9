"""How a deck of word cards plays. Each hand is searched as a hint would search it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from judge.authoring.dealing import HAND_SIZE, Dealer
from judge.decks import DeckProblem, Entry
from judge.plays import BLANK, ReadCard, plain_orders

# A search takes milliseconds, so fewer hands are dealt than from a deck of phrases.
_MOST_HANDS = 400
_WORK = 1_500
# A card is hardly playable if it was dealt this often, and never fit.
_ENOUGH_DEALS = 25


class WordHands:
    """`lengths` has the points of each hand's best play, its exclamation included, or 0."""

    def __init__(
        self, pile: Sequence[ReadCard], dealer: Dealer, advance: Callable[[int], None]
    ) -> None:
        self.lengths: list[int] = []
        self._dealt: Counter[ReadCard] = Counter()
        self._played: set[ReadCard] = set()
        random, count = Random(dealer.seed), min(dealer.count, _MOST_HANDS)
        for dealt in range(count):
            advance(dealt * dealer.count // count)
            hand = random.sample(pile, min(HAND_SIZE, len(pile)))
            orders = plain_orders(hand, _WORK)
            exclaims = any(card.type == "exclamation" for card in hand)
            self.lengths.append(len(orders[0]) + exclaims if orders else 0)
            self._dealt.update(set(hand))
            self._played.update(hand[at] for order in orders for at in order)

    def stranded(self, cards: Mapping[Entry, ReadCard]) -> Iterator[DeckProblem]:
        for entry, card in cards.items():
            is_idle = card not in self._played and not card.is_outside and card is not BLANK
            if is_idle and self._dealt[card] >= _ENOUGH_DEALS:
                message = f"“{card.text}” made no plain sentence in {self._dealt[card]} hands."
                advice = "Add cards that go with it. Hints and bots will seldom use it."
                yield entry.problem("hardly_playable", "warning", message, advice)
