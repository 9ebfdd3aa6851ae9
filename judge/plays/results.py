"""What the judge answers about a play or a hand."""

from dataclasses import dataclass
from functools import lru_cache

from judge.decks import Card, CardType
from judge.english import ParsedWord
from judge.plays.frozen import quick_to_make
from judge.problems import Problem, Verdict


@quick_to_make
@dataclass(frozen=True)
class PlayProblem(Problem):
    """A reason to refuse a play. `cards` indexes the cards at fault.

    A warning refuses nothing. `suggestions` are spellings of a misspelt word, likeliest first.
    """

    cards: tuple[int, ...]
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuledCard:
    """A card's job in the sentence. `role` is None in a refused play.

    `stands_for` lists the types that fit a blank, and is empty for other cards.
    """

    text: str | None
    role: str | None
    stands_for: tuple[CardType, ...] = ()


# The same few cards come up in play after play, and a frozen dataclass is slow to make.
ruled_card = lru_cache(maxsize=4096)(RuledCard)


@quick_to_make
@dataclass(frozen=True)
class Suggestion:
    """A smallest change that makes a play valid.

    `order` gives each repaired card's index in the refused play, or None for a new card.
    `commas` indexes the repaired cards that a comma follows.
    """

    message: str
    cards: tuple[Card, ...]
    sentence: str
    order: tuple[int | None, ...]
    commas: tuple[int, ...] = ()


@quick_to_make
@dataclass(frozen=True)
class SentenceRuling:
    """The ruling on a play. `commas` indexes the cards that a comma follows.

    `corrected` is `sentence` with the spelling and capitals of its blanks put right.
    """

    verdict: Verdict
    sentence: str | None
    points: int
    commas: tuple[int, ...]
    cards: tuple[RuledCard, ...]
    problems: tuple[PlayProblem, ...]
    suggestion: Suggestion | None
    explain: tuple[ParsedWord, ...] | None = None
    corrected: str | None = None


@dataclass(frozen=True)
class HintedPlay:
    """A valid play. `order` indexes the hand."""

    order: tuple[int, ...]
    sentence: str
    points: int


@dataclass(frozen=True)
class SentenceHints:
    """Plays from a hand, longest first. If `exhaustive`, no longer play exists."""

    plays: tuple[HintedPlay, ...]
    exhaustive: bool
