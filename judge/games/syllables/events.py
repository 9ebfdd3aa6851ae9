"""What the whole table sees in the syllable game. No event shows a chip that is still hidden."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from judge.games.syllables.board import Area
from judge.games.table import Event, GameWon, Index, Overruled, TurnStarted
from judge.problems import Problem, Verdict


@dataclass(frozen=True)
class StackShuffled(Event):
    area: Area
    type: Literal["stack_shuffled"] = "stack_shuffled"


@dataclass(frozen=True)
class PictureDrawn(Event):
    area: Area
    picture: str
    type: Literal["picture_drawn"] = "picture_drawn"


@dataclass(frozen=True)
class WordRuled(Event):
    word: str
    verdict: Verdict
    spaces: Index
    split: tuple[str, ...]
    problems: tuple[Problem, ...]
    type: Literal["word_ruled"] = "word_ruled"


@dataclass(frozen=True)
class PieceMoved(Event):
    to: str
    path: tuple[str, ...]
    type: Literal["piece_moved"] = "piece_moved"


@dataclass(frozen=True)
class DieThrown(Event):
    """`die` is 1 to 4, where 4 is the face "4+"."""

    die: Index
    type: Literal["die_thrown"] = "die_thrown"


@dataclass(frozen=True)
class ChipLookedAt(Event):
    area: Area
    type: Literal["chip_looked_at"] = "chip_looked_at"


@dataclass(frozen=True)
class SafeChipTurned(Event):
    area: Area
    type: Literal["safe_chip_turned"] = "safe_chip_turned"


@dataclass(frozen=True)
class NumberNamed(Event):
    area: Area
    named: Index
    right: bool
    type: Literal["number_named"] = "number_named"


@dataclass(frozen=True)
class SentToClue(Event):
    area: Area
    to: str
    type: Literal["sent_to_clue"] = "sent_to_clue"


SyllableEvent = Annotated[
    TurnStarted
    | StackShuffled
    | PictureDrawn
    | WordRuled
    | Overruled
    | PieceMoved
    | DieThrown
    | ChipLookedAt
    | SafeChipTurned
    | NumberNamed
    | SentToClue
    | GameWon,
    Field(discriminator="type"),
]
