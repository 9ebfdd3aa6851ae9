"""A deck's mix of types beside the printed game's, and changes to it that have been simulated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from judge import limits
from judge.authoring.dealing import HAND_SIZE, Dealer
from judge.authoring.results import Advice, Estimate, TypeShare
from judge.decks import WORD_TYPES, Card, CardType
from judge.plays import ReadCard, read

PRINTED: dict[CardType, int] = {
    "noun": 26,
    "verb": 26,
    "fragment": 26,
    "blank": 8,
    "connector": 6,
    "exclamation": 4,
    "action": 16,
}

_PRINTED_SIZE = sum(PRINTED.values())
# The printed mix makes about 85% of hands playable, so a deck near that needs no advice.
_GOOD_ENOUGH = 0.8
_WORTH_SAYING = 0.03
# A past tense agrees with every noun, but no noun agrees with every verb.
_EXAMPLES = (Card("sneezed", "verb"), Card("a walrus", "noun"), Card("the twins", "noun"))


def type_shares(counts: Counter[CardType]) -> tuple[TypeShare, ...]:
    size = max(counts.total(), 1)
    shown = PRINTED | {kind: 0 for kind in WORD_TYPES if counts[kind]}
    return tuple(
        TypeShare(kind, counts[kind], round(counts[kind] / size, 4), round(of / _PRINTED_SIZE, 4))
        for kind, of in shown.items()
    )


def advise(pile: Sequence[ReadCard], playable: Estimate, dealer: Dealer) -> tuple[Advice, ...]:
    """For each type, the change that helps most, if it helps beyond chance. Best first."""
    if playable.value >= _GOOD_ENOUGH:
        return ()
    best: dict[CardType, Advice] = {}
    for kind, words, changed in _changes(pile):
        after = dealer.playable(changed)
        to_beat = playable.value + max(playable.margin + after.margin, _WORTH_SAYING)
        if after.value > (best[kind].playable.value if kind in best else to_beat):
            message = f"{words} lift playable hands from {playable.value:.0%} to {after.value:.0%}."
            best[kind] = Advice(message, kind, len(changed) - len(pile), after)
    return tuple(sorted(best.values(), key=lambda advice: -advice.playable.value))


def _changes(pile: Sequence[ReadCard]) -> Iterator[tuple[CardType, str, list[ReadCard]]]:
    counts = Counter(card.type for card in pile)
    for example in read(_EXAMPLES):
        kind = example.type or "noun"
        # Enough to be as many as the other of the two, or to reach the printed share.
        partners = counts["verb" if kind == "noun" else "noun"]
        more = max(min(partners - counts[kind], _gap(kind, counts[kind], len(pile))), 2)
        more = max(more, ceil(len(pile) / 20))
        if len(pile) + more <= limits.CARDS_IN_DECK:
            yield kind, f"{more} more {kind}s like “{example.text}”", [*pile, *[example] * more]
    for kind in ("fragment", "connector", "exclamation", "action"):
        fewer = -_gap(kind, counts[kind], len(pile))
        if fewer >= 2 and len(pile) - fewer >= HAND_SIZE:
            dropped = set([at for at, card in enumerate(pile) if card.type == kind][-fewer:])
            kept = [card for at, card in enumerate(pile) if at not in dropped]
            yield kind, f"{fewer} fewer {kind} cards", kept


def _gap(kind: CardType, count: int, size: int) -> int:
    """How many cards of a type to add, or to take out, for it to have its printed share."""
    wanted = PRINTED[kind] / _PRINTED_SIZE
    return round((wanted * size - count) / (1 - wanted))
