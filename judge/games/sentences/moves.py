"""The moves of the sentence game, and how a view offers them. A card is its `card` in a view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from judge import limits
from judge.decks import Action
from judge.games.saved import shape_of
from judge.games.table import EndTurn, MayEndTurn, MayOverrule, Move, Overrule


@dataclass(frozen=True)
class FilledBlank:
    """A blank card, and the words that the player made up for it."""

    card: int
    text: Annotated[str, Field(max_length=limits.CARD_CHARACTERS)]


@dataclass(frozen=True)
class PlaySentence(Move):
    """Lay cards in a row for the judge."""

    cards: Annotated[tuple[int | FilledBlank, ...], Field(max_length=limits.CARDS_IN_PLAY)]
    type: Literal["sentence"] = "sentence"


@dataclass(frozen=True)
class PlayAction(Move):
    """Play an action card. Steal 2 and Trade All need a `target` seat."""

    card: int
    target: int | None = None
    type: Literal["action"] = "action"


@dataclass(frozen=True)
class SwapCards(Move):
    """Put cards under the draw pile and draw as many. That is the whole turn."""

    cards: Annotated[tuple[int, ...], Field(max_length=limits.CARDS_IN_DECK)]
    type: Literal["swap"] = "swap"


@dataclass(frozen=True)
class PassCard(Move):
    """Choose the card to give away in a Pass Left."""

    card: int
    type: Literal["pass_card"] = "pass_card"


@dataclass(frozen=True)
class TurnToken(Move):
    """Turn over the token at this place, in a hunt or a race."""

    token: int
    type: Literal["turn_token"] = "turn_token"


@dataclass(frozen=True)
class StopHunt(Move):
    """Turn no more tokens in a Treasure Hunt."""

    type: Literal["stop_hunt"] = "stop_hunt"


SentenceMove = Annotated[
    PlaySentence | PlayAction | SwapCards | PassCard | TurnToken | StopHunt | EndTurn | Overrule,
    Field(discriminator="type"),
]
SENTENCE_MOVE: TypeAdapter[SentenceMove] = shape_of(SentenceMove)


@dataclass(frozen=True)
class MayPlaySentence:
    cards: tuple[int, ...]
    type: Literal["sentence"] = "sentence"


@dataclass(frozen=True)
class MayPlayAction:
    card: int
    action: Action
    targets: tuple[int, ...]
    type: Literal["action"] = "action"


@dataclass(frozen=True)
class MaySwap:
    cards: tuple[int, ...]
    type: Literal["swap"] = "swap"


@dataclass(frozen=True)
class MayPassCard:
    cards: tuple[int, ...]
    type: Literal["pass_card"] = "pass_card"


@dataclass(frozen=True)
class MayTurnToken:
    tokens: tuple[int, ...]
    type: Literal["turn_token"] = "turn_token"


@dataclass(frozen=True)
class MayStopHunt:
    type: Literal["stop_hunt"] = "stop_hunt"


OpenSentenceMove = Annotated[
    MayPlaySentence
    | MayPlayAction
    | MaySwap
    | MayPassCard
    | MayTurnToken
    | MayStopHunt
    | MayEndTurn
    | MayOverrule,
    Field(discriminator="type"),
]
