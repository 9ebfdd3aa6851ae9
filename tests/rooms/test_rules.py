"""Votes, late moves and the bots' pace, with the time in our hands."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

import orjson
import pytest

from judge import rule_sentence
from judge.english import rudeness
from judge.errors import IllegalMoveError
from judge.games.referee import bot_move
from judge.rooms import clock, keys, seating
from judge.rooms.errors import NotAllowedError
from judge.rooms.moves import take_move
from judge.rooms.overruling import VOTE_SECONDS
from judge.rooms.playing import play
from judge.rooms.room import Room, Seat, read_room, write_room
from judge.rooms.view import view_room

ALLOW = {"type": "overrule", "verdict": "valid"}
REFUSE = {"type": "overrule", "verdict": "invalid"}
YES, NO = ({"type": "vote", "agree": agrees} for agrees in (True, False))
END_TURN = {"type": "end_turn"}
BLANKS = {"format": 1, "name": "blanks", "cards": [{"id": "b", "type": "blank", "count": 60}]}
IDS = count()


class Sitting:
    """A started room, which is stored and read back at each change."""

    def __init__(self, people, bots=0, overruling="vote", game="sentences", deck=BLANKS, seed=1):
        seats = [Seat(name, "hash") for name in ["Ann", "Ben", "Cy", "Di"][:people]]
        seats += [Seat(f"Bot {number}", bot="easy") for number in range(bots)]
        self.now = 0.0
        self.room = Room(
            code="123456", game_name=game, language="en", overruling=overruling, seats=seats
        )
        self.change(seating.start, 0, deck, seed)

    def change(self, edit, *arguments):
        room = read_room(write_room(self.room))
        edit(room, *arguments)
        clock.wind(room, self.now, 1)
        self.room = room

    def move(self, seat, move, seen=None):
        self.change(take_move, seat, str(next(IDS)), move, seen, self.now)

    def wait(self, seconds):
        self.now += seconds
        self.change(clock.move_bot, self.now)

    def lay(self, *texts):
        seat = self.room.game.turn
        cards = zip(self.room.game.hands[seat], texts, strict=False)
        self.move(seat, {"type": "sentence", "cards": [{"card": c, "text": t} for c, t in cards]})

    def lay_unsure(self):
        """Whatever the judge comes to make of these words, here it is unsure of them."""
        doubt = replace(rule_sentence(["the", "the"]), verdict="unsure")
        with patch("judge.games.sentences.plays.rule", return_value=doubt):
            self.lay("the", "the")

    def shown(self, seat=0):
        return view_room(self.room, seat, self.now)

    def offers(self, seat):
        return [offer.type for offer in self.shown(seat).view.moves]

    @property
    def verdict(self):
        return self.room.game.play.verdict


def gibberish(*arguments, **options):
    table = Sitting(*arguments, **options)
    table.lay("the", "the")
    assert table.verdict == "invalid"
    return table


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        ([YES], "passed"),
        ([NO], "failed"),
        ([ALLOW, YES], "passed"),
        ([YES, NO], "failed"),
        ([YES, NO, YES], "passed"),
        ([NO, YES, NO], "failed"),
    ],
)
def test_most_of_the_other_people_must_agree(answers, result):
    table = gibberish(len(answers) + 1, bots=3 - len(answers))
    table.move(0, ALLOW)
    table.move(0, ALLOW)
    table.move(0, YES)
    for seat, answer in enumerate(answers, 1):
        assert (table.shown().vote.result, table.verdict) == (None, "invalid")
        table.move(seat, answer)
    assert table.shown().vote.result == result
    assert table.shown().view.players[0].score == (2 if result == "passed" else 0)


def test_someone_alone_with_bots_decides():
    table = gibberish(1, bots=1)
    table.move(0, ALLOW)
    assert table.verdict == "valid"


def test_an_objection_cannot_be_dodged_and_cannot_stall_the_game():
    table = Sitting(3)
    table.lay("the dog", "barked")
    table.move(1, REFUSE)
    assert table.offers(0) == []
    with pytest.raises(IllegalMoveError, match="finish the vote"):
        table.move(0, END_TURN)
    assert clock.next_due(table.room) == VOTE_SECONDS
    table.wait(VOTE_SECONDS)
    assert (table.shown().vote.result, table.verdict) == ("failed", "valid")
    assert [table.offers(1), table.offers(2)] == [[], ["overrule"]]
    with pytest.raises(IllegalMoveError, match="already asked"):
        table.move(1, REFUSE)
    table.move(0, END_TURN)
    assert table.shown().vote is None


@pytest.mark.parametrize("move", [NO, END_TURN])
def test_the_caller_can_drop_a_vote(move):
    table = gibberish(2)
    table.move(0, ALLOW)
    table.move(0, move)
    with pytest.raises(IllegalMoveError, match="no vote"):
        table.move(1, YES)


def test_a_voter_who_is_handed_to_a_bot_is_not_waited_for():
    table = gibberish(3)
    table.move(0, ALLOW)
    table.move(1, YES)
    table.change(seating.hand_over, 0, 2, "easy")
    assert table.verdict == "valid"


def test_in_a_hosts_room_only_the_host_overrules():
    table = gibberish(2, overruling="host")
    assert table.offers(1) == []
    with pytest.raises(NotAllowedError):
        table.move(1, ALLOW)
    table.move(0, ALLOW)
    assert table.verdict == "valid"


def test_with_overruling_off_nobody_does():
    table = gibberish(2, overruling="off")
    assert "overrule" not in table.offers(0)
    with pytest.raises(IllegalMoveError, match="final"):
        table.move(0, ALLOW)


def test_with_overruling_off_an_unsure_play_does_not_count():
    table = Sitting(2, overruling="off")
    table.lay_unsure()
    ruled, overruled = table.shown().view.events[-2:]
    assert (ruled.verdict, overruled.verdict) == ("unsure", "invalid")
    assert "end_turn" in table.offers(0)


@pytest.mark.parametrize("moves", [[(0, REFUSE)], [(0, ALLOW), (1, NO)]])
def test_an_unsure_play_is_given_up_or_voted_down(moves):
    table = Sitting(2)
    table.lay_unsure()
    for seat, move in moves:
        table.move(seat, move)
    assert table.verdict == "invalid"


def test_a_bot_does_not_allow_the_unsure_play_of_the_seat_that_it_takes():
    table = Sitting(2, game="syllables", deck=None)
    table.move(0, {"type": "draw", "area": "city"})
    table.move(0, {"type": "word", "word": "banana"})
    table.room.state["phase"] = table.room.state["said"]["verdict"] = "unsure"
    table.change(seating.hand_over, 0, 0, "easy")
    table.wait(60)
    assert table.shown().view.said.verdict == "invalid"


def test_rude_words_reach_nobody_and_cannot_be_voted_in():
    table = Sitting(2)
    table.lay("the shitty dog", "barked")
    assert b"shit" not in orjson.dumps(table.shown(1)) + write_room(table.room)
    with pytest.raises(IllegalMoveError, match="Rude"):
        table.move(0, ALLOW)


@pytest.mark.parametrize("said", [{"word": "shit"}, {"word": "cat", "sounded": "shit-head"}])
def test_a_rude_word_for_a_picture_reaches_nobody(said):
    table = Sitting(2, game="syllables", deck=None)
    table.move(0, {"type": "draw", "area": "city"})
    with pytest.raises(IllegalMoveError, match="rude"):
        table.move(0, {"type": "word", **said})


def test_a_late_tap_does_not_land_on_the_next_ruling():
    table = gibberish(2, overruling="host")
    seen = table.shown().view.event_count
    table.lay("a", "a")
    with pytest.raises(IllegalMoveError, match="Too late"):
        table.move(0, ALLOW, seen)
    table.move(0, ALLOW, seen + 1)


def test_a_bot_waits_and_a_vote_holds_it():
    table = Sitting(2, bots=1)
    table.move(0, END_TURN)
    table.move(1, END_TURN)
    before = table.room.state
    table.wait(1)
    assert table.room.state == before
    table.change(clock.hurry, 0, table.now)
    table.wait(0)
    while table.room.game.play is None:
        table.change(play, 2, bot_move(table.room.state, 2, level="hard"))
    assert clock.next_due(table.room) > table.now + 5
    table.move(0, REFUSE)
    table.wait(VOTE_SECONDS - 1)
    assert table.shown().vote.result is None


def test_in_a_race_a_child_has_time_and_each_bot_keeps_its_own_clock():
    table = Sitting(1, bots=2, deck=None)
    table.room.state |= {"phase": "race", "wanted": next(filter(None, table.room.state["tokens"]))}
    table.change(clock.hurry, 0, 0.0)
    dues = [seat.due for seat in table.room.seats]
    assert min(dues[1:]) > 2.5
    table.change(clock.hurry, 0, 0.0)
    seen = table.shown().view.event_count
    for token in [at for at, icon in enumerate(table.room.state["tokens"]) if icon is None][:2]:
        table.move(0, {"type": "turn_token", "token": token}, seen)
    assert [seat.due for seat in table.room.seats] == dues


def test_a_bot_waits_for_the_countdown_of_a_race():
    table = Sitting(1, bots=1)
    table.room.state["hands"][1] += table.room.state["pile"]
    table.room.state["pile"] = []
    table.move(0, END_TURN)
    assert table.shown().view.phase == "tiebreak"
    assert table.room.seats[1].due > 2.4 + 2.5


def test_codes_are_six_digits_that_spell_nothing():
    for code in (keys.new_code() for _ in range(2000)):
        assert keys.read_code(code) == code
        assert not rudeness(code)
        assert not any(number in code for number in ("69", "666", "8008"))


def test_a_stored_room_of_format_1_opens_whole():
    stored = Path(__file__).with_name("room-1.json").read_bytes()
    room = read_room(stored)
    assert (room.stage, keys.seat_of(room, "bens-token")) == ("playing", 1)
    take_move(room, 0, "first", END_TURN, None, 0)
    take_move(room, 1, "vote", YES, None, 0)
    clock.wind(room, 0, 1)
    assert view_room(room, 0, 0).view.players[0].score == 2
