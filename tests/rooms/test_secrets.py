"""Seeded games of bots, in which everything that any seat is sent is searched for secrets.

tests/games/test_secrets.py shows that a view does not depend on them. This checks what a room adds.
"""

import orjson
import pytest

from judge.rooms import clock, keys, seating
from judge.rooms.room import Room, Seat
from judge.rooms.view import view_room

ROOM_FIELDS = {"code", "version", "game", "language", "overruling", "stage", "round", "seat"}
STATE_FIELDS = ("state", "seed", "chance", "pile", "hands", "token_hash", "sent")


def check_cards(view, state, seat):
    assert b'"deck":' not in orjson.dumps(view)
    laid = state["play"]["cards"] if state["play"] else []
    assert [card["card"] for card in view["hand"]] == state["hands"][seat]
    assert [card["card"] for card in (view["play"] or {}).get("cards", [])] == laid
    assert {*view["new_cards"], view["passing"]} <= {*state["hands"][seat], None}
    assert orjson.dumps(view).count(b'"deck_id"') == len(view["hand"]) + len(laid)
    for token in (*view["tokens"], *view["seen"]["tokens"]):
        assert token["icon"] is None or token["token"] in state["turned"]


def check_chips(view, state, seat):
    assert view["deck"] is None  # It is only ever a name.
    for chip in filter(None, [view["chip"], *view["seen"]["chips"]]):
        assert chip["area"] in state["pieces"][seat]["known"]
    assert [chip["area"] for chip in view["safe"]["opened"]] == state["safe"][: state["opened"]]
    drawn = {event.get("picture") for event in state["recent"]}  # It may have been shuffled back.
    hidden = {picture for stack in state["stacks"].values() for picture in stack["pile"]} - drawn
    assert hidden.isdisjoint(orjson.dumps(view).decode().split('"'))


def play_and_search(seed):
    game, check = [("sentences", check_cards), ("syllables", check_chips)][seed % 2]
    seats = [
        Seat(f"P{at}", keys.hashed(f"{seed} {at}"), ("easy", "hard")[(seed // 2 + at) % 2])
        for at in range(2 + seed % 3)
    ]
    room = Room(code="123456", game_name=game, language="en", overruling="vote", seats=seats)
    seating.start(room, 0, None, seed := 987_654_000 + seed)
    for _ in range(3000):
        secrets = [room.state["chance"], str(seed), *(seat.token_hash for seat in seats)]
        secrets += [f'"{field}":' for field in STATE_FIELDS]
        for at, seat in enumerate(seats):
            level, seat.bot = seat.bot, None  # A person would be offered moves too.
            sent = orjson.dumps(view_room(room, at, 0)).decode()
            seat.bot = level
            assert [secret for secret in secrets if secret in sent] == []
            shown = orjson.loads(sent)
            assert shown.keys() == {*ROOM_FIELDS, "players", "vote", "view"}
            check(shown["view"], room.state, at)
        if room.stage == "over":
            return
        clock.wind(room, 0, 0)
        clock.move_bot(room, 0)
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("seed", range(6))
def test_no_seat_is_sent_a_secret(seed):
    play_and_search(seed)


@pytest.mark.release
def test_no_seat_is_sent_a_secret_in_200_games():
    for seed in range(200):
        play_and_search(seed)
