"""A syllable game as it is saved, and the checks that it could have come about."""

from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from judge.errors import IllegalMoveError, InputError
from judge.games.saved import State, check_table, read_as, require, shape_of
from judge.games.syllables.board import AREAS, HEADQUARTERS, SPACES, Area
from judge.games.syllables.events import SyllableEvent
from judge.games.syllables.moves import Count
from judge.games.syllables.pack import Pack, read_pack
from judge.games.table import Table
from judge.languages import Language, messages
from judge.pictures import Picture, all_scenes
from judge.problems import Problem, Verdict
from judge.text import quoted

Phase = Literal[
    "draw",
    "word",
    "unsure",
    "refused",
    "move",
    "throw",
    "look",
    "looking",
    "safe",
    "naming",
    "over",
]

NUMBERS = tuple(range(10))
RULED: tuple[Phase, ...] = ("unsure", "refused", "move", "look")


@dataclass
class Said:
    """The last word of this turn. `count` is what it earns if it stands.

    `may_retry` if it was a first try, and was faulted for its form alone.
    """

    word: str
    verdict: Verdict
    count: Count | None
    split: tuple[str, ...]
    problems: tuple[Problem, ...]
    overruled: bool
    may_retry: bool = False


@dataclass
class Piece:
    """`may_throw` if it is on a clue that it has yet to solve. `known` are the chips seen."""

    space: str
    may_throw: bool
    known: list[Area]


@dataclass
class Stack:
    """An area's pictures. The top of `pile` is its start, and the picture in play is discarded."""

    pile: list[str]
    discards: list[str]


@dataclass(kw_only=True)
class SyllableGame(Table):
    """`led_here` is the word that led to this turn's clue. `opened` counts right numbers.

    `deck` holds the players' own pictures, and is None with the built-in ones.
    """

    game: Literal["syllables"] = "syllables"
    language: Language
    deck: str | None = None
    pieces: list[Piece]
    stacks: dict[Area, Stack]
    chips: dict[Area, int]
    safe: list[Area]
    opened: Annotated[int, Field(ge=0, le=len(AREAS))]
    phase: Phase
    picture: str | None = None
    die: Annotated[int, Field(ge=1, le=4)] | None = None
    said: Said | None = None
    led_here: str | None = None
    recent: list[SyllableEvent]

    @property
    def piece(self) -> Piece:
        return self.pieces[self.turn]

    @property
    def pack(self) -> Pack | None:
        return None if self.deck is None else read_pack(self.deck)

    @property
    def own_picture(self) -> Picture | None:
        return self.pack.pictures[self.picture] if self.pack and self.picture is not None else None

    @property
    def card(self) -> str | Picture:
        """The picture in play, as word rulings take it."""
        return self.own_picture or self.picture or ""

    @property
    def area(self) -> Area | None:
        """Where the player stands. Headquarters is in no area."""
        return SPACES[self.piece.space].area

    def waiting_for(self) -> tuple[int, ...]:
        return () if self.phase == "over" else (self.turn,)

    def phase_after(self, verdict: Verdict) -> Phase:
        if verdict == "valid":
            return "move" if self.die is None else "look"
        return "unsure" if verdict == "unsure" else "refused"

    def text(self, key: str, area: Area | None = None, **facts: object) -> str:
        """A message in the game's language, about the player whose turn it is."""
        known = messages(self.language)["game"]
        return known[key].format(name=self.player, place=area and known[area], **facts)

    def illegal(self, key: str, area: Area | None = None, **facts: object) -> IllegalMoveError:
        return IllegalMoveError(self.text(key, area, **facts))


SHAPE: TypeAdapter[SyllableGame] = shape_of(SyllableGame)


def load(state: State) -> SyllableGame:
    game = read_as(SHAPE, state, "state")
    check_table(game, is_over=game.phase == "over")
    _check_parts(game)
    _check_pictures(game)
    _check_phase(game)
    return game


def _check_parts(game: SyllableGame) -> None:
    require(len(game.pieces) == len(game.players), "pieces", "the pieces do not fit the seats")
    for piece in game.pieces:
        require(piece.space in SPACES, "pieces", "a piece is off the board")
        on_clue = SPACES[piece.space].kind == "clue"
        require(on_clue or not piece.may_throw, "pieces", "a piece is not on its clue")
        require(len(set(piece.known)) == len(piece.known), "pieces", "a chip is copied")
    numbers = set(game.chips.values()).intersection(NUMBERS)
    require(len(numbers) == len(AREAS), "chips", "a chip is lost or copied")
    require(sorted(game.safe) == sorted(AREAS), "safe", "a safe chip is lost or copied")


def _check_pictures(game: SyllableGame) -> None:
    stacks = [stack.pile + stack.discards for stack in game.stacks.values()]
    require(len(stacks) == len(AREAS) and all(stacks), "stacks", "an area has no pictures")
    pictures = set(chain(*stacks))
    # A deck with fewer pictures than areas lies on several stacks at once.
    is_shared = game.pack and len(game.pack.pictures) < len(AREAS)
    places = sum(len(set(stack)) for stack in stacks) if is_shared else len(pictures)
    require(places == sum(map(len, stacks)), "stacks", "a picture is copied")
    if game.pack:
        require(pictures == game.pack.pictures.keys(), "stacks", "the pictures are not the deck's")
    elif unknown := pictures.difference(all_scenes()):
        raise InputError(
            f"This judge has no picture {quoted(min(unknown))}. The saved game is damaged, or "
            "needs a newer sentence-judge.",
            "state.stacks",
        )
    if game.phase == "draw":
        require(game.picture is None, "picture", "a picture is out before it is drawn")
    else:
        drawn = any(stack.discards[-1:] == [game.picture] for stack in game.stacks.values())
        require(drawn, "picture", "the picture in play was not the last one drawn")


def _check_phase(game: SyllableGame) -> None:
    phase, said, space = game.phase, game.said, SPACES[game.piece.space]
    require((said is not None) == (phase in RULED), "said", "the word does not fit the stage")
    if said:
        require(phase == game.phase_after(said.verdict), "said", "the ruling does not fit")
        require(said.count or phase != "move", "said", "the word has no count")
        require(not (said.overruled and phase == "unsure"), "said", "nothing was decided")
        is_open = said.verdict != "valid" and not said.overruled
        require(is_open or not said.may_retry, "said", "a settled word has a second try")
    if game.die is not None:
        thrown = game.piece.may_throw and phase in ("word", *RULED)
        require(thrown, "die", "the die was thrown away from a clue")
    require(phase != "throw" or game.piece.may_throw, "phase", "the piece is not on a clue")
    require(phase != "looking" or space.kind == "clue", "phase", "the piece is not on a clue")
    if phase in ("safe", "naming", "over"):
        require(space.id == HEADQUARTERS, "phase", "the piece is not at the safe")
    opened = {"naming": range(len(AREAS)), "over": [len(AREAS)]}.get(phase, [0])
    require(game.opened in opened, "opened", "the safe does not fit the stage")
    require(game.winner in (None, game.turn), "winner", "another player opened the safe")
