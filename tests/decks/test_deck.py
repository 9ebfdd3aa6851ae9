import json
from dataclasses import asdict

import pytest

from judge import InputError, load_deck
from judge.decks.deck import read_deck
from judge.decks.shelf import find_deck, load_shelf

CAT = {"text": "a cat", "type": "noun"}
WOW = {"text": "Wow!", "type": "exclamation"}


def deck_of(*cards):
    return {"format": 1, "cards": list(cards)}


def test_missing_ids_come_from_the_words_and_never_clash():
    deck = read_deck(deck_of(CAT, CAT, {"type": "blank"}, {**WOW, "id": "a-cat-2"}))
    assert [card.id for card in deck.cards] == ["a-cat", "a-cat-3", "blank", "a-cat-2"]


def test_missing_actions_and_tokens_are_filled_in():
    hunt = {"text": "Treasure Hunt", "type": "action"}
    deck = read_deck(deck_of(WOW, {**WOW, "token": "star"}, WOW, hunt))
    assert [card.token for card in deck.cards] == ["moon", "star", "heart", "star"]
    assert deck.cards[3].action == "treasure_hunt"


@pytest.mark.parametrize("name", ["starter", "classroom"])
def test_a_deck_reads_back_as_itself(name):
    deck = load_deck(name)
    assert read_deck(asdict(deck)) == deck


@pytest.mark.parametrize(
    ("data", "field", "advice"),
    [
        ([], None, "object"),
        ({"cards": [CAT]}, "format", "Should be 1"),
        ({"format": 2}, "format", "Upgrade"),
        ({**deck_of(CAT), "game": "chess"}, "game", "sentences"),
        (deck_of(), "cards", "at least one"),
        (deck_of(CAT, {"text": "ran"}), "cards[1].type", "verb"),
        (deck_of({**CAT, "count": 0}), "cards[0].count", "from 1"),
        (deck_of({**CAT, "count": 5_000}, CAT), "cards", "5,000"),
        (deck_of({**CAT, "id": "x"}, {**WOW, "id": "x"}), "cards[1].id", "Another"),
        (deck_of({"text": "Dance", "type": "action"}), "cards[0].action", "take_2"),
        (deck_of({**CAT, "token": "star"}), "cards[0].token", "exclamation"),
    ],
)
def test_a_fault_is_named(data, field, advice):
    with pytest.raises(InputError, match=advice) as caught:
        read_deck(data)
    assert caught.value.field == field


def test_a_fault_in_a_file_names_the_file(tmp_path):
    path = tmp_path / "pets.json"
    with pytest.raises(InputError, match=r"pets\.json: Cannot read"):
        load_deck(path)
    path.write_text(json.dumps(deck_of({"type": "noun"})))
    with pytest.raises(InputError, match=r"pets\.json: line 1: This noun has no text"):
        load_deck(path)


def test_a_folder_cannot_replace_a_built_in_deck(tmp_path):
    (tmp_path / "starter.json").write_text(json.dumps(deck_of(CAT)))
    with pytest.raises(InputError, match="already named 'starter'"):
        load_shelf(tmp_path)


def test_a_name_in_a_request_is_never_a_path(tmp_path):
    path = tmp_path / "pets.json"
    path.write_text(json.dumps(deck_of(CAT)))
    with pytest.raises(InputError, match="starter"):
        find_deck(str(path))
