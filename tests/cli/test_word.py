import json
import shlex

import pytest

from judge.codes import all_codes


def test_a_valid_word(judge):
    result = judge("word", "geese", "--shows", "goose, barn")
    assert result.exit_code == 0
    assert "geese earns 1 space." in result.output


@pytest.mark.parametrize("code", [code for code in all_codes() if code.job == "word"])
def test_each_example_draws_its_code(judge, code):
    arguments = shlex.split(code.example)
    result = judge("word", *arguments, "--picture", "city-workshop", "--format", "json")
    problem = json.loads(result.output)["problems"][0]
    assert (problem["code"], problem["severity"]) == (code.code, code.severity)
    assert result.exit_code == (code.severity == "error")


@pytest.mark.parametrize("options", [(), ("--picture", "nowhere")])
def test_no_picture_is_a_failure(judge, options):
    assert judge("word", "car", *options).exit_code == 2


def test_a_word_on_a_picture_decks_card(judge, tmp_path):
    deck = tmp_path / "camp.csv"
    deck.write_text("picture,word,split\ncamp,fire,fi-re\n")
    result = judge("word", "fire", "--picture", "camp", "--deck", deck)
    assert "fi-re earns 2 spaces" in result.stdout
