"""What both games share: seats, luck, events, and the moves that end a turn or overrule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import ConfigDict, Field, with_config

from judge.games.chance import Chance

Item = TypeVar("Item")

FORMAT = 1
FEWEST_PLAYERS = 2
MOST_PLAYERS = 4

Level = Literal["easy", "hard"]
Decision = Literal["valid", "invalid"]
Index = Annotated[int, Field(ge=0, lt=2**53)]  # JavaScript's numbers are exact up to here.

_EXACT = ConfigDict(strict=True, extra="forbid")


@dataclass(frozen=True)
class Event:
    """Something that the whole table sees. `message` tells it in the game's language."""

    number: Index
    message: str
    seat: Index


@dataclass(frozen=True)
class TurnStarted(Event):
    """It is now this seat's turn."""

    type: Literal["turn_started"] = "turn_started"


@dataclass(frozen=True)
class Overruled(Event):
    """The table has decided, on the play of this seat."""

    verdict: Decision
    type: Literal["overruled"] = "overruled"


@dataclass(frozen=True)
class GameWon(Event):
    """This seat has won."""

    type: Literal["game_won"] = "game_won"


@with_config(_EXACT)
@dataclass(frozen=True)
class Move:
    """What the player in `seat` does."""

    seat: int


@dataclass(frozen=True)
class EndTurn(Move):
    """End the turn. A ruling can no longer be overruled."""

    type: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True)
class Overrule(Move):
    """Give the table's decision on the last ruling. Any seat may send it."""

    verdict: Decision
    type: Literal["overrule"] = "overrule"


@dataclass(frozen=True)
class MayEndTurn:
    type: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True)
class MayOverrule:
    verdicts: tuple[Decision, ...]
    type: Literal["overrule"] = "overrule"


@with_config(_EXACT)
@dataclass(kw_only=True)
class Table:
    """The part of a saved game that is the same in both. A referee changes only its own copy."""

    format: int = FORMAT
    players: Annotated[list[str], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    chance: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    told: Index
    turn: Index
    winner: Index | None = None
    manners: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def player(self) -> str:
        """The name of the player whose turn it is."""
        return self.players[self.turn]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def next_number(self) -> int:
        """The number of a new event. They count from 1."""
        self.told += 1
        return self.told

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        chance = Chance(self.chance)
        mixed = chance.shuffled(items)
        self.chance = chance.key
        return mixed
