"""The way in for plays and hands: what a caller gives becomes checked cards, and is judged."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from judge import limits
from judge.decks import DEFAULT_DECK, Card, Deck, DeckLike, check_card, find_deck
from judge.errors import InputError, LimitError, within
from judge.plays.hints import hint
from judge.plays.results import SentenceHints, SentenceRuling
from judge.plays.ruling import rule
from judge.text import quoted

CardLike = Card | str | Mapping[str, object]

# The same few cards come up in play after play. Typed, so that 1 is not taken for True.
_remembered_card = lru_cache(maxsize=8192, typed=True)(check_card)


def rule_sentence(
    cards: Sequence[CardLike],
    *,
    deck: DeckLike | None = None,
    oxford_comma: bool = True,
    explain: bool = False,
    manners: bool = False,
) -> SentenceRuling:
    """Rule on a play. A wrong play is an `invalid` ruling; bad input raises InputError.

    A card is a Card, a plain string, or a mapping with `text` and `type`, or with the `id` of a
    card in `deck`. `explain` adds spaCy's parse of the finished sentence. `manners` refuses a
    rude word or a web address, which otherwise gets a warning.
    """
    return rule(
        check_cards(cards, deck), oxford_comma=oxford_comma, explain=explain, manners=manners
    )


def hint_sentence(
    cards: Sequence[CardLike],
    *,
    deck: DeckLike | None = None,
    limit: int = 3,
    oxford_comma: bool = True,
) -> SentenceHints:
    """Find up to `limit` valid plays in a hand, longest first."""
    if type(limit) is not int or not 1 <= limit <= limits.HINTS:
        raise InputError(f"Should be from 1 to {limits.HINTS}, not {quoted(limit)}.", "limit")
    return hint(check_cards(cards, deck), limit=limit, oxford_comma=oxford_comma)


def check_cards(cards: Sequence[CardLike], deck: DeckLike | None = None) -> list[Card]:
    """Check a play or a hand. Ids are looked up in `deck`, or else in the starter deck."""
    if type(cards) is not list and (isinstance(cards, str) or not isinstance(cards, Sequence)):
        raise InputError('Should be a list of cards, as in ["Pip", "blasted off"].', "cards")
    if len(cards) > limits.CARDS_IN_PLAY:
        raise LimitError(
            f"Should have at most {limits.CARDS_IN_PLAY} cards, not {len(cards):,}.", "cards"
        )
    found = None if deck is None else find_deck(deck)
    checked: list[Card] = []
    try:
        for card in cards:
            checked.append(_check(card, found))  # noqa: PERF401 (its length locates an error)
    except InputError as error:
        raise within(f"cards[{len(checked)}]", error) from None
    return checked


def _check(card: object, deck: Deck | None) -> Card:
    # Most cards are dicts, and asking Mapping is several times slower.
    if type(card) is dict or isinstance(card, Mapping):
        if card.get("id") is not None:
            return _from_deck(card, deck or find_deck(DEFAULT_DECK))
        fields = card.get("text"), card.get("type"), card.get("number"), card.get("needs_object")
    elif isinstance(card, str):
        fields = card, None, None, None
    elif isinstance(card, Card):
        fields = card.text, card.type, card.number, card.needs_object
    else:
        raise InputError(f"Should be a card's words, or an object, not {quoted(card)}.")
    try:
        return _remembered_card(*fields)
    except TypeError:  # An unhashable value, which the check itself will name.
        return check_card(*fields)


def _from_deck(given: Mapping[str, object], deck: Deck) -> Card:
    printed = deck.card(given["id"]).played()
    if len(given) == 1:
        return printed
    merged = vars(printed) | {key: value for key, value in given.items() if value is not None}
    card = check_card(merged["text"], merged["type"], merged["number"], merged["needs_object"])
    if card.type != printed.type:
        raise InputError(f"Should be {printed.type}, as in the deck, or be left out.", "type")
    if card.text != printed.text and printed.type != "blank":
        raise InputError(f"Should be {printed.text!r}, as in the deck, or be left out.", "text")
    return card
