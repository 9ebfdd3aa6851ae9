import json

import pytest

from judge.codes import all_codes


def test_a_valid_play_exits_0(judge):
    result = judge("sentence", "at a castle", "_", "verb:blasted off")
    assert result.exit_code == 0
    assert result.stdout.startswith("At a castle, ___ blasted off.\n")
    assert "Card 2, a blank, stands for a noun." in result.stdout


def test_a_refused_play_exits_1_and_shows_the_way(judge):
    result = judge("sentence", "Pip", "an alien", "blasted off")
    assert result.exit_code == 1
    assert "Pip and an alien blasted off." in result.stdout


def test_bad_input_exits_2_with_one_line(judge):
    result = judge("sentence", "Pip\x1b[2J", "ran")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    assert "cards[0].text" in result.stderr
    assert "\x1b" not in result.stderr


def test_markup_in_a_card_stays_text(judge):
    result = judge("sentence", "noun:Pip [/bold] :smile:", "verb:ran")
    assert "Pip [/bold] :smile: ran." in result.stdout


def test_cards_by_id_from_a_deck_file(judge, tmp_path):
    deck = tmp_path / "pets.json"
    deck.write_text('{"format": 1, "cards": [{"text": "a cat", "type": "noun"}]}')
    result = judge("sentence", "id:a-cat", "blank:purred", "--deck", deck, "--explain")
    assert "A cat purred." in result.stdout
    assert "nsubj" in result.stdout


@pytest.mark.parametrize(
    "entry", [entry for entry in all_codes() if entry.job == "sentence"], ids=lambda e: e.code
)
def test_each_codes_example_draws_that_code(judge, entry):
    result = judge("sentence", *entry.example.split(" | "), "--format", "json")
    assert json.loads(result.stdout)["problems"][0]["code"] == entry.code


def test_hints(judge):
    assert judge("hint", "blasted off", "Pip").stdout == "Pip blasted off. (2 points: cards 2 1)\n"
    assert "no sentence" in judge("hint", "and", "and").stdout
    assert json.loads(judge("hint", "and", "--format", "json").stdout)["plays"] == []
    assert judge("hint", "Pip", "--limit", "0").exit_code == 2
