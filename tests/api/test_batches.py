PLAYS = "/v1/rulings/sentence/batch"


def test_a_bad_play_does_not_fail_the_rest(client):
    plays = [
        {"cards": ["Pip", "Mimi", "and", "I", "sang"], "oxford_comma": False},
        {"cards": ["Pip", {"text": "sang", "type": "vreb"}]},
        {"cards": [{"id": "no-such-card"}]},
        7,
        {"cards": ["Pip"]},
    ]
    good, wrong_type, unknown, number, refused = client.post(PLAYS, json={"plays": plays}).json()[
        "results"
    ]
    assert good == {
        "ruling": client.post("/v1/rulings/sentence", json=plays[0]).json(),
        "error": None,
    }
    assert [(item["ruling"], item["error"]["field"]) for item in (wrong_type, unknown, number)] == [
        (None, "plays[1].cards[1].type"),
        (None, "plays[2].cards[0].id"),
        (None, "plays[3]"),
    ]
    assert refused["ruling"]["verdict"] == "invalid"


def test_a_bad_word_does_not_fail_the_rest(client):
    words = [{"word": "car", "picture": name} for name in ("no-such-card", "city-workshop")]
    bad, good = client.post("/v1/rulings/word/batch", json={"words": words}).json()["results"]
    assert (bad["error"]["field"], good["ruling"]["spaces"]) == ("words[0].picture", 1)
