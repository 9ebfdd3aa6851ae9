"""What one seat sees of a syllable game. Every field is listed here; nothing is copied whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from judge.games.syllables import rules, words
from judge.games.syllables.board import AREAS, BOARD, Area, Board, reachable
from judge.games.syllables.events import SyllableEvent
from judge.games.syllables.moves import (
    Destination,
    MayDraw,
    MayLook,
    MayMove,
    MayNameNumber,
    MaySayWord,
    MayThrow,
    MayTrySafe,
    OpenSyllableMove,
)
from judge.games.syllables.state import NUMBERS, Phase, Said, SyllableGame
from judge.games.table import MayEndTurn, MayOverrule
from judge.languages import Language
from judge.pictures import Picture
from judge.problems import Problem, Verdict


@dataclass(frozen=True)
class SyllablePlayer:
    """`clues` are the areas whose number this player has been shown."""

    name: str
    space: str
    clues: tuple[Area, ...]


@dataclass(frozen=True)
class ShownStack:
    area: Area
    size: int


@dataclass(frozen=True)
class ShownWord:
    """This turn's word, and how it stands with the judge or the table."""

    word: str
    verdict: Verdict
    spaces: int
    count: int | None
    split: tuple[str, ...]
    problems: tuple[Problem, ...]
    overruled: bool


@dataclass(frozen=True)
class Chip:
    area: Area
    number: int


@dataclass(frozen=True)
class ShownSafe:
    """The numbers named rightly in this try, and the area that is asked for now."""

    opened: tuple[Chip, ...]
    asking: Area | None


@dataclass(frozen=True)
class SeenInSyllables:
    """What a player has to remember: the chips that they have been shown."""

    chips: tuple[Chip, ...]


@dataclass(frozen=True)
class SyllableView:
    """What a seat sees of a syllable game, and the moves open to it.

    With the players' own pictures, `deck` is their deck's name, and `own_picture` has the words of
    the one in play, as word hints take them.
    """

    game: Literal["syllables"]
    language: Language
    seat: int
    players: tuple[SyllablePlayer, ...]
    turn: int
    phase: Phase
    prompt: str
    waiting_for: tuple[int, ...]
    winner: int | None
    board: Board
    stacks: tuple[ShownStack, ...]
    deck: str | None
    picture: str | None
    own_picture: Picture | None
    die: int | None
    said: ShownWord | None
    chip: Chip | None
    safe: ShownSafe
    moves: tuple[OpenSyllableMove, ...]
    events: tuple[SyllableEvent, ...]
    event_count: int
    seen: SeenInSyllables


def view(game: SyllableGame, seat: int) -> SyllableView:
    def chip(area: Area) -> Chip:
        return Chip(area, game.chips[area])

    is_looking = game.phase == "looking" and seat == game.turn
    return SyllableView(
        game="syllables",
        language=game.language,
        seat=seat,
        players=tuple(
            SyllablePlayer(name, piece.space, tuple(piece.known))
            for name, piece in zip(game.players, game.pieces, strict=True)
        ),
        turn=game.turn,
        phase=game.phase,
        prompt=game.text(_prompt(game, seat)),
        waiting_for=game.waiting_for(),
        winner=game.winner,
        board=BOARD,
        stacks=tuple(ShownStack(area, len(game.stacks[area].pile)) for area in AREAS),
        deck=game.pack.name if game.pack else None,
        picture=game.picture,
        own_picture=game.own_picture,
        die=game.die,
        said=_word(game.said) if game.said else None,
        chip=chip(game.area) if is_looking and game.area else None,
        safe=ShownSafe(
            opened=tuple(map(chip, game.safe[: game.opened])),
            asking=game.safe[game.opened] if game.phase == "naming" else None,
        ),
        moves=tuple(_open_moves(game, seat)),
        events=tuple(game.recent),
        event_count=game.told,
        seen=SeenInSyllables(tuple(map(chip, game.pieces[seat].known))),
    )


def _prompt(game: SyllableGame, seat: int) -> str:
    if game.phase == "over":
        return "game_over"
    if seat != game.turn:
        return "turn_started"
    may_retry = game.phase == "refused" and game.said and game.said.may_retry
    return "now_retry" if may_retry else f"now_{game.phase}"


def _word(said: Said) -> ShownWord:
    spaces = words.earned(said)
    return ShownWord(
        said.word, said.verdict, spaces, said.count, said.split, said.problems, said.overruled
    )


def _open_moves(game: SyllableGame, seat: int) -> Iterator[OpenSyllableMove]:
    if seat == game.turn:
        yield from (_offer(game, move_type) for move_type in rules.open_types(game))
    if verdicts := words.open_verdicts(game):
        yield MayOverrule(verdicts)


def _offer(game: SyllableGame, move_type: str) -> OpenSyllableMove:
    match move_type:
        case "draw":
            return MayDraw((game.area,) if game.area else AREAS)
        case "word":
            return MaySayWord(game.die, game.led_here)
        case "move" if game.said:
            spaces = words.earned(game.said)
            ends = reachable(game.piece.space, spaces).items()
            return MayMove(spaces, tuple(Destination(to, path) for to, path in ends))
        case "throw":
            return MayThrow()
        case "look":
            return MayLook()
        case "try_safe":
            return MayTrySafe()
        case "name_number":
            return MayNameNumber(game.safe[game.opened], NUMBERS)
    return MayEndTurn()
