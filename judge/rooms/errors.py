"""Why a room refuses a call. What is only out of turn is an IllegalMoveError, as in any game."""

from judge.errors import JudgeError


class RoomError(JudgeError):
    """`retry_seconds` is set where the same call may succeed later."""

    def __init__(self, message: str, retry_seconds: int | None = None) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class NoRoomError(RoomError):
    """No room has this code."""


class BadTokenError(RoomError):
    """No seat in the room has this token."""


class NotAllowedError(RoomError):
    """The call is another seat's to make."""


class TooManyError(RoomError):
    """This caller is past a limit."""


class UnavailableError(RoomError):
    """The store is down, or the service is full."""
