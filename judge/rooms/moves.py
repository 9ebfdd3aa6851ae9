"""A move from a person's device, which may come twice, too late, or in another's name."""

from collections.abc import Mapping
from hashlib import shake_256

from judge.errors import IllegalMoveError, InputError
from judge.rooms import overruling
from judge.rooms.errors import NotAllowedError
from judge.rooms.playing import game_of, play
from judge.rooms.room import Room

IDS_KEPT = 1_000
_MARK_BYTES = 6
# After one of these, the same tap would mean something else.
_NEW_QUESTIONS = ("turn_started", "search_started", "sentence_ruled", "word_ruled")


def take_move(
    room: Room, seat: int, move_id: str, move: Mapping[str, object], seen: int | None, now: float
) -> None:
    """Make a move, unless its id has been used. `seen` counts the events on the player's screen."""
    if move.get("seat", seat) != seat:
        raise NotAllowedError("You can only move for your own seat.")
    player = room.seats[seat]
    mark = " " + shake_256(move_id.encode()).hexdigest(_MARK_BYTES)
    if mark in player.sent:
        return
    _check_in_time(room, seen)
    if player.bot:
        raise IllegalMoveError("A bot is playing for you. Take your seat back first.")
    _make(room, seat, {"seat": seat, **move}, now)
    player.sent = (player.sent + mark)[-IDS_KEPT * len(mark) :]


def _check_in_time(room: Room, seen: int | None) -> None:
    game = game_of(room)
    if seen is not None:
        missed = [event.type for event in game.recent if event.number > seen]
        if len(missed) < game.told - seen or any(kind in _NEW_QUESTIONS for kind in missed):
            raise IllegalMoveError("Too late: the game has moved on.")


def _make(room: Room, seat: int, move: Mapping[str, object], now: float) -> None:
    if move.get("type") == "vote":
        if not isinstance(agrees := move.get("agree"), bool):
            raise InputError("Should be true or false.", "move.agree")
        overruling.answer(room, seat, agrees=agrees)
    elif move.get("type") == "overrule":
        overruling.overrule(room, seat, move, now)
    elif room.open_vote and room.open_vote.seat != seat:
        raise IllegalMoveError("First finish the vote that is going on.")
    else:
        play(room, seat, move)
