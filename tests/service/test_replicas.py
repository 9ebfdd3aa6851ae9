"""deploy/nginx.conf in front of two replicas."""

import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "api" / "web"
PLAY = {"cards": ["Pip", "sneezed"]}


@pytest.fixture(scope="module")
def replicas(serve, tool):
    tool("nginx")
    with serve() as first, serve() as second:
        yield first, second


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def front(replicas, nginx, folder):
    with nginx(replicas, folder) as server:
        yield server


def posted(client, path, body):
    """Paced, to stay inside the rate limit."""
    time.sleep(0.02)
    answer = client.post(path, json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def test_the_body_limit(front):
    with front.client() as client:
        answer = client.post("/v1/rulings/sentence", content=b" " * (2**20 + 1))
        assert (answer.status_code, answer.json()["field"]) == (413, "body")
        assert answer.headers["content-type"] == "application/problem+json"
        assert client.post("/v1/checks/file", content=b" " * 11 * 2**20).status_code == 413


def test_an_upload_and_its_query_stay_off_the_disk(front, folder):
    content = b"name,text\nAda,The dog barks.\n" + b"\n" * 2**21
    # nginx would answer 500 if it tried to spool the body.
    (folder / "client_body").rmdir()
    with front.client() as client:
        answer = client.post("/v1/checks/file?words=Zorblax", content=content)
    assert answer.status_code == 200, answer.text
    assert "Zorblax" not in "".join(log.read_text() for log in folder.glob("*.log"))


def test_a_redirect_keeps_the_port(front):
    with front.client() as client:
        assert client.get("/v1/decks/").headers["Location"] == f"{front.url}/v1/decks"


def statuses(front, paths):
    """Sent down one connection without waiting, which is quicker than any browser."""
    heads = [f"GET {path} HTTP/1.1\r\nHost: judge\r\n" for path in paths]
    with socket.create_connection(("127.0.0.1", front.port), 60) as caller:
        caller.sendall(("\r\n".join(heads) + "Connection: close\r\n\r\n").encode())
        return re.findall(rb"HTTP/1.1 (\d+) .*\r\nServer: nginx", caller.makefile("rb").read())


def test_sixty_pupils_behind_one_address_open_the_page_at_once(front):
    files = [f"/web/{file.relative_to(WEB)}" for file in WEB.rglob("*.[jc]s*")]
    paths = ["/", *files, "/v1/decks", "/v1/rooms"]
    with ThreadPoolExecutor(60) as pupils:
        loads = list(pupils.map(statuses, [front] * 60, [paths] * 60))
    assert loads == [[b"200"] * len(paths)] * 60


def test_games_finish_and_no_request_fails_when_a_replica_is_killed(front, replicas):
    underway, done = threading.Barrier(3, timeout=60), threading.Event()

    def play(game):
        with front.client() as client:
            path = f"/v1/games/{game}"
            step = posted(client, path, {"players": ["Ann", "Ben"], "seed": 3})
            for made in range(3000):
                if made == 10:
                    underway.wait()
                state = {"state": step["state"]}
                seat = step["waiting_for"][0]
                move = posted(client, f"{path}/bot", state | {"seat": seat, "level": "hard"})
                step = posted(client, f"{path}/moves", state | move)
                if step["winner"] is not None:
                    break
            return step["winner"]

    def load():
        with front.client() as client:
            while not done.is_set():
                assert posted(client, "/v1/rulings/sentence", PLAY)["verdict"] == "valid"

    with ThreadPoolExecutor(4) as players:
        games = [players.submit(play, game) for game in ("sentences", "syllables")]
        loads = [players.submit(load) for _ in range(2)]
        try:
            underway.wait()
            for replica in replicas:
                with replica.client() as client:
                    assert 'route="/v1/' in client.get("/metrics").text
            replicas[0].process.kill()
            assert all(game.result() in (0, 1) for game in games)
        finally:
            done.set()
        for each in loads:
            each.result()


def test_the_rate_limit_and_no_replica_tell_any_page_when_to_try_again(front, replicas):
    def check(answer, status, seconds):
        assert (answer.json()["status"], answer.headers["Retry-After"]) == (status, seconds)
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert answer.headers["Access-Control-Expose-Headers"] == "Retry-After"

    for replica in replicas:
        replica.process.kill()
        replica.process.wait()
    with front.client() as client:
        check(client.get("/healthz"), 503, "5")
        assert set(statuses(front, ["/healthz"] * 900)) == {b"503", b"429"}
        with ThreadPoolExecutor(1) as crowd:
            for _ in range(20):
                crowd.submit(statuses, front, ["/healthz"] * 900)
            answers = (client.get("/healthz") for _ in range(500))
            check(next(answer for answer in answers if answer.status_code == 429), 429, "1")
