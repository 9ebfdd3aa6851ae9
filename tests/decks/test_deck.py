import json
from dataclasses import asdict

import pytest
from pydantic import TypeAdapter

from judge import InputError, load_deck
from judge.decks import Deck
from judge.decks.fields import validate
from judge.decks.shelf import find_deck, find_picture_deck, load_shelf

CAT = {"text": "a cat", "type": "noun"}
WOW = {"text": "Wow!", "type": "exclamation"}


def deck_of(*cards):
    return {"format": 1, "cards": list(cards)}


def test_missing_ids_come_from_the_words_and_never_clash():
    deck = validate(Deck, deck_of(CAT, CAT, {"type": "blank"}, {**WOW, "id": "a-cat-2"}))
    assert [card.id for card in deck.cards] == ["a-cat", "a-cat-3", "blank", "a-cat-2"]


def test_missing_actions_and_tokens_are_filled_in():
    hunt = {"text": "Treasure Hunt", "type": "action"}
    deck = validate(Deck, deck_of(WOW, {**WOW, "token": "star"}, WOW, hunt))
    assert [card.token for card in deck.cards] == ["moon", "star", "heart", "star"]
    assert deck.cards[3].action == "treasure_hunt"


@pytest.mark.parametrize("name", ["starter", "classroom", "first-words"])
def test_a_deck_reads_back_as_itself(name):
    deck = load_deck(name)
    assert validate(Deck, asdict(deck)) == deck
    written = TypeAdapter(Deck).dump_json(deck, warnings="error")
    assert validate(Deck, json.loads(written)) == deck


@pytest.mark.parametrize(
    ("data", "field", "advice"),
    [
        ([], None, "object"),
        ({"cards": [CAT]}, "format", "required"),
        ({**deck_of(CAT), "format": True}, "format", "format 1"),
        ({"format": 2}, "format", "Upgrade"),
        ({**deck_of(CAT), "game": "chess"}, "game", "sentences"),
        (deck_of(), "cards", "at least 1"),
        (deck_of(CAT, {"text": "ran"}), "cards[1].type", "required"),
        (deck_of({**CAT, "type": "Noun"}), "cards[0].type", "verb"),
        (deck_of({**CAT, "count": "2"}), "cards[0].count", "integer"),
        ({**deck_of(CAT), "name": "a/b"}, "name", "slash"),
        (deck_of({**CAT, "count": 0}), "cards[0].count", "equal to 1"),
        (deck_of({**CAT, "count": 5_000}, CAT), "cards", "5,000"),
        (deck_of({**CAT, "id": "x"}, {**WOW, "id": "x"}), "cards[1].id", "already taken"),
        (deck_of({"text": "Dance", "type": "action"}), "cards[0].action", "Take 2"),
        (deck_of({**CAT, "token": "star"}), "cards[0].token", "exclamation"),
    ],
)
def test_a_fault_is_named(data, field, advice):
    with pytest.raises(InputError, match=advice) as caught:
        validate(Deck, data)
    assert caught.value.field == field


def test_null_counts_as_absent():
    nulls = dict.fromkeys(["id", "count", "number", "needs_object", "action", "token"])
    about = dict.fromkeys(["game", "name", "title", "words"])
    assert find_deck(deck_of(CAT | nulls) | about) == find_deck(deck_of(CAT))


@pytest.mark.parametrize(
    ("pictures", "field"),
    [
        ([{"id": " ", "words": ["cow"]}], "deck.pictures[0].id"),
        ([{"id": "barn", "words": []}], "deck.pictures[0].words"),
        (
            [{"id": "barn", "words": [{"word": "cow", "split": "ca-t"}]}],
            "deck.pictures[0].words[0].split",
        ),
        ([{"id": name, "words": ["cow"]} for name in ("barn", "Barn")], "deck.pictures[1].id"),
    ],
)
def test_a_picture_decks_fault_is_named(pictures, field):
    with pytest.raises(InputError) as caught:
        find_picture_deck({"format": 1, "pictures": pictures})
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
