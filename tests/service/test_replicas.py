"""deploy/nginx.conf in front of two replicas."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
PLAY = {"cards": ["Pip", "sneezed"]}
KINDS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def replicas(serve, tool):
    tool("nginx")
    with serve() as first, serve() as second:
        yield first, second


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def front(replicas, run_server, tool, folder):
    def command(port):
        site = SITE.read_text().replace("listen 80;", f"listen 127.0.0.1:{port};")
        for default, replica in zip((8001, 8002), replicas, strict=True):
            site = site.replace(f":{default} ", f":{replica.port} ")
        site = site.replace("/var/log/nginx", str(folder))
        temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in KINDS)
        main = f"daemon off; pid {folder}/pid; events {{}} http {{ {temporary}\n{site} }}"
        (folder / "nginx.conf").write_text(main)
        return [tool("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]

    with run_server(command) as server:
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


def test_the_rate_limit(front):
    def ask(_):
        with front.client() as client:
            return [client.get("/healthz") for _ in range(500)]

    with ThreadPoolExecutor(4) as callers:
        answers = [answer for each in callers.map(ask, range(4)) for answer in each]
    assert {answer.status_code for answer in answers} == {200, 429}
    refused = next(answer for answer in answers if answer.status_code == 429)
    assert (refused.headers["Retry-After"], refused.json()["status"]) == ("1", 429)
