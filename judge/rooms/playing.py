"""Handing a move to the referee, once the room has allowed it."""

from collections.abc import Mapping

from judge.errors import IllegalMoveError
from judge.games import Game, Move, play_move
from judge.rooms.room import Room

RACES = ("race", "tiebreak")
_ALL_AT_ONCE = (*RACES, "passing")


def game_of(room: Room) -> Game:
    if room.game is None:
        raise IllegalMoveError("The game has not started yet.")
    return room.game


def play(room: Room, seat: int, move: Move | Mapping[str, object]) -> None:
    game = game_of(room)
    phase = game.phase
    room.state = play_move(game, move).state
    room.vote, room.callers = None, []
    # In a race each bot keeps its own clock, however fast the others are.
    goes_on = game.phase == phase and phase in _ALL_AT_ONCE
    for each in [room.seats[seat]] if goes_on else room.seats:
        each.due = None
    if game.phase == "unsure" and room.overruling == "off":
        disallow(room)


def disallow(room: Room) -> None:
    """A play that the judge is unsure of, and that nobody has allowed, does not count."""
    seat = game_of(room).turn
    play(room, seat, {"seat": seat, "type": "overrule", "verdict": "invalid"})
