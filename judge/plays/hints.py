"""Hints: the longest plays in a hand that a teacher would accept.

A grammar searches the hand. Where there are word cards or filled blanks, the encoder then sifts the
best few.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from judge.decks import Card
from judge.plays.classifier import BLANK, ReadCard, read
from judge.plays.language import is_foreign
from judge.plays.results import HintedPlay, SentenceHints
from judge.plays.routing import Route
from judge.plays.search import SMALL_HAND, longest_orders
from judge.plays.sentence import exclaimed, punctuate
from judge.plays.stand_ins import NAMED_BLANK, ORDINARY_BLANK
from judge.plays.taste import usual_shape
from judge.plays.words.parts import has_word_card, needs_determiner
from judge.plays.words.search import plain_orders
from judge.plays.words.weighing import OFFERED_BELOW, weigh

Order = Sequence[int]

# The encoder reads this many rows of one length beyond those that are wanted, and so many in all.
_SPARE, _MOST_READ = 3, 16


def hint(hand: Sequence[Card], *, limit: int = 3, oxford_comma: bool = True) -> SentenceHints:
    """The longest plays in a hand of cards that have been checked."""
    return best_plays(read(hand), limit, oxford=oxford_comma)


def best_plays(hand: Sequence[ReadCard], limit: int, *, oxford: bool = True) -> SentenceHints:
    inside = sum(not card.is_outside for card in hand)
    phrases = [at for at, c in enumerate(hand) if not (has_word_card([c]) or needs_determiner(c))]
    if len(phrases) < len(hand):
        orders: Sequence[Order] = plain_orders(hand)
        # A few single words must not spoil a hand of phrases.
        if any(" " in hand[at].text and not hand[at].is_outside for at in phrases):
            found, _ = _phrase_orders([hand[at] for at in phrases], limit)
            among_phrases = ([phrases[at] for at in order] for order in found)
            orders = sorted([*orders, *among_phrases], key=len, reverse=True)
        rows, is_whole = _sifted(hand, orders, limit, oxford=oxford), False
    elif any(card.route >= Route.ONE_WORD for card in hand):
        orders, is_whole = _phrase_orders(hand, limit + _SPARE)
        rows = _sifted(hand, orders, limit, oxford=oxford)
        if orders and not (rows and len(rows[0][0]) == len(orders[0])):
            shorter = _sifted(hand, plain_orders(hand), limit, oxford=oxford)
            rows, is_whole = max(rows, shorter, key=lambda found: [len(o) for o, _ in found]), False
    else:
        orders, is_whole = _phrase_orders(hand, limit)
        rows = [(o, punctuate([hand[at] for at in o], oxford=oxford)[0]) for o in orders]
    last = [at for at, card in enumerate(hand) if card.type == "exclamation"][:1]
    exclamation = hand[last[0]] if last else None
    plays = tuple(
        HintedPlay((*order, *last), exclaimed(sentence, exclamation), len(order) + len(last))
        for order, sentence in rows
        if not is_foreign([hand[at] for at in order])
    )
    return SentenceHints(plays, is_whole or any(len(order) == inside for order, _ in rows))


def _phrase_orders(hand: Sequence[ReadCard], limit: int) -> tuple[Sequence[Order], bool]:
    """A blank is an ordinary noun, verb, fragment or connector, unless another makes more."""
    shapes = [card.shape for card in hand]
    usual = [usual_shape(card) for card in hand]
    ordinary = [ORDINARY_BLANK if shape is BLANK.shape else shape for shape in usual]
    orders, most = longest_orders(hand, ordinary, limit)
    size = sum(bool(shape.readings) for shape in shapes)
    if ordinary != shapes and _longest(orders) < size:
        if size > SMALL_HAND:
            return orders, False
        if BLANK in hand:
            named = [NAMED_BLANK if shape is BLANK.shape else shape for shape in usual]
            orders = max(orders, longest_orders(hand, named, limit)[0], key=_longest)
        # A player may know a longer play than any that a hint would offer.
        _, most = longest_orders(hand, shapes, 1)
    return orders, _longest(orders) in (most, size)


def _longest(orders: Sequence[Order]) -> int:
    return len(orders[0]) if orders else 0


def _sifted(
    hand: Sequence[ReadCard], orders: Sequence[Order], limit: int, *, oxford: bool
) -> list[tuple[Order, str]]:
    """The longest rows that the encoder has no doubt about, with their sentences."""
    kept: list[tuple[Order, str]] = []
    unread = _MOST_READ + limit
    for _, alike in groupby(orders, key=len):
        batch = list(islice(_distinct(hand, alike), min(limit - len(kept) + _SPARE, unread)))
        rows = [[hand[at] for at in order] for order in batch]
        weighed = zip(batch, rows, weigh(rows, oxford=oxford, sift=True), strict=True)
        for order, row, found in sorted(weighed, key=lambda each: each[2].doubt):
            if found.verdict == "valid" and found.doubt < OFFERED_BELOW:
                kept.append((order, found.sentence([card.text for card in row])))
        unread -= len(batch)
        if len(kept) >= limit or unread <= 0:
            break
    return kept[:limit]


def _distinct(hand: Sequence[ReadCard], orders: Iterator[Order]) -> Iterator[Order]:
    yield from {tuple(hand[at].text for at in order): order for order in orders}.values()
