"""Who sits where, and the deal. `by` is the seat that asks."""

from itertools import count

from judge import limits
from judge.decks import AnyDeck
from judge.english import rudeness
from judge.errors import IllegalMoveError, InputError
from judge.games import FEWEST_PLAYERS, MOST_PLAYERS, Level, start_game
from judge.rooms.errors import NotAllowedError
from judge.rooms.keys import hashed
from judge.rooms.room import HOST, Room, Seat
from judge.text import clean_text

_BOT_NAME = "Robo"


def nickname(typed: object) -> str:
    name = clean_text(typed, "name", limits.NICKNAME_CHARACTERS)
    if not name:
        raise InputError("Should be a name, not empty.", "name")
    if found := rudeness(name):
        raise InputError(f"Please choose a name with no {found} in it.", "name")
    return name


def check_host(by: int) -> None:
    if by != HOST:
        raise NotAllowedError("Only the host can do that.")


def seat_person(room: Room, name: str, token: str) -> None:
    _add(room, Seat(name, hashed(token)))


def seat_bot(room: Room, by: int, name: str | None, level: Level) -> None:
    check_host(by)
    _add(room, Seat(_BOT_NAME if name is None else nickname(name), bot=level))


def remove(room: Room, by: int, at: int, name: str | None) -> None:
    """Take a player out. A game cannot lose a seat, so there a bot plays on."""
    seat = _chosen(room, by, at)
    if at == HOST:
        raise IllegalMoveError("The host can't leave the room, but can close it.")
    if name not in (None, seat.name):
        raise IllegalMoveError("That player is no longer in that seat.")
    if room.stage == "lobby":
        del room.seats[at]
    else:
        seat.token_hash, seat.bot = None, seat.bot or "easy"


def hand_over(room: Room, by: int, at: int, level: Level | None) -> None:
    """Have a bot play a seat, or give the seat back to its person."""
    seat = _chosen(room, by, at)
    if level is None and seat.token_hash is None:
        raise IllegalMoveError("That seat has no player to go back to.")
    seat.bot = level


def start(room: Room, by: int, deck: AnyDeck | None, seed: int | None = None) -> None:
    check_host(by)
    if room.stage == "playing":
        raise IllegalMoveError("The game has already started.")
    if len(room.seats) < FEWEST_PLAYERS:
        raise IllegalMoveError("Wait for another player to join, or add a bot.")
    names = [seat.name for seat in room.seats]
    step = start_game(
        room.game_name, names, seed=seed, deck=deck, language=room.language, manners=True
    )
    room.lay_out(step.state)
    room.round += 1


def back_to_lobby(room: Room, by: int) -> None:
    check_host(by)
    room.lay_out(None)


def _add(room: Room, seat: Seat) -> None:
    if room.stage != "lobby":
        raise IllegalMoveError("This game has already started. Ask the host to let you in.")
    if len(room.seats) == MOST_PLAYERS:
        raise IllegalMoveError(f"This room is full: it has {MOST_PLAYERS} players.")
    taken = {other.name.casefold() for other in room.seats}
    names = (f"{seat.name} {number}" if number > 1 else seat.name for number in count(1))
    seat.name = next(name for name in names if name.casefold() not in taken)
    room.seats.append(seat)


def _chosen(room: Room, by: int, at: int) -> Seat:
    if by != at:
        check_host(by)
    if not 0 <= at < len(room.seats):
        raise IllegalMoveError("Nobody is in that seat.")
    return room.seats[at]
