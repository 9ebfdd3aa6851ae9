"""deploy/nginx.conf in front of two replicas."""

import json
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from api.uploads import UPLOADS_BYTES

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


def test_a_gzipped_file_is_not_sent_twice(front):
    largest = max(WEB.rglob("*.js"), key=lambda file: file.stat().st_size)
    path = f"/web/{largest.relative_to(WEB)}"
    with front.client() as client:
        first = client.get(path)
        assert (first.headers["Content-Encoding"], first.headers["ETag"][:2]) == ("gzip", "W/")
        held = {"If-None-Match": first.headers["ETag"]}
        assert client.get(path, headers=held).status_code == 304
        assert client.head(path).status_code == 200


def test_every_route_for_files_gets_the_largest_form(front):
    with front.client() as client:
        routes = client.get("/openapi.json").json()["paths"]
        paths = [path for path, route in routes.items() if "multipart/form-data" in str(route)]
        assert "/v1/checks/file/preview" in paths
        for path in paths:
            answer = client.post(path, content=b"\n" * UPLOADS_BYTES)
            assert "of JSON" not in answer.json()["detail"], f"nginx itself refused {path}"


def pipelined(front, paths):
    """Sent down one connection without waiting, which is quicker than any browser."""
    heads = [f"GET {path} HTTP/1.1\r\nHost: judge\r\n" for path in paths]
    with socket.create_connection(("127.0.0.1", front.port), 60) as caller:
        caller.sendall(("\r\n".join(heads) + "Connection: close\r\n\r\n").encode())
        return caller.makefile("rb").read()


def statuses(front, paths):
    return re.findall(rb"HTTP/1.1 (\d+) .*\r\nServer: nginx", pipelined(front, paths))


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
    for replica in replicas:
        replica.process.kill()
        replica.process.wait()
    answers = b"".join(pipelined(front, ["/healthz"] * 900) for _ in range(3)).decode()
    for status, seconds in (503, 5), (429, 1):
        answer = answers.split(f"HTTP/1.1 {status} ")[1].split("HTTP/1.1")[0]
        head, body = answer.split("\r\n\r\n")
        assert json.loads(body)["status"] == status
        assert set(head.splitlines()) >= {
            f"Retry-After: {seconds}",
            "Access-Control-Allow-Origin: *",
            "Access-Control-Expose-Headers: Retry-After",
        }
