"""What a room does by itself: bots move after a pause, and a vote runs out.

The times are stored in the room, so any worker can carry on where another stopped.
"""

import random

from judge.games import Game, Level, SentenceGame, choose_move, view_of
from judge.rooms.overruling import count_votes
from judge.rooms.playing import RACES, disallow, game_of, play
from judge.rooms.room import Room
from judge.rooms.seating import check_host

# In seconds. A child needs a second or two to pick a token, and longer to read a ruling and object.
_RACE_PAUSES: dict[Level, float] = {"easy": 3.2, "hard": 1.5}
_PAUSES = {
    "word": 2.6,
    "move": 4.2,
    "look": 4.2,
    "refused": 4.2,
    "looking": 2.4,
    "naming": 2.2,
    "unsure": 20.0,
}
_PAUSE = 1.4
_COUNTDOWN = 2.4  # The page counts down before a race, and the bots wait for that too.
_SENTENCE_PAUSE, _PAUSE_FOR_A_CARD = 3.5, 0.9


def wind(room: Room, now: float, pace: float) -> None:
    """After any change: count the votes, and give each bot that must move a time to do so."""
    count_votes(room, now)
    game = room.game
    waiting = game.waiting_for() if game and not room.open_vote else ()
    for at, seat in enumerate(room.seats):
        if not (game and seat.bot and at in waiting):
            seat.due = None
        elif seat.due is None:
            seat.due = now + pace * _pause(game, seat.bot)


def next_due(room: Room) -> float | None:
    if room.open_vote:
        return room.open_vote.ends
    return min((seat.due for seat in room.seats if seat.due is not None), default=None)


def move_bot(room: Room, now: float) -> None:
    """Move the bot that has been due for longest, if any is."""
    bots = [(s.due, at, s.bot) for at, s in enumerate(room.seats) if s.bot and s.due is not None]
    if bots and min(bots)[0] <= now:
        _, seat, level = min(bots)
        game = game_of(room)
        if game.phase == "unsure":
            disallow(room)  # Or a player could have gibberish allowed, by handing it to a bot.
        else:
            play(room, seat, choose_move(view_of(game, seat), level))


def hurry(room: Room, by: int, now: float) -> None:
    check_host(by)
    if game_of(room).phase not in RACES:
        for seat in room.seats:
            seat.due = seat.due and now


def _pause(game: Game, level: Level) -> float:
    if game.phase in RACES:
        begins = any(event.type == "search_started" for event in game.recent[-1:])
        return _COUNTDOWN * begins + _RACE_PAUSES[level] * random.uniform(0.8, 1.3)
    if isinstance(game, SentenceGame) and game.play and game.phase != "unsure":
        return _SENTENCE_PAUSE + _PAUSE_FOR_A_CARD * len(game.play.cards)
    return _PAUSES.get(game.phase, _PAUSE)
