import asyncio
import json

import pytest
from fastapi.testclient import TestClient
from httpx2 import ASGITransport, AsyncClient
from starlette.middleware.gzip import GZipMiddleware

from api.app import create_app
from judge import limits

RULE = "/v1/rulings/sentence"


def test_health_and_codes(client):
    assert client.get("/healthz").json() == {"status": "ok"}
    codes = client.get("/v1/codes").json()["codes"]
    assert "no_verb" in {entry["code"] for entry in codes}
    assert all(entry["example"] for entry in codes)


def test_an_operators_decks_are_served_beside_the_built_in_ones(tmp_path):
    cards = [{"text": "a cat", "type": "noun", "count": 2}, {"text": "purred", "type": "verb"}]
    (tmp_path / "pets.json").write_text(json.dumps({"format": 1, "cards": cards}))
    client = TestClient(create_app(tmp_path))
    sizes = {deck["name"]: deck["size"] for deck in client.get("/v1/decks").json()["decks"]}
    assert (sizes["starter"], sizes["pets"]) == (112, 3)
    play = {"deck": "pets", "cards": [{"id": "a-cat"}, {"id": "purred"}]}
    assert client.post(RULE, json=play).json()["sentence"] == "A cat purred."


def test_wrong_routes_and_methods(client, refusal):
    assert "openapi.json" in refusal(client.get("/v1/nothing"), 404)["detail"]
    assert "starter" in refusal(client.get("/v1/decks/nothing"), 404)["detail"]
    answer = client.get(RULE)
    assert "POST" in refusal(answer, 405)["detail"]
    assert answer.headers["allow"] == "POST"


@pytest.mark.parametrize("path", ["/", "/healthz", "/v1/pictures/city-workshop.svg", "/v1/none"])
def test_head_gives_the_head_of_get(client, path):
    got, head = client.get(path), client.head(path)
    assert (head.status_code, head.headers, head.text) == (got.status_code, got.headers, "")


def test_head_on_a_stream_ends(client):
    host = client.post("/v1/rooms", json={"game": "sentences", "name": "Amelia"}).json()
    seat = {"Authorization": f"Bearer {host['token']}"}
    answer = client.head(f"/v1/rooms/{host['code']}/events", headers=seat)
    assert answer.headers["content-type"].startswith("text/event-stream")
    assert client.post("/healthz").headers["allow"] == "GET, HEAD"


@pytest.mark.parametrize(
    ("held", "status"), [("W/{}", 304), ('"old", W/{}', 304), ("*", 304), ('W/"old"', 200)]
)
def test_a_weak_or_listed_etag_counts(client, held, status):
    tag = client.get("/").headers["etag"]
    assert client.get("/", headers={"If-None-Match": held.format(tag)}).status_code == status


@pytest.mark.parametrize(
    "body",
    [b"", b'{"cards": [', b"\xff\xfe", b"[" * 100_000, b'{"\\ud800": 1}', b"9" * 5_000],
    ids=["empty", "cut short", "not UTF-8", "deep", "surrogate key", "huge number"],
)
def test_broken_json(client, refusal, body):
    assert refusal(client.post(RULE, content=body))["field"] == "body"


def test_the_body_limit_is_exact(client, refusal):
    body = b'{"cards": []}'.ljust(limits.JSON_BYTES)
    assert client.post(RULE, content=body).status_code == 200
    assert "1 MB" in refusal(client.post(RULE, content=body + b" "), 413)["detail"]


@pytest.mark.parametrize(
    ("path", "megabytes"), [(RULE, 1), ("/v1/checks", 1), ("/v1/checks/file", 10)]
)
def test_an_endless_body_is_read_no_further_than_its_limit(path, megabytes):
    app = create_app()
    chunks, sent = [], []

    async def receive():
        chunks.append(b" " * 2**20)
        return {"type": "http.request", "body": chunks[-1], "more_body": True}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": path, "headers": [], "query_string": b""}
    asyncio.run(app(scope, receive, send))
    assert (sent[0]["status"], len(chunks)) == (413, megabytes + 1)


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_json_whatever_its_content_type(client, kind):
    headers = {"content-type": kind} if kind else {}
    answer = client.post("/v1/syllables", content=b'{"words": ["cat"]}', headers=headers)
    assert answer.json() == client.post("/v1/syllables", json={"words": ["cat"]}).json()
    assert answer.status_code == 200


@pytest.mark.parametrize(
    ("path", "body"),
    [
        (RULE, {"cards": ["the dogs", "barks"], "explain": True}),
        ("/v1/rulings/word", {"word": "trousers", "picture": "city-workshop", "sounded": 3}),
    ],
)
@pytest.mark.parametrize("origin", [{}, {"Origin": "https://game.example"}])
def test_the_fast_path_answers_as_the_ordinary_route_does(client, monkeypatch, path, body, origin):
    fast = client.post(path, json=body, headers=origin)
    monkeypatch.setattr("api.fast_path._RULINGS", {})
    ordinary = client.post(path, json=body, headers=origin)
    assert (fast.status_code, fast.headers, fast.text) == (200, ordinary.headers, ordinary.text)


@pytest.mark.parametrize("has_middleware", [False, True])
def test_the_fast_path_is_taken_but_passes_by_no_added_middleware(has_middleware, monkeypatch):
    monkeypatch.setattr("api.routing._JsonRequest", None)  # The ordinary route would fail.
    app = create_app()
    if has_middleware:
        app.add_middleware(GZipMiddleware, minimum_size=1)
    answer = TestClient(app).post(RULE, json={"cards": ["Pip", "sang"]})
    assert answer.json()["verdict"] == "valid"
    assert ("content-encoding" in answer.headers) == has_middleware


def test_rulings_that_arrive_together_each_get_their_own_answer(client):
    plays = [{"cards": ["Pip", "sang"]}, {"cards": ["sang", "Pip"]}, {"cards": 7}]
    bodies = [json.dumps(play) + " " * padding for play in plays for padding in (0, 5_000)]
    alone = [client.post(RULE, content=body).text for body in bodies]

    async def together():
        async with AsyncClient(transport=ASGITransport(client.app), base_url="http://t") as caller:
            return await asyncio.gather(*(caller.post(RULE, content=body) for body in bodies))

    assert [answer.text for answer in asyncio.run(together())] == alone


def test_a_browser_game_may_call_and_read_errors(client):
    origin = {"Origin": "https://game.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = client.options(RULE, headers=origin | asking)
    assert preflight.is_success
    assert preflight.headers["access-control-allow-headers"] == "content-type"
    for answer in (preflight, client.post(RULE, json={}, headers=origin)):
        assert answer.headers["access-control-allow-origin"] == "*"


def test_a_bug_is_logged_without_the_pupils_words(client, refusal, monkeypatch, caplog):
    def broken(cards, **options):
        raise KeyError(cards[0].text)

    monkeypatch.setattr("api.routes.sentence.rule", broken)
    play = {"cards": ["my secret", "ran"]}
    refusal(client.post(RULE, json=play), 500)
    assert "KeyError" in caplog.text
    assert "my secret" not in caplog.text
