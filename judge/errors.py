"""What the judge raises. A wrong play is a ruling, never an exception.

JudgeError
├── InputError      the request cannot be judged as it stands
│   └── LimitError  it is past a stated limit
├── IllegalMoveError  the rules of the game do not allow that move now
└── ModelError      a model is missing or damaged, or cannot be fetched
"""


class JudgeError(Exception):
    """The base of every error that the judge raises on purpose."""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle would call `__init__` with the finished message, which not every kind takes."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class InputError(JudgeError, ValueError):
    """Bad input. `field` says where, as in `cards[2].text`."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.message = message
        self.field = field


class LimitError(InputError):
    """Input past one of the limits, which the message states."""


class ModelError(JudgeError):
    """The language model is missing or damaged. The message says what to do."""


class IllegalMoveError(JudgeError):
    """A move that the rules do not allow now. The message says why, in a player's words."""


def within(place: str, error: InputError) -> InputError:
    """The same error, seen from further out: `text` within `cards[2]` is `cards[2].text`."""
    return type(error)(error.message, f"{place}.{error.field}" if error.field else place)
