"""Who may overrule the judge: most of the other people, the host, or nobody."""

from collections.abc import Mapping
from typing import Any

from judge.errors import IllegalMoveError
from judge.games import Decision, make_move
from judge.rooms.playing import disallow, game_of, play
from judge.rooms.room import HOST, Room, Vote
from judge.rooms.seating import check_host

VOTE_SECONDS = 30


def may_ask(room: Room, seat: int, verdict: Decision) -> bool:
    if _gives_up(room, seat, verdict):
        return True
    if room.overruling == "vote":
        return seat not in room.callers
    return room.overruling == "host" and seat == HOST


def overrule(room: Room, seat: int, move: Mapping[str, Any], now: float) -> None:
    if room.overruling == "off":
        raise IllegalMoveError("In this room, the judge's word is final.")
    verdict, spaces = move.get("verdict"), move.get("spaces")
    if _gives_up(room, seat, verdict):
        play(room, seat, move)
    elif room.overruling == "host":
        check_host(seat)
        play(room, seat, move)
    elif vote := room.open_vote:
        if (verdict, spaces) != (vote.verdict, vote.spaces):
            raise IllegalMoveError("First finish the vote that is going on.")
        answer(room, seat, agrees=True)
    else:
        make_move(room.state or {}, move)  # No vote is held on what the referee would refuse.
        if seat in room.callers:
            raise IllegalMoveError("You have already asked the others about this one.")
        room.callers.append(seat)
        room.vote = Vote(seat, move["verdict"], spaces, now + VOTE_SECONDS)


def answer(room: Room, seat: int, *, agrees: bool) -> None:
    """A voter may change their mind, and so may the caller, which ends the vote."""
    vote = room.open_vote
    if vote is None:
        raise IllegalMoveError("There is no vote just now.")
    if seat == vote.seat:
        if not agrees:
            _close(room, vote, passed=False)
        return
    vote.yes = sorted({*vote.yes, seat} if agrees else {*vote.yes} - {seat})
    vote.no = sorted({*vote.no} - {seat} if agrees else {*vote.no, seat})


def voters(room: Room, vote: Vote) -> list[int]:
    return [seat for seat in room.people if seat != vote.seat]


def needed(room: Room, vote: Vote) -> int:
    """More than half. Someone who plays alone with bots needs nobody."""
    count = len(voters(room, vote))
    return count and count // 2 + 1


def count_votes(room: Room, now: float) -> None:
    """End the vote if it is decided, or if its time is up."""
    if vote := room.open_vote:
        asked, least = set(voters(room, vote)), needed(room, vote)
        if len(asked.intersection(vote.yes)) >= least:
            _close(room, vote, passed=True)
        elif len(asked.difference(vote.no)) < least or now >= vote.ends:
            _close(room, vote, passed=False)


def _close(room: Room, vote: Vote, *, passed: bool) -> None:
    if passed:
        move = {"seat": vote.seat, "type": "overrule", "verdict": vote.verdict}
        play(room, vote.seat, move if vote.spaces is None else move | {"spaces": vote.spaces})
    elif game_of(room).phase == "unsure" and vote.verdict == "valid":
        disallow(room)
    vote.result = "passed" if passed else "failed"
    room.vote = vote


def _gives_up(room: Room, seat: int, verdict: object) -> bool:
    """A player can always drop their own unsure play, so a game never waits on the others."""
    game = game_of(room)
    return game.phase == "unsure" and seat == game.turn and verdict == "invalid"
