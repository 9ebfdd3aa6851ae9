"""The moves of the syllable game, and how a view offers them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from judge import limits
from judge.games.saved import shape_of
from judge.games.syllables.board import Area
from judge.games.table import Decision, EndTurn, MayEndTurn, MayOverrule, Move

# No word has more syllables than letters.
Count = Annotated[int, Field(ge=1, le=limits.WORD_CHARACTERS)]


@dataclass(frozen=True)
class DrawPicture(Move):
    """Draw a picture. `area` is needed only in headquarters."""

    area: Area | None = None
    type: Literal["draw"] = "draw"


@dataclass(frozen=True)
class SayWord(Move):
    """Say a word for the picture. `sounded` is the claps, or a split such as "me-chan-ic"."""

    word: str
    sounded: int | str | None = None
    type: Literal["word"] = "word"


@dataclass(frozen=True)
class OverruleWord(Move):
    """Give the table's decision on the word, and if it likes its own count. Any seat may."""

    verdict: Decision
    spaces: Count | None = None
    type: Literal["overrule"] = "overrule"


@dataclass(frozen=True)
class MovePiece(Move):
    """Move to the space with this id."""

    to: str
    type: Literal["move"] = "move"


@dataclass(frozen=True)
class ThrowDie(Move):
    """Throw the die at a clue. At the start of a turn this also draws a new picture."""

    type: Literal["throw"] = "throw"


@dataclass(frozen=True)
class LookAtChip(Move):
    """Look in secret at the clue's number."""

    type: Literal["look"] = "look"


@dataclass(frozen=True)
class TrySafe(Move):
    """Turn up the first safe chip."""

    type: Literal["try_safe"] = "try_safe"


@dataclass(frozen=True)
class NameNumber(Move):
    """Name the number of the area that the safe chip shows."""

    number: int
    type: Literal["name_number"] = "name_number"


SyllableMove = Annotated[
    DrawPicture
    | SayWord
    | MovePiece
    | ThrowDie
    | LookAtChip
    | TrySafe
    | NameNumber
    | EndTurn
    | OverruleWord,
    Field(discriminator="type"),
]
SYLLABLE_MOVE: TypeAdapter[SyllableMove] = shape_of(SyllableMove)


@dataclass(frozen=True)
class MayDraw:
    areas: tuple[Area, ...]
    type: Literal["draw"] = "draw"


@dataclass(frozen=True)
class MaySayWord:
    """At a clue the word must fit the `die`, and differ from `not_word`."""

    die: int | None
    not_word: str | None
    type: Literal["word"] = "word"


@dataclass(frozen=True)
class Destination:
    """`path` has each space stepped on, and ends with `to`."""

    to: str
    path: tuple[str, ...]


@dataclass(frozen=True)
class MayMove:
    spaces: int
    destinations: tuple[Destination, ...]
    type: Literal["move"] = "move"


@dataclass(frozen=True)
class MayThrow:
    type: Literal["throw"] = "throw"


@dataclass(frozen=True)
class MayLook:
    type: Literal["look"] = "look"


@dataclass(frozen=True)
class MayTrySafe:
    type: Literal["try_safe"] = "try_safe"


@dataclass(frozen=True)
class MayNameNumber:
    area: Area
    numbers: tuple[int, ...]
    type: Literal["name_number"] = "name_number"


OpenSyllableMove = Annotated[
    MayDraw
    | MaySayWord
    | MayMove
    | MayThrow
    | MayLook
    | MayTrySafe
    | MayNameNumber
    | MayEndTurn
    | MayOverrule,
    Field(discriminator="type"),
]
