import json
from pathlib import Path

import pytest

from judge.errors import IllegalMoveError
from judge.games.referee import make_move, start_game, view_game
from judge.games.syllables.board import CLUES, HEADQUARTERS, SPACES, distances, reachable
from judge.games.syllables.messages import LANGUAGES, messages


def do(state, kind, seat=0, **fields):
    return make_move(state, {"seat": seat, "type": kind, **fields}).state


def workshop(space=HEADQUARTERS):
    state = json.loads((Path(__file__).parent / "saved" / "syllables.json").read_bytes())
    state["pieces"][0]["space"] = space
    return state


def land(start, end):
    return do(do(workshop(start), "word", word="car"), "move", to=end)


def test_the_longest_first_name_begins():
    assert start_game("syllables", ["Ben Alexander", "Anna", "Emma"]).waiting_for == (1,)


def test_every_clue_and_headquarters_can_be_reached_exactly():
    for goal in (HEADQUARTERS, *CLUES.values()):
        assert all(goal in reachable(space, distances(goal)[space]) for space in SPACES)


def test_a_move_never_goes_forth_and_back():
    assert set(reachable("city-clue", 2)) == {"city-4", "city-7"}


def test_with_no_valid_word_you_stay_unless_the_table_overrules():
    refused = do(workshop(), "word", word="bread")
    with pytest.raises(IllegalMoveError):
        do(refused, "move", to="city-1")
    assert view_game(do(refused, "overrule", 1, verdict="valid"), 0).moves[0].spaces == 1


def test_a_clue_needs_a_new_word_and_shows_its_number_once_in_secret():
    thrown = do(land("city-5", "city-clue"), "throw") | {"die": 1}
    with pytest.raises(IllegalMoveError, match="different word"):
        do(thrown, "word", word="Car")
    looking = do(do(thrown, "word", word="man"), "look")
    assert view_game(looking, 0).chip.number == looking["chips"]["city"]
    assert view_game(looking, 1).chip is view_game(do(looking, "end_turn"), 0).chip is None


def test_after_failing_at_a_clue_you_may_throw_again():
    state = do(do(land("city-5", "city-clue"), "throw"), "end_turn")
    state = do(do(state, "draw", 1, area="beach"), "end_turn", 1)
    assert [offer.type for offer in view_game(state, 0).moves] == ["draw", "throw"]


def test_four_right_numbers_win_and_a_wrong_one_sends_you_to_its_clue():
    state = do(land("city-1", HEADQUARTERS), "try_safe")
    for area in state["safe"]:
        wrong = do(state, "name_number", number=(state["chips"][area] + 1) % 10)
        assert (wrong["pieces"][0]["space"], wrong["opened"]) == (CLUES[area], 0)
        assert area not in {chip.area for chip in view_game(wrong, 1).seen.chips}
        state = do(state, "name_number", number=state["chips"][area])
    assert state["winner"] == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message(language):
    assert messages(language).keys() == messages("en").keys()
