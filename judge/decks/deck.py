"""A deck of the sentence game: its fields, its limits and its rules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field, StrictBool, model_validator, with_config

from judge import limits
from judge.decks.card import Action, Card, CardType, Number
from judge.decks.fields import (
    CONFIG,
    DeckFile,
    Default,
    Limit,
    Part,
    RuleError,
    Text,
    Word,
    taken_id,
    validate,
)
from judge.errors import InputError
from judge.text import quoted

Token = Literal["star", "moon", "heart", "bolt"]
# Sentence-building sets name their cards by the question that each answers.
Question = Literal["who", "doing", "what", "where", "when", "describe"]

COPIES = Limit(limits.CARDS_IN_DECK, "cards, copies included")
ALLOWED_WORDS = Limit(limits.CARDS_IN_DECK, "allowed words")
TOKENS: tuple[Token, ...] = get_args(Token)
ACTION_TEXTS: dict[Action, str] = {
    action: action.replace("_", " ").title() for action in get_args(Action)
}

TYPE_ANSWERING: dict[str, CardType] = {
    "who": "noun",
    "doing": "verb",
    "what": "noun",
    "where": "fragment",
    "when": "fragment",
    "describe": "adjective",
}

_OR_QUESTION = BeforeValidator(
    lambda kind: TYPE_ANSWERING.get(kind, kind) if isinstance(kind, str) else kind,
    json_schema_input_type=Literal[CardType, Question],
)
_ACTIONS_BY_SLUG = {action.replace("_", "-"): action for action in ACTION_TEXTS}
_OVERRULES = Field(description="Overrules the judge's reading.")
# That only a blank may have no text, as a JSON Schema can say it.
_NEEDS_TEXT = ConfigDict(
    json_schema_extra={
        "if": {"properties": {"type": {"const": "blank"}}},
        "else": {
            "required": ["text"],
            "properties": {"text": {"type": "string", "pattern": r"\S"}},
        },
    }
)


@with_config(CONFIG | _NEEDS_TEXT)
@dataclass(frozen=True)
class DeckCard(Part):
    """A printed card, of which the deck holds `count` copies. Only a blank may have no `text`.

    If absent, `id` and `action` are made from the text, and tokens are given out in order.
    """

    id: Annotated[Text, Default("")]
    text: Annotated[Text | None, Field(default=None)]
    type: Annotated[CardType, _OR_QUESTION]
    count: Annotated[int, Field(strict=True, ge=1, le=COPIES.most), Default(1)] = 1
    number: Annotated[Number | None, _OVERRULES] = None
    needs_object: Annotated[StrictBool | None, _OVERRULES] = None
    action: Action | None = None
    token: Token | None = None

    @model_validator(mode="after")
    def _complete(self) -> "DeckCard":
        text = self.text if self.type != "blank" or (self.text or "").strip("_ ") else None
        action = self.action
        if self.type == "action" and not action:
            action = _ACTIONS_BY_SLUG.get(_slug(text or "").replace("_", "-"))
        for error in broken_card_rules(text or "", self.type, action, self.token):
            raise error
        is_same = (text, action) == (self.text, self.action)
        return self if is_same else replace(self, text=text, action=action)

    def played(self) -> Card:
        return Card(self.text, self.type, self.number, self.needs_object)


@dataclass(frozen=True)
class Deck(DeckFile):
    """A deck, with the fields of its file. `words` are made-up words that its cards may use."""

    game: Annotated[Literal["sentences"], Default("sentences")]
    words: Annotated[
        tuple[Word, ...], Field(max_length=ALLOWED_WORDS.most, fail_fast=True), Default(())
    ]
    cards: Annotated[
        tuple[DeckCard, ...], Field(min_length=1, max_length=COPIES.most, fail_fast=True)
    ]

    @model_validator(mode="after")
    def _complete(self) -> "Deck":
        COPIES.check(self.size, "cards")
        return replace(self, cards=tuple(_with_tokens(_with_ids(self.cards))))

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


def read_card(data: object) -> DeckCard:
    """Check one card of a deck. Where it has no id, its `id` is left empty."""
    return validate(DeckCard, data)


def broken_card_rules(
    text: str | None, kind: CardType | None, action: Action | bool | None, token: Token | None
) -> Iterator[RuleError]:
    """The rules between a card's fields.

    A text or a type that could not be read is None, and an action that could not be read is True.
    """
    if action and kind not in ("action", None):
        fault = f"Only an action card has an action, and this is of the type {kind}."
        yield RuleError("bad_value", "action", fault, "Leave it empty, or change the type.")
    if text and kind == "action" and not action:
        known = ", ".join(ACTION_TEXTS.values())
        advice = f"Write one of {known}, or name one of them under “action”."
        yield RuleError("unknown_action", "action", f"“{text}” is no known action.", advice)
    if token and kind not in ("exclamation", None) and action != "treasure_hunt":
        fault = "Only an exclamation or a Treasure Hunt has a token."
        yield RuleError("bad_value", "token", fault, "Leave it empty.")
    if text == "" and kind != "blank":
        fault = f"This {kind or 'card'} has no text."
        yield RuleError("no_text", "text", fault, "Write its words, or make it a blank.")


def _with_ids(cards: Sequence[DeckCard]) -> Iterator[DeckCard]:
    """Missing ids come from the cards' words, so adding or moving other cards keeps them."""
    taken = {""}
    for index, card in enumerate(cards):
        if card.id and card.id in taken:
            raise taken_id(card.id, "another card", f"cards[{index}].id")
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


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower()))[: limits.WORD_CHARACTERS]
