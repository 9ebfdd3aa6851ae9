import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.decks.card import CARD_TYPES

RULE = "/v1/rulings/sentence"
HINT = "/v1/hints/sentence"
PETS = {
    "format": 1,
    "cards": [{"text": "a cat", "type": "noun"}, {"text": "purred", "type": "verb"}],
}


def test_a_refused_play_is_an_answer_whose_suggestion_can_be_posted_back(client):
    answer = client.post(RULE, json={"cards": ["Pip", "an alien", "blasted off"]})
    ruling = answer.json()
    assert (answer.status_code, ruling["verdict"], ruling["points"]) == (200, "invalid", 0)
    mended = client.post(RULE, json={"cards": ruling["suggestion"]["cards"]}).json()
    assert mended["sentence"] == ruling["suggestion"]["sentence"]


def test_options_reach_the_judge(client):
    cards = ["Pip", "Momo", "and", "an alien", "blasted off"]
    ruling = client.post(RULE, json={"cards": cards, "oxford_comma": False, "explain": True}).json()
    assert ruling["sentence"] == "Pip, Momo and an alien blasted off."
    assert ruling["explain"][0]["text"] == "Pip"


def test_cards_by_id_from_the_callers_own_deck(client):
    body = {"cards": [{"id": "a-cat"}, {"id": "purred"}], "deck": PETS}
    assert client.post(RULE, json=body).json()["sentence"] == "A cat purred."


def test_a_served_deck_and_its_cards_can_be_posted_back(client):
    deck = client.get("/v1/decks/starter").json()
    cards = [next(c for c in deck["cards"] if c["type"] == kind) for kind in ("noun", "verb")]
    for named in ("starter", deck):
        assert client.post(RULE, json={"cards": cards, "deck": named}).json()["verdict"] == "valid"


def test_hints(client):
    hints = client.post(HINT, json={"cards": ["blasted off", "Pip"], "limit": 1}).json()
    assert hints == {
        "plays": [{"order": [1, 0], "sentence": "Pip blasted off.", "points": 2}],
        "exhaustive": True,
    }


@pytest.mark.parametrize("route", [RULE, HINT])
@pytest.mark.parametrize(
    ("body", "field", "advice"),
    [
        ({}, "cards", "required"),
        ([], "body", "object"),
        ({"cards": "Pip"}, "cards", "array"),
        ({"cards": ["Pip", 7]}, "cards[1]", "string"),
        ({"cards": [{"text": "Pip", "type": "nuon"}]}, "cards[0].type", "'noun'"),
        ({"cards": [{"text": " ", "type": "noun"}]}, "cards[0].text", "blank"),
        ({"cards": [{"text": "Pi\x00p"}]}, "cards[0].text", "U+0000"),
        ({"cards": ["Pip", {"text": "\ud800"}]}, "cards[1].text", "surrogate"),
        ({"cards": [{"text": "x" * 201}]}, "cards[0].text", "200"),
        ({"cards": ["x" * 201]}, "cards[0]", "200"),
        ({"cards": ["Pip"] * 65}, "cards", "64"),
        ({"cards": [{"id": "nobody"}], "deck": "starter"}, "cards[0].id", "nobody"),
        ({"cards": [], "deck": "nothing"}, "deck", "starter"),
        ({"cards": [], "deck": {"format": 2, "piles": []}}, "deck.format", "Upgrade"),
        (
            {"cards": [], "deck": {**PETS, "cards": [{"type": "noun"}]}},
            "deck.cards[0].text",
            "words",
        ),
        ({"cards": [], "oxford_comma": "no"}, "oxford_comma", "boolean"),
        ({"cards": [], "oxfordComma": False}, "oxfordComma", "not a field"),
    ],
)
def test_a_wrong_request_names_its_field(client, refusal, route, body, field, advice):
    problem = refusal(client.post(route, content=json.dumps(body)))
    assert problem["field"] == field
    assert advice in problem["detail"]


@pytest.mark.parametrize("cards", [[], [{"type": "blank"}] * 64, ["x" * 200, "ran"]])
def test_plays_at_the_limits_are_ruled_on(client, cards):
    assert client.post(RULE, json={"cards": cards}).status_code == 200


odd_cards = st.text(max_size=12) | st.fixed_dictionaries(
    {},
    optional={
        "text": st.none() | st.text(max_size=12),
        "type": st.sampled_from(CARD_TYPES),
        "number": st.sampled_from([None, "singular", "plural"]),
        "needs_object": st.none() | st.booleans(),
    },
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(route=st.sampled_from([RULE, HINT]), cards=st.lists(odd_cards, max_size=5))
def test_odd_cards_never_get_a_500(client, route, cards):
    assert client.post(route, json={"cards": cards}).status_code in (200, 422)
