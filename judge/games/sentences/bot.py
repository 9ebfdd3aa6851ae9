"""A player of the sentence game that is given a view, and nothing else.

The easy one plays short sentences, overlooks some chances and forgets the tokens. The hard one
plays its longest sentence and remembers.
"""

import tomllib
from collections import Counter
from collections.abc import Sequence
from functools import cache

from corpora import ROOT
from judge.decks import WORD_TYPES, Card
from judge.errors import IllegalMoveError
from judge.games.chance import Chance
from judge.games.sentences.moves import (
    FilledBlank,
    MayPlayAction,
    PassCard,
    PlayAction,
    PlaySentence,
    SentenceMove,
    SwapCards,
    TurnToken,
)
from judge.games.sentences.view import SentenceView, ShownCard
from judge.games.table import EndTurn, Level, Overrule
from judge.plays import best_plays, read

# How many cards of each type a bot looks at. This also bounds its search in a huge hand.
_NOTICED: dict[Level, Counter[str]] = {
    "easy": Counter(
        noun=1, verb=1, fragment=1, exclamation=1, determiner=1, pronoun=1, adjective=1, word=3
    ),
    "hard": Counter(noun=5, verb=5, fragment=6, connector=4, blank=4, exclamation=1)
    + Counter(determiner=3, adjective=3, adverb=3, pronoun=3, preposition=3, word=12),
}
# What a card is worth keeping for.
_WORTH = {"blank": 5, "exclamation": 4, "action": 3, "connector": 3, "fragment": 2}


def choose(view: SentenceView, level: Level, whim: Chance) -> SentenceMove:
    if view.seat not in view.waiting_for:
        raise IllegalMoveError(f"{view.players[view.seat].name} has nothing to do just now.")
    match view.phase:
        case "hunt" | "race" | "tiebreak":
            remembered = {seen.token for seen in view.seen.tokens if level == "hard"}
            hidden = [token.token for token in view.tokens if not token.face_up]
            return TurnToken(view.seat, whim.choice([at for at in hidden if at not in remembered]))
        case "passing":
            card = _spare(view.hand)[0] if level == "hard" else whim.choice(view.hand)
            return PassCard(view.seat, card.card)
        case "unsure":
            return Overrule(view.seat, "invalid")
    if view.play:  # Scored, or refused by the table: a bot does not argue.
        return EndTurn(view.seat)
    return _action(view, level, whim) or _sentence(view, level, whim) or _give_up(view, level)


def _action(view: SentenceView, level: Level, whim: Chance) -> PlayAction | None:
    offers = [offer for offer in view.moves if isinstance(offer, MayPlayAction)]
    if level == "easy":
        if not offers or whim.one_in(2):
            return None
        offer = whim.choice(offers)
        return PlayAction(view.seat, offer.card, whim.choice(offer.targets or [None]))
    for offer in offers:
        target = max(offer.targets, key=lambda seat: view.players[seat].hand_size, default=None)
        richest = 0 if target is None else view.players[target].hand_size
        if offer.action != "trade_all" or richest >= len(view.hand) - 1:
            return PlayAction(view.seat, offer.card, target)
    return None


def _sentence(view: SentenceView, level: Level, whim: Chance) -> PlaySentence | None:
    if level == "easy" and whim.one_in(4):
        return None
    noticed = _noticed(view.hand, level, whim)
    cards = _with_words(noticed, whim)
    plays = best_plays(read(cards), 1).plays
    if not plays:
        return None
    laid = (
        FilledBlank(noticed[at].card, cards[at].text or "")
        if noticed[at].type == "blank"
        else noticed[at].card
        for at in plays[0].order
    )
    return PlaySentence(view.seat, tuple(laid))


def _noticed(hand: Sequence[ShownCard], level: Level, whim: Chance) -> list[ShownCard]:
    room = _NOTICED[level].copy()
    room["blank"] += len(_missing(Counter(card.type for card in hand)))
    noticed = []
    for card in whim.shuffled(hand):
        room[card.type] -= 1
        if room[card.type] >= 0:
            noticed.append(card)
    return noticed


def _missing(held: Counter[str]) -> list[str]:
    """Which of a subject and a verb a hand lacks. Among single words, a noun needs its "the"."""
    needs_determiner = any(held[kind] for kind in WORD_TYPES) and not held["determiner"]
    has_subject = held["pronoun"] or held["filled"] or (held["noun"] and not needs_determiner)
    return ["noun"] * (not has_subject) + ["verb"] * (not held["verb"])


def _with_words(hand: Sequence[ShownCard], whim: Chance) -> list[Card]:
    """The cards, with each blank made into the type that the hand is shortest of."""
    held: Counter[str] = Counter(card.type for card in hand)
    cards: list[Card] = []
    for card in hand:
        if card.type != "blank":
            cards.append(Card(card.text, card.type, card.number, card.needs_object))
            continue
        unjoined = held["noun"] + held["verb"] - 2 > 2 * held["connector"]
        missing = _missing(held)
        kind = missing[0] if missing else "connector" if unjoined else "fragment"
        held.update([kind, "filled"] if kind == "noun" else [kind])
        unused = [words for words in _blank_words()[kind] if Card(words, "blank") not in cards]
        cards.append(Card(whim.choice(unused or _blank_words()[kind]), "blank"))
    return cards


def _give_up(view: SentenceView, level: Level) -> SwapCards | EndTurn:
    if level == "hard" and any(offer.type == "swap" for offer in view.moves):
        held = Counter(card.type for card in view.hand)
        repeats = [
            card.card for card in view.hand if card.type in ("noun", "verb") and held[card.type] > 1
        ]
        return SwapCards(view.seat, tuple(repeats[1:] or [_spare(view.hand)[0].card]))
    return EndTurn(view.seat)


def _spare(hand: Sequence[ShownCard]) -> list[ShownCard]:
    """The hand, least useful card first. An only noun or verb is precious."""
    held = Counter(card.type for card in hand)
    return sorted(hand, key=lambda card: _WORTH.get(card.type, 4 if held[card.type] == 1 else 1))


@cache
def _blank_words() -> dict[str, list[str]]:
    return tomllib.loads((ROOT / "games" / "blanks.toml").read_text(encoding="utf-8"))
