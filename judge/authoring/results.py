"""What a check of a deck answers with."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.decks import DeckProblem
from judge.problems import Verdict

# Is told a stage of the check, how much of it is done, and its size.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Estimate:
    """A simulated figure, and its margin of error at 95% confidence."""

    value: float
    margin: float


@dataclass(frozen=True)
class TypeShare:
    """How much of the deck one type of card makes up, beside its share of the printed game."""

    type: str
    count: int
    share: float
    printed_share: float


@dataclass(frozen=True)
class Clashes:
    """Of all `pairs` of a noun and a verb, how many do not agree, as "the dogs | barks"."""

    count: int
    pairs: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Advice:
    """A change that was simulated: `change` cards of `type` more, or fewer if it is negative."""

    message: str
    type: str
    change: int
    playable: Estimate


@dataclass(frozen=True)
class Playability:
    """How hands of `hand_size` cards play. `lengths[n]` is the share whose longest play has n."""

    hands: int
    hand_size: int
    seed: int
    playable: Estimate
    longest_play: Estimate
    lengths: tuple[float, ...]
    clashes: Clashes
    advice: tuple[Advice, ...]


@dataclass(frozen=True)
class AreaSize:
    area: str
    pictures: int


@dataclass(frozen=True)
class LanguageStats:
    """For the throws 1, 2, 3 and 4+: how many words have that count, and how many pictures one."""

    language: str
    pictures: int
    words: int
    words_by_throw: tuple[int, ...]
    pictures_by_throw: tuple[int, ...]


@dataclass(frozen=True)
class DeckStats:
    """Figures for the `cards` that could be read, copies included.

    A sentence deck has `mix` and `play`, and a picture deck has `areas` and `languages`.
    """

    cards: int
    mix: tuple[TypeShare, ...] = ()
    play: Playability | None = None
    areas: tuple[AreaSize, ...] = ()
    languages: tuple[LanguageStats, ...] = ()


@dataclass(frozen=True)
class DeckReport:
    """What is wrong with a deck, and how it will play. Only an error makes it `invalid`."""

    verdict: Verdict
    name: str
    game: str
    problems: tuple[DeckProblem, ...]
    stats: DeckStats
