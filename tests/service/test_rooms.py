"""Rooms on real servers: streams, a restart, and the loss of a replica."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from judge import limits
from tests.rooms.table import Table, blocks, good_move, ok

MANUAL = Path(__file__).parents[2] / "docs" / "game-client.md"
GAMES = 20


@pytest.fixture(scope="module")
def redis_url(run_redis):
    with run_redis() as url:
        yield url


@pytest.fixture(scope="module")
def replicas(serve, redis_url):
    flags = ("--store", redis_url, "--bot-pace", "0")
    with serve(*flags) as first, serve(*flags) as second:
        yield first, second


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def front(nginx, replicas, folder):
    with nginx(replicas, folder) as server:
        yield server


def test_a_stream_lets_the_service_stop_and_resumes_after_a_restart(serve, tmp_path):
    flags = ("--store", tmp_path / "rooms.sqlite")
    with serve(*flags, "--workers", "2") as server, server.client() as client:
        table = Table(client)
        started = table.start()
        with table.stream(0) as stream:
            events = blocks(stream)
            assert next(events) == {"id": str(started["version"]), "data": started}
            server.process.terminate()
            assert list(events) == []
    with serve(*flags) as server, server.client() as table.client:
        assert table.room() == started
        with table.stream(0, **{"Last-Event-ID": str(started["version"])}) as stream:
            moved = ok(table.move(0, type="end_turn"))
            assert next(blocks(stream))["data"] == moved


def test_a_stream_comes_through_nginx_at_once_and_says_why_it_ends(front):
    with front.client() as client:
        table = Table(client)
        with table.stream(1) as stream:
            events = blocks(stream)
            assert next(events)["data"]["stage"] == "lobby"
            table.start()
            assert next(events)["data"] == table.room(1)
            table.post(0, "seats/1/remove")
            assert [(each["event"], each["data"]["status"]) for each in events] == [("closed", 401)]


def test_a_stream_that_its_client_drops_gives_up_its_place(replicas):
    with replicas[0].client() as client:
        table = Table(client)
        for _ in range(limits.STREAMS_OF_SEAT * 2):
            with table.stream(0) as stream:
                next(blocks(stream))


def test_nginx_passes_on_the_true_address_and_not_the_callers_claim(front, replicas):
    def guess(client, claimed):
        headers = {"X-Forwarded-For": f"192.0.2.{claimed}"}
        return client.post("/v1/rooms/000000/seats", json={"name": "Eve"}, headers=headers)

    elsewhere = httpx2.HTTPTransport(local_address="127.0.0.2")
    with httpx2.Client(base_url=front.url, transport=elsewhere, trust_env=False) as client:
        tries = range(limits.WRONG_CODES_A_MINUTE * len(replicas) * 3)
        assert any(guess(client, claimed).status_code == 429 for claimed in tries)
    with front.client() as client:
        assert [guess(client, 1).status_code for _ in replicas] == [404, 404]


@pytest.mark.parametrize("game", ["sentences", "syllables"])
def test_the_manuals_room_client_plays_a_whole_game(front, game):
    blocks_of_code = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (code,) = (block for block in blocks_of_code if "/v1/rooms" in block)
    assert code.count("\n") <= 40
    exec(code, example := {})
    with front.client() as http, ThreadPoolExecutor(2) as devices:
        host = example["open_room"](http, game, "Ann", bots=1)
        guest = example["join_room"](http, host["code"], "Ben")
        plays = [
            devices.submit(example["play_seat"], http, seat, good_move, players=3)
            for seat in (host, guest)
        ]
        assert plays[0].result(300) == plays[1].result(300) in range(3)


def answered(call, *arguments, **body):
    """Ask until there is an answer, as a client should."""
    for _ in range(100):
        with suppress(httpx2.TransportError):
            answer = call(*arguments, **body)
            if answer.status_code not in (429, 503):
                return ok(answer)
        time.sleep(0.2)
    pytest.fail("No replica answers.")


def test_no_answered_move_is_lost_or_doubled_when_a_replica_is_killed(front, replicas, folder):
    underway = threading.Barrier(GAMES + 1, timeout=300)

    def play(table):
        room = table.start()
        for made in range(3000):
            if made == 5:
                underway.wait()
            if room["stage"] == "over":
                return room["version"]
            seat, version = room["view"]["waiting_for"][0], room["version"]
            if seat != room["seat"]:
                room = answered(table.get, seat)
            assert room["version"] == version
            move = {"id": str(made), "move": good_move(room)}
            for _ in range(1 + (made % 5 == 0)):
                room = answered(table.post, seat, "moves", **move)
                assert room["version"] == version + 1
        pytest.fail("The game did not end.")

    def watch(table):
        last = 0
        for _ in range(100):
            resume = {"Last-Event-ID": str(last)}
            with suppress(httpx2.TransportError), table.stream(1, **resume) as stream:
                for event in blocks(stream) if stream.is_success else ():
                    assert event["data"]["version"] > last
                    last = event["data"]["version"]
                    if event["data"]["stage"] == "over":
                        return last
            time.sleep(0.2)
        pytest.fail("The stream never showed the end.")

    with front.client() as client, ThreadPoolExecutor(2 * GAMES) as devices:
        tables = [Table(client, 2, ("sentences", "syllables")[n % 2]) for n in range(GAMES)]
        watchers = [devices.submit(watch, table) for table in tables]
        games = [devices.submit(play, table) for table in tables]
        try:
            underway.wait()
            for replica in replicas:
                with replica.client() as direct:
                    assert "/v1/rooms/{code}/moves" in direct.get("/metrics").text
            replicas[0].process.kill()
            ends = [game.result() for game in games]
            assert [watcher.result(60) for watcher in watchers] == ends
        finally:
            replicas[1].process.kill()  # After a failure, this lets the watchers go.
    logs = "".join(log.read_text() for log in [*folder.glob("*.log"), *(r.log for r in replicas)])
    assert "POST 200" in logs
    assert not any(token in logs for table in tables for token in table.tokens)
    assert "/v1/rooms" not in logs
