"""A room's code, which is read out to a class, and a seat's token, which is secret."""

import re
import secrets
from hashlib import sha256

from judge.rooms.errors import BadTokenError
from judge.rooms.room import Room

# Digits spell no word, and are read out alike in every language. These still raise a snigger,
# or worse: as slang, as a hate group's sign, or as letters on a calculator.
_RUDE_NUMBERS = re.compile("69|88|420|455|666|8008|7175|5317|7734")


def new_code() -> str:
    while True:
        code = str(100_000 + secrets.randbelow(900_000))
        if not _RUDE_NUMBERS.search(code):
            return code


def read_code(typed: str) -> str:
    """A code without the gaps that people put in it. What cannot be a code comes out empty."""
    code = re.sub(r"[\s-]", "", typed)
    return code if re.fullmatch("[0-9]{6}", code) else ""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """A token is too long to guess, so it needs no salt and no slow hash."""
    return sha256(token.encode()).hexdigest()


def seat_of(room: Room, token: str) -> int:
    wanted = hashed(token)
    for at, seat in enumerate(room.seats):
        if secrets.compare_digest(seat.token_hash or "", wanted):
            return at
    raise BadTokenError("You have no seat in this room.")
