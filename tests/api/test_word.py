import pytest

ROUTE = "/v1/rulings/word"


def test_a_ruling(client):
    body = {"word": "trousers", "picture": "city-workshop", "sounded": 3}
    ruling = client.post(ROUTE, json=body).json()
    assert (ruling["verdict"], ruling["spaces"]) == ("valid", 2)
    assert ruling["syllables"]["split"] == ["trou", "sers"]
    assert ruling["match"] == {"word": "pants", "relation": "synonym"}
    assert ruling["problems"][0]["message"] == "Clap it again: trou-sers has 2 syllables."


@pytest.mark.parametrize("copies", [1, 1000])
def test_an_own_picture(client, copies):
    body = {"word": "Tiere", "language": "de", "picture": {"words": ["Kuh"] * copies}}
    assert client.post(ROUTE, json=body).json()["match"] == {"word": "Kuh", "relation": "broader"}


def test_hints(client):
    body = {"picture": {"words": ["cow", "tractor"]}, "die": 2, "limit": 1}
    assert client.post("/v1/hints/word", json=body).json() == {"words": ["tractor"]}


@pytest.mark.parametrize(
    "change",
    [{"picture": "nowhere"}, {"picture": {"words": []}}, {"die": 5}, {"word": "a" * 65}],
)
def test_a_bad_field_is_named(client, refusal, change):
    answer = client.post(ROUTE, json={"word": "car", "picture": "city-workshop", **change})
    assert next(iter(change)) in refusal(answer)["detail"]


def test_a_picture_decks_split_is_followed(client, refusal):
    camp = {"id": "camp", "words": [{"word": "fire", "split": "fi-re"}, {"word": "tent"}]}
    body = {"picture": "camp", "deck": {"format": 1, "game": "syllables", "pictures": [camp]}}
    assert client.post("/v1/rulings/word", json=body | {"word": "fire"}).json()["spaces"] == 2
    assert "fire" in client.post("/v1/hints/word", json=body | {"die": 2}).json()["words"]
    lost = body | {"word": "fire", "picture": "beach"}
    assert refusal(client.post("/v1/rulings/word", json=lost))["field"] == "picture"
