"""What one seat is sent of a room. Every field is listed here; nothing is copied whole."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any, Literal

from judge.games import (
    Decision,
    GameName,
    Level,
    MayOverrule,
    SentenceView,
    SyllableView,
    view_of,
)
from judge.languages import Language
from judge.rooms.overruling import may_ask, needed, voters
from judge.rooms.room import Overruling, Room, Stage, Vote


@dataclass(frozen=True)
class RoomPlayer:
    """`bot` plays the seat now. A `person` holds its token, and can take it back from the bot."""

    name: str
    bot: Level | None
    person: bool


@dataclass(frozen=True)
class ShownVote:
    """`seat` asks the `voters` for this decision. `result` is null while the vote is open."""

    seat: int
    verdict: Decision
    spaces: int | None
    voters: tuple[int, ...]
    yes: tuple[int, ...]
    no: tuple[int, ...]
    needed: int
    seconds_left: int
    result: Literal["passed", "failed"] | None


@dataclass(frozen=True)
class RoomView:
    """A room as `seat` sees it. `version` counts its changes, and `round` its deals."""

    code: str
    version: int
    game: GameName
    language: Language
    overruling: Overruling
    stage: Stage
    round: int
    seat: int
    players: tuple[RoomPlayer, ...]
    vote: ShownVote | None
    view: SentenceView | SyllableView | None


def view_room(room: Room, seat: int, now: float) -> RoomView:
    return RoomView(
        code=room.code,
        version=room.version,
        game=room.game_name,
        language=room.language,
        overruling=room.overruling,
        stage=room.stage,
        round=room.round,
        seat=seat,
        players=tuple(RoomPlayer(s.name, s.bot, s.token_hash is not None) for s in room.seats),
        vote=_vote(room, room.vote, now) if room.vote else None,
        view=_game_view(room, seat),
    )


def _vote(room: Room, vote: Vote, now: float) -> ShownVote:
    return ShownVote(
        seat=vote.seat,
        verdict=vote.verdict,
        spaces=vote.spaces,
        voters=tuple(voters(room, vote)),
        yes=tuple(vote.yes),
        no=tuple(vote.no),
        needed=needed(room, vote),
        seconds_left=0 if vote.result else max(0, ceil(vote.ends - now)),
        result=vote.result,
    )


def _game_view(room: Room, seat: int) -> SentenceView | SyllableView | None:
    """The referee's view, with only the moves that the room would take."""
    if room.game is None:
        return None
    view, vote = view_of(room.game, seat), room.open_vote
    moves: list[Any] = []
    if not room.seats[seat].bot and (vote is None or vote.seat == seat):
        for offer in view.moves:
            if not isinstance(offer, MayOverrule):
                moves.append(offer)
            elif verdicts := tuple(each for each in offer.verdicts if may_ask(room, seat, each)):
                moves.append(MayOverrule(verdicts))
    kept: Any = tuple(moves)
    return view if kept == view.moves else replace(view, moves=kept)
