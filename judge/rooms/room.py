"""A room as it is stored. Each change is made to a copy of its own, fresh from the store."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import orjson
from pydantic import TypeAdapter

from judge.games import Decision, Game, GameName, Level, open_game
from judge.languages import Language
from judge.rooms.errors import UnavailableError

FORMAT = 1
HOST = 0

Overruling = Literal["vote", "host", "off"]
Stage = Literal["lobby", "playing", "over"]


@dataclass
class Seat:
    """A person's seat has a `token_hash`. While it has a `bot`, that plays it, next at `due`.

    `sent` has the marks of the last moves' ids, with a space before each.
    """

    name: str
    token_hash: str | None = None
    bot: Level | None = None
    due: float | None = None
    sent: str = ""


@dataclass
class Vote:
    """The decision that `seat` asks for, and the answers so far."""

    seat: int
    verdict: Decision
    spaces: int | None
    ends: float
    yes: list[int] = field(default_factory=list)
    no: list[int] = field(default_factory=list)
    result: Literal["passed", "failed"] | None = None


@dataclass(kw_only=True)
class Room:
    """`round` counts the deals. `callers` have called a vote on the present ruling."""

    format: int = FORMAT
    code: str
    version: int = 1
    game_name: GameName
    language: Language
    overruling: Overruling
    seats: list[Seat]
    round: int = 0
    state: dict[str, Any] | None = None
    vote: Vote | None = None
    callers: list[int] = field(default_factory=list)

    @cached_property
    def _game(self) -> Game | None:  # orjson leaves out a name that starts with an underscore.
        return None if self.state is None else open_game(self.state)

    @property
    def game(self) -> Game | None:
        """The state, opened once for a move and for every seat's view of it."""
        return self._game

    def lay_out(self, state: dict[str, Any] | None) -> None:
        """Put a new game on the table, or none."""
        self.state, self.vote, self.callers = state, None, []
        vars(self).pop("_game", None)
        for seat in self.seats:
            seat.due = None

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        return "playing" if self.game.winner is None else "over"

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [at for at, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def open_vote(self) -> Vote | None:
        return self.vote if self.vote and self.vote.result is None else None


_SHAPE = TypeAdapter(Room)


def write_room(room: Room) -> bytes:
    return orjson.dumps(room)


def read_room(data: bytes) -> Room:
    fields = orjson.loads(data)
    if fields["format"] != FORMAT:
        raise UnavailableError(
            f"This room has format {fields['format']}, and this judge reads format {FORMAT}. "
            "Upgrade sentence-judge to go on with it."
        )
    return _SHAPE.validate_python(fields)
