"""A game as JSON, and back. Nothing in a saved game is trusted."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import orjson
from pydantic import TypeAdapter, ValidationError

from judge import limits
from judge.errors import InputError
from judge.first_fault import FIRST_FAULT
from judge.games.table import FORMAT, Table
from judge.text import check_text, field_path, printable, quoted

Shape = TypeVar("Shape")

State = dict[str, Any]

_RECENT_EVENTS = 8
_RECENT_BYTES = 4_000


def shape_of(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[kind, FIRST_FAULT])


def read_as(shape: TypeAdapter[Shape], data: object, field: str) -> Shape:
    """A checked copy of `data`, which shares nothing with it."""
    try:
        return shape.validate_json(orjson.dumps(data))
    except orjson.JSONEncodeError:
        raise InputError("Should hold only JSON's plain values.", field) from None
    except ValidationError as error:
        complaint = error.errors(include_url=False, include_input=False)[0]
        advice = complaint["msg"].replace("Input should", "Should")[:300]
        raise InputError(printable(f"{advice}."), field_path([field, *complaint["loc"]])) from None


def game_of(state: object) -> object:
    """The game that a state claims to be, once its format is known to be ours."""
    if not isinstance(state, Mapping):
        raise InputError("Should be a game's state, just as the referee gave it.", "state")
    found = state.get("format")
    if type(found) is int and found > FORMAT:
        raise InputError(
            f"This game has format {quoted(found)}, and this judge reads format {FORMAT}. "
            "Upgrade sentence-judge to go on with it.",
            "state.format",
        )
    if type(found) is not int or found != FORMAT:
        raise InputError(f"Should be {FORMAT}, not {quoted(found)}.", "state.format")
    return state.get("game")


def require(holds: object, field: str, fault: str) -> None:
    """Refuse a state that no game could have reached."""
    if not holds:
        raise InputError(f"This saved game is damaged: {fault}.", f"state.{field}")


def check_table(table: Table, *, is_over: bool) -> None:
    for name in table.players:
        require(check_text(name, "state.players", limits.WORD_CHARACTERS), "players", "no name")
    require(table.turn in table.seats, "turn", "it is the turn of an empty seat")
    winners = table.seats if is_over else [None]
    require(table.winner in winners, "winner", "the winner does not fit the stage of the game")


def forget_old(events: list[Any]) -> None:
    """A state keeps a few events, so that a view can tell what just happened."""
    del events[:-_RECENT_EVENTS]
    while len(orjson.dumps(events)) > _RECENT_BYTES:
        del events[0]


def write(table: Table) -> State:
    state: State = orjson.loads(orjson.dumps(table))
    return state
