"""What the whole table sees in the sentence game. No event names a card that is still hidden."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from judge.decks import Action, Token
from judge.games.table import Event, GameWon, Index, Overruled, TurnStarted
from judge.plays import PlayProblem
from judge.problems import Verdict


@dataclass(frozen=True)
class CardsDrawn(Event):
    count: Index
    type: Literal["cards_drawn"] = "cards_drawn"


@dataclass(frozen=True)
class CardsSwapped(Event):
    count: Index
    type: Literal["cards_swapped"] = "cards_swapped"


@dataclass(frozen=True)
class ActionPlayed(Event):
    action: Action
    target: Index | None
    type: Literal["action_played"] = "action_played"


@dataclass(frozen=True)
class CardsStolen(Event):
    target: Index
    count: Index
    type: Literal["cards_stolen"] = "cards_stolen"


@dataclass(frozen=True)
class HandsTraded(Event):
    target: Index
    type: Literal["hands_traded"] = "hands_traded"


@dataclass(frozen=True)
class CardChosen(Event):
    """This seat has chosen its card for a Pass Left."""

    type: Literal["card_chosen"] = "card_chosen"


@dataclass(frozen=True)
class CardsPassed(Event):
    type: Literal["cards_passed"] = "cards_passed"


@dataclass(frozen=True)
class SentenceRuled(Event):
    """The judge's ruling on the `cards` whose words are given."""

    cards: tuple[str, ...]
    verdict: Verdict
    sentence: str | None
    points: Index
    problems: tuple[PlayProblem, ...]
    type: Literal["sentence_ruled"] = "sentence_ruled"


@dataclass(frozen=True)
class SearchStarted(Event):
    """These `seats` look for the token with `icon`; in a tie-break, for any icon."""

    kind: Literal["hunt", "race", "tiebreak"]
    icon: Token | None
    seats: tuple[Index, ...]
    type: Literal["search_started"] = "search_started"


@dataclass(frozen=True)
class TokenTurned(Event):
    token: Index
    icon: Token | None
    found: bool
    type: Literal["token_turned"] = "token_turned"


@dataclass(frozen=True)
class PrizeWon(Event):
    """Cards went from the draw pile to this seat's score pile."""

    count: Index
    type: Literal["prize_won"] = "prize_won"


@dataclass(frozen=True)
class NotFound(Event):
    """This seat's Treasure Hunt has ended without the token that has `icon`."""

    icon: Token | None
    type: Literal["not_found"] = "not_found"


@dataclass(frozen=True)
class TokensMixed(Event):
    type: Literal["tokens_mixed"] = "tokens_mixed"


SentenceEvent = Annotated[
    TurnStarted
    | CardsDrawn
    | CardsSwapped
    | ActionPlayed
    | CardsStolen
    | HandsTraded
    | CardChosen
    | CardsPassed
    | SentenceRuled
    | Overruled
    | SearchStarted
    | TokenTurned
    | PrizeWon
    | NotFound
    | TokensMixed
    | GameWon,
    Field(discriminator="type"),
]
