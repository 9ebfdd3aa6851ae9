from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from api.app import create_app
from judge.authoring import template

DECKS = Path(__file__).parent.parent / "data" / "decks"
CHECK = "/v1/decks/check"


def test_a_faulty_deck_is_an_answer_that_places_every_fault(client):
    cards = [{"text": "Pip", "type": "nuon"}, {"text": "ate a egg", "type": "verb", "count": "x"}]
    answer = client.post(CHECK, json={"deck": {"format": 1, "cards": cards}, "hands": 100}).json()
    assert answer["verdict"] == "invalid"
    assert {(p["code"], p["field"]) for p in answer["problems"]} == {
        ("no_sentence", None),
        ("unknown_type", "cards[0].type"),
        ("bad_count", "cards[1].count"),
        ("article", "cards[1].text"),
    }


def test_an_upload_is_checked_as_the_command_checks_it(client):
    files = {"file": ("faulty.csv", (DECKS / "faulty.csv").read_bytes())}
    answer = client.post(f"{CHECK}/file?ignore=spelling&hands=100", files=files).json()
    assert [p["line"] for p in answer["problems"]] == [7, 12, 17, 22, 32, 37, 42, 47]
    assert answer["stats"]["play"]["hands"] == 100


def test_a_name_is_never_a_path(client, refusal):
    assert client.post(CHECK, json={"deck": "starter", "hands": 100}).json()["problems"] == []
    assert (
        "starter" in refusal(client.post(CHECK, json={"deck": str(DECKS / "clean.csv")}))["detail"]
    )


@pytest.mark.parametrize(
    ("content", "advice"),
    [(b"%PDF-1.7", "PDF"), (b'{"format": 9}', "Upgrade"), (b"Pip,noun,5001", "5,000")],
)
def test_an_unreadable_or_overlarge_deck_is_refused(client, refusal, content, advice):
    assert advice in refusal(client.post(f"{CHECK}/file", content=content))["detail"]


def test_the_schema_is_served(client):
    assert "PictureDeck" in client.get("/v1/schemas/deck.json").json()["$defs"]


def test_spreadsheets_are_served_as_they_are(tmp_path, refusal):
    (tmp_path / "pets.csv").write_text("Card;Colour\na cat;Blue\npurred;Yellow\n")
    (tmp_path / "farm.csv").write_text("picture,word\nbarn,cow\n")
    client = TestClient(create_app(tmp_path))
    play = {"deck": "pets", "cards": [{"id": "a-cat"}, {"id": "purred"}]}
    assert client.post("/v1/rulings/sentence", json=play).json()["sentence"] == "A cat purred."
    assert client.get("/v1/decks/farm").json()["pictures"][0]["words"][0]["word"] == "cow"
    wrong_game = client.post("/v1/rulings/sentence", json={**play, "deck": "farm"})
    assert "holds pictures" in refusal(wrong_game)["detail"]


def test_an_upload_is_fixed_read_and_printed(client, refusal):
    def send(job, data):
        return client.post(f"/v1/decks/{job}/file", files={"file": ("pets.csv", data)})

    faulty = b"text;type\r\na egg;noun\r\nrolled;vreb\r\n"
    assert all("line 3" in refusal(send(job, faulty))["detail"] for job in ("read", "print"))
    fixed = send("fix", faulty)
    assert fixed.content == b"text;type\r\nan egg;noun\r\nrolled;verb\r\n"
    assert fixed.headers["Fixes"] == "2"
    assert send("read", fixed.content).json()["cards"][0]["id"] == "an-egg"
    assert "an egg</b>" in send("print", fixed.content).text
    assert "Save it as CSV" in refusal(send("fix", template("sentences", "a.xlsx")))["detail"]


def test_a_served_deck_is_printed_by_its_name(client, refusal):
    page = client.get("/v1/decks/pictures/print?language=fr&whole_game=true&paper=letter")
    assert "Le coffre aux syllabes" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    assert "starter" in refusal(client.get("/v1/decks/clean.csv/print"), 404)["detail"]
