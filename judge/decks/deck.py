"""A deck of the sentence game, and reading one from the data of a deck file."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from typing import Literal, get_args

from judge import limits
from judge.decks.card import Action, Card, CardType, Number
from judge.decks.checks import CARD_TYPES, check_card
from judge.errors import InputError, LimitError, within
from judge.text import check_choice, clean_text, quoted

Token = Literal["star", "moon", "heart", "bolt"]

FORMAT = 1
ACTIONS: tuple[Action, ...] = get_args(Action)
TOKENS: tuple[Token, ...] = get_args(Token)


@dataclass(frozen=True)
class DeckCard:
    """A printed card, of which the deck holds `count` copies."""

    id: str
    text: str | None
    type: CardType
    count: int = 1
    number: Number | None = None
    needs_object: bool | None = None
    action: Action | None = None
    token: Token | None = None

    def played(self) -> Card:
        return Card(self.text, self.type, self.number, self.needs_object)


@dataclass(frozen=True)
class Deck:
    """A deck, with the fields of its file. `words` are made-up words that its cards may use."""

    format: int
    game: Literal["sentences"]
    name: str
    title: str
    words: tuple[str, ...]
    cards: tuple[DeckCard, ...]

    @property
    def size(self) -> int:
        """The number of cards, copies included."""
        return sum(card.count for card in self.cards)

    def card(self, card_id: object) -> DeckCard:
        if isinstance(card_id, str) and card_id in self._by_id:
            return self._by_id[card_id]
        raise InputError(
            f"The deck {self.name!r} has no card {quoted(card_id)}. "
            f"Its ids are like {self.cards[0].id!r}.",
            "id",
        )

    @cached_property
    def _by_id(self) -> dict[str, DeckCard]:
        return {card.id: card for card in self.cards}


def read_deck(data: object, *, name: str = "custom") -> Deck:
    """Check a deck's data, and fill in the ids, actions and tokens that it leaves out."""
    if not isinstance(data, Mapping):
        raise InputError('A deck should be an object, as in {"format": 1, "cards": [...]}.')
    check_format(data.get("format"))
    check_choice(data.get("game") or "sentences", "game", ["sentences"])
    name = _label(data.get("name"), "name") or name
    if "/" in name:
        raise InputError("Should have no slash, because it is part of the deck's address.", "name")
    words = _items(data.get("words") or (), "words", limits.CARDS_IN_DECK)
    deck = Deck(
        format=FORMAT,
        game="sentences",
        name=name,
        title=_label(data.get("title"), "title") or name,
        words=tuple(
            clean_text(word, f"words[{index}]", limits.WORD_CHARACTERS)
            for index, word in enumerate(words)
        ),
        cards=tuple(_with_tokens(_with_ids(_read_cards(data.get("cards"))))),
    )
    if deck.size > limits.CARDS_IN_DECK:
        raise LimitError(
            f"Should have at most {limits.CARDS_IN_DECK:,} cards, copies included.", "cards"
        )
    return deck


def check_format(value: object) -> int:
    if type(value) is int and value > FORMAT:
        raise InputError(
            f"This deck has format {value}, and this judge reads format {FORMAT}. "
            "Upgrade sentence-judge to use it.",
            "format",
        )
    if type(value) is not int or value != FORMAT:
        raise InputError(f"Should be {FORMAT}, not {quoted(value)}.", "format")
    return value


def read_card(row: object) -> DeckCard:
    """Check one card of a deck. Where it has no id, its `id` is left empty."""
    if not isinstance(row, Mapping):
        raise InputError('Should be an object, as in {"text": "Pip", "type": "noun"}.')
    kind = check_choice(row.get("type"), "type", CARD_TYPES)
    card = check_card(row.get("text"), kind, row.get("number"), row.get("needs_object"))
    count = 1 if row.get("count") is None else row["count"]
    if type(count) is not int or count < 1:
        raise InputError(f"Should be a whole number from 1 up, not {quoted(count)}.", "count")
    action = None
    if kind == "action":
        named = row.get("action") or _slug(card.text or "").replace("-", "_")
        action = check_choice(named, "action", ACTIONS)
    elif row.get("action") is not None:
        raise InputError("Only an action card has an action.", "action")
    token = None
    if row.get("token") is not None:
        if kind != "exclamation" and action != "treasure_hunt":
            raise InputError("Only an exclamation or a Treasure Hunt has a token.", "token")
        token = check_choice(row["token"], "token", TOKENS)
    card_id = _label(row.get("id"), "id")
    return DeckCard(card_id, card.text, kind, count, card.number, card.needs_object, action, token)


def _read_cards(rows: object) -> list[DeckCard]:
    cards = []
    for index, row in enumerate(_items(rows, "cards", limits.CARDS_IN_DECK)):
        try:
            cards.append(read_card(row))
        except InputError as error:
            raise within(f"cards[{index}]", error) from None
    if not cards:
        raise InputError("Should hold at least one card.", "cards")
    return cards


def _with_ids(cards: list[DeckCard]) -> Iterator[DeckCard]:
    """Missing ids come from the cards' words, so adding or moving other cards keeps them."""
    taken = {""}
    for index, card in enumerate(cards):
        if card.id and card.id in taken:
            raise InputError(f"Another card has the id {card.id!r}.", f"cards[{index}].id")
        taken.add(card.id)
    uses: Counter[str] = Counter()
    for card in cards:
        if card.id:
            yield card
            continue
        card_id = stem = _slug(card.text or "") or card.type
        while card_id in taken:
            uses[stem] += 1
            card_id = f"{stem}-{uses[stem] + 1}"
        taken.add(card_id)
        yield replace(card, id=card_id)


def _with_tokens(cards: Iterator[DeckCard]) -> list[DeckCard]:
    """Exclamations take the tokens that no other exclamation names first; so do hunts."""
    dealt = list(cards)
    for group in ("exclamation", "treasure_hunt"):
        places = [at for at, card in enumerate(dealt) if group in (card.type, card.action)]
        named = {dealt[at].token for at in places}
        tokens = cycle(sorted(TOKENS, key=named.__contains__))
        for at in places:
            if dealt[at].token is None:
                dealt[at] = replace(dealt[at], token=next(tokens))
    return dealt


def _items(value: object, field: str, limit: int) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise InputError(f"Should be a list, not {quoted(value)}.", field)
    if len(value) > limit:
        raise LimitError(f"Should have at most {limit:,} {field}, not {len(value):,}.", field)
    return value


def _label(value: object, field: str) -> str:
    return "" if value is None else clean_text(value, field, limits.CARD_CHARACTERS)


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower()))[: limits.WORD_CHARACTERS]
