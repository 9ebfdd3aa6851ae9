"""Each stated limit, just under and just over, on a worker whose memory and CPU time are capped."""

import io
import json
import resource
import zipfile

import pytest

MB = 2**20
PLAY, WORD = "/v1/rulings/sentence", "/v1/rulings/word"
FILE_ROUTES = ("/v1/checks/file", "/v1/decks/check/file")
CAR = {"word": "car", "picture": "city-workshop"}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1500 * MB, 1500 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))


@pytest.fixture(scope="module")
def client(serve):
    with serve(preexec_fn=cap) as server, server.client() as client:
        yield client
        assert client.get("/healthz").status_code == 200


def deck(size):
    cards = [{"text": "Pip", "type": "noun"}, {"text": "ran", "type": "verb", "count": size - 1}]
    return {"format": 1, "cards": cards}


def is_refused(answer, limit):
    assert answer.status_code in (413, 422), answer.text[:300]
    assert answer.headers["content-type"] == "application/problem+json"
    return limit in answer.json()["detail"].replace(",", "")


@pytest.mark.parametrize(
    ("limit", "route", "body"),
    [
        (64, PLAY, lambda n: {"cards": ["Pip"] * n}),
        (64, "/v1/hints/sentence", lambda n: {"cards": [{"type": "blank"}] * n}),
        (200, PLAY, lambda n: {"cards": ["a" * n, "ran"]}),
        (64, WORD, lambda n: CAR | {"word": "a" * n}),
        (64, "/v1/syllables", lambda n: {"words": ["a" * n]}),
        (1000, "/v1/syllables", lambda n: {"words": ["cat"] * n}),
        (1000, WORD, lambda n: CAR | {"picture": {"words": ["car"] * n}}),
        (1000, f"{WORD}/batch", lambda n: {"words": [CAR] * n}),
        (1000, f"{PLAY}/batch", lambda n: {"plays": [{"cards": ["Pip", "ran"]}] * n}),
        (1000, "/v1/checks", lambda n: {"sentences": ["Dogs bark."] * n}),
        (1000, "/v1/checks", lambda n: {"sentences": [("I ran and " * 101)[: n - 1] + "."]}),
        (5000, PLAY, lambda n: {"cards": ["Pip", "ran"], "deck": deck(n)}),
        (5000, "/v1/decks/check", lambda n: {"deck": deck(n)}),
        (5000, "/v1/games/sentences", lambda n: {"players": ["A", "B"], "deck": deck(n)}),
    ],
)
def test_a_limit_on_a_field(client, limit, route, body):
    assert client.post(route, json=body(limit)).status_code == 200
    assert is_refused(client.post(route, json=body(limit + 1)), str(limit))


def test_an_overlong_sentence_in_a_text_is_its_own_problem(client):
    text = f"The dogs barks. I ran{' and ran' * 200}. We went home."
    results = client.post("/v1/checks", json={"text": text}).json()["results"]
    assert [result["verdict"] for result in results] == ["invalid", "unsure", "valid"]


def test_the_limit_on_json(client):
    body = json.dumps({"cards": ["Pip", "ran"]}).encode()
    assert client.post(PLAY, content=body.ljust(MB)).status_code == 200
    assert is_refused(client.post(PLAY, content=body.ljust(MB + 1)), "1 MB")


@pytest.mark.parametrize("route", FILE_ROUTES)
@pytest.mark.parametrize("has_length", [True, False])
def test_the_limit_on_a_file(client, route, has_length):
    def upload(size):
        content = b"text,type\nPip,noun\nran,verb\n".ljust(size, b"\n")
        return client.post(route, content=content if has_length else iter([content]))

    assert upload(10 * MB).status_code == 200
    assert is_refused(upload(10 * MB + 1), "10 MB")


@pytest.mark.parametrize("route", FILE_ROUTES)
@pytest.mark.parametrize("part", ["xl/workbook.xml", "word/document.xml"])
def test_a_zip_bomb(client, route, part):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(part, b" " * (100 * MB + 1))
    assert is_refused(client.post(route, content=bomb.getvalue()), "100 MB")


@pytest.mark.parametrize("depth", [150, 300, 100_000])
@pytest.mark.parametrize(
    ("route", "field"),
    [
        (PLAY, "cards"),
        (f"{PLAY}/batch", "deck"),
        ("/v1/decks/check", "deck"),
        ("/v1/decks/check/file", "deep"),
        ("/v1/games/sentences/view", "state"),
    ],
)
def test_deep_nesting(client, route, field, depth):
    body = f'{{"{field}": {"[" * depth}{"]" * depth}}}'
    answer = client.post(route, content=body)
    assert answer.status_code == 422 or answer.json()["problems"][0]["severity"] == "error"
