"""The calls of a room, and their statuses. tests/rooms has the rules, and real streams."""

import time

import pytest
from fastapi.testclient import TestClient

from api.app import create_app
from judge import limits
from tests.rooms.table import ROOM, Table, good_move, ok


@pytest.fixture
def own_client(monkeypatch):
    def start(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, str(value))
        return TestClient(create_app())

    return start


@pytest.mark.parametrize("game", ["sentences", "syllables"])
def test_a_person_and_a_bot_play_a_game_and_then_another(own_client, game):
    with own_client(JUDGE_BOT_PACE=0) as client:
        table = Table(client, 1, game)
        bot = ok(table.post(0, "seats", bot="hard"), 201)
        assert (bot["seat"], bot["token"]) == (1, None)
        room = table.start()
        while room["stage"] == "playing":
            if 0 in room["view"]["waiting_for"]:
                assert table.move(0, **good_move(room)).status_code in (200, 409)
            else:
                time.sleep(0.005)
            answer = table.get()
            room = answer.json()
        assert (
            ROOM.dump_python(ROOM.validate_json(answer.content, strict=True), mode="json") == room
        )
        again = table.start()
        assert (again["stage"], again["round"]) == ("playing", 2)


def test_the_lobby(client):
    table = Table(client)
    assert table.room(1) == {
        "code": table.code,
        "version": 2,
        "game": "sentences",
        "language": "en",
        "overruling": "vote",
        "stage": "lobby",
        "round": 0,
        "seat": 1,
        "players": [{"name": name, "bot": None, "person": True} for name in ("Ann", "Ben")],
        "vote": None,
        "view": None,
    }


def test_a_code_may_be_typed_with_a_gap(client):
    table = Table(client)
    table.code = f"{table.code[:3]} {table.code[3:]}"
    assert ok(table.join("ben"), 201)["seat"] == 2
    assert table.room()["players"][2]["name"] == "ben 2"


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "a" * 21}, "name"),
        ({"name": "Sh1t head"}, "name"),
        ({"deck": "missing"}, "deck"),
        ({"language": "de"}, "language"),
        ({"game": "syllables", "deck": "starter"}, "deck"),
        ({"overruling": "me"}, "overruling"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_room_is_refused_before_anyone_joins(client, refusal, options, field):
    answer = client.post("/v1/rooms", json={"game": "sentences", "name": "Ann"} | options)
    assert refusal(answer)["field"] == field


def test_a_room_keeps_its_own_deck(client):
    cards = [
        {"id": "a", "text": "the yeti", "type": "noun", "count": 20},
        {"id": "b", "text": "hopped", "type": "verb", "count": 20},
    ]
    table = Table(client, deck={"format": 1, "name": "snow", "cards": cards})
    for _ in range(2):
        assert {card["text"] for card in table.start()["view"]["hand"]} <= {"the yeti", "hopped"}
        assert ok(table.post(0, "lobby"))["view"] is None


def test_a_full_or_started_room_takes_nobody(client, refusal):
    assert "full" in refusal(Table(client, 4).join("Ed"), 409)["detail"]
    table = Table(client, 1)
    assert "another player" in refusal(table.post(0, "start"), 409)["detail"]
    table.join("Ben")
    table.start()
    assert "started" in refusal(table.join("Cy"), 409)["detail"]
    refusal(table.post(0, "start"), 409)


@pytest.mark.parametrize("path", ["", "/events"])
def test_a_room_needs_one_of_its_own_tokens(client, refusal, path):
    table = Table(client)
    bare = client.get(f"/v1/rooms/{table.code}{path}?token={table.tokens[0]}")
    assert (bare.status_code, bare.headers["WWW-Authenticate"]) == (401, "Bearer")
    table.tokens = Table(client).tokens
    refusal(table.get(0, path), 401)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("start", {}),
        ("lobby", {}),
        ("hurry", {}),
        ("close", {}),
        ("seats", {"bot": "easy"}),
        ("seats/2/remove", {}),
        ("seats/2/bot", {"bot": "easy"}),
        ("moves", {"id": "1", "move": {"seat": 0, "type": "end_turn"}}),
    ],
)
def test_a_guest_cannot_act_for_the_host(client, refusal, path, body):
    refusal(Table(client, 3).post(1, path, **body), 403)


def test_a_move_counts_once(client):
    table = Table(client)
    table.start()
    first = ok(table.post(0, "moves", id="same", move={"type": "end_turn"}))
    second = ok(table.post(1, "moves", id="same", move={"type": "end_turn"}))
    assert second["version"] == first["version"] + 1
    assert ok(table.post(0, "moves", id="same", move={"type": "end_turn"})) == table.room()
    assert table.room(1) == second


def test_a_bad_move_changes_nothing(client, refusal):
    table = Table(client)
    refusal(table.move(0, type="end_turn"), 409)
    before = table.start()
    assert "Ann's turn" in refusal(table.move(1, type="end_turn"), 409)["detail"]
    assert refusal(table.move(0, type="cheat"))["field"] == "move"
    assert refusal(table.move(0, type=["vote"]))["field"] == "move"
    assert refusal(table.move(0, type="vote"))["field"] == "move.agree"
    assert refusal(table.move(0, type="overrule"))["field"].startswith("move")
    assert table.room() == before


def test_a_removed_player_is_out_and_the_next_moves_up(client, refusal):
    table = Table(client, 3)
    assert table.post(0, "seats/1/remove", name="Ben").status_code == 204
    refusal(table.post(0, "seats/1/remove", name="Ben"), 409)
    refusal(table.get(1), 401)
    assert table.room(2)["seat"] == 1
    refusal(table.post(0, "seats/0/remove"), 409)
    refusal(table.post(0, "seats/-1/remove"), 409)
    table.start()
    assert table.post(2, "seats/1/remove").status_code == 204
    assert table.room()["players"][1] == {"name": "Cy", "bot": "easy", "person": False}
    refusal(table.post(0, "seats/1/bot", bot=None), 409)


def test_a_player_takes_their_seat_back_from_a_bot(client, refusal):
    table = Table(client)
    table.start()
    assert ok(table.post(0, "seats/0/bot", bot="easy"))["view"]["moves"] == []
    assert "bot" in refusal(table.move(0, type="end_turn"), 409)["detail"]
    assert ok(table.post(0, "seats/0/bot", bot=None))["view"]["moves"]


def test_a_closed_room_is_gone(client, refusal):
    table = Table(client)
    assert table.post(0, "close").status_code == 204
    refusal(table.get(), 404)


def test_wrong_codes_are_limited_but_seated_players_play_on(own_client, refusal):
    table = Table(client := own_client())
    for guess in range(limits.WRONG_CODES_A_MINUTE // 2):
        refusal(client.post(f"/v1/rooms/{guess:06}/seats", json={"name": "Eve"}), 404)
        refusal(client.get(f"/v1/rooms/{guess:06}", headers=table.headers(0)), 404)
    refused = table.join("Eve")
    assert "wrong codes" in refusal(refused, 429)["detail"]
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    table.start()
    table.client = TestClient(client.app, client=("192.0.2.1", 1))
    refusal(table.join("Cy"), 409)


def test_new_rooms_are_limited(own_client, refusal, monkeypatch):
    monkeypatch.setattr(limits, "NEW_ROOMS_AN_HOUR", 1)
    Table(client := own_client())
    refusal(client.post("/v1/rooms", json={"game": "sentences", "name": "Ann"}), 429)


def test_the_file_is_made_by_the_first_room_and_holds_no_token(own_client, tmp_path):
    with own_client(JUDGE_STORE=tmp_path / "new" / "rooms.sqlite") as client:
        assert client.post("/v1/rooms/123456/seats", json={"name": "Ann"}).status_code == 404
        assert list(tmp_path.iterdir()) == []
        table = Table(client)
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("new/*"))
    assert b"Ben" in stored
    assert not any(token.encode() in stored for token in table.tokens)


def test_a_broken_store_stops_only_the_rooms(own_client, refusal, tmp_path):
    (file := tmp_path / "rooms.sqlite").write_text("not a database" * 100)
    client = own_client(JUDGE_STORE=file)
    answer = client.post("/v1/rooms", json={"game": "sentences", "name": "Ann"})
    assert (refusal(answer, 503)["status"], answer.headers["Retry-After"]) == (503, "2")
    ok(client.post("/v1/games/sentences", json={"players": ["Ann", "Ben"]}))
    file.unlink()
    Table(client)


def test_rooms_can_be_turned_off(client, own_client, refusal):
    assert client.get("/v1/rooms").json() == {"enabled": True}
    client = own_client(JUDGE_ROOMS=0)
    assert client.get("/v1/rooms").json() == {"enabled": False}
    answer = client.post("/v1/rooms", json={"game": "sentences", "name": "Ann"})
    assert "turned off" in refusal(answer, 404)["detail"]
