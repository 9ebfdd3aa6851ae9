import json
from collections import Counter
from pathlib import Path

import pytest

from judge.errors import IllegalMoveError
from judge.games.referee import bot_move, make_move, start_game, view_game
from judge.games.syllables.board import CLUES, HEADQUARTERS, SPACES, distances, reachable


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


def spaces(state):
    return view_game(state, 0).said.spaces


def at_clue(die):
    return do(land("city-5", "city-clue"), "throw") | {"die": die}


def test_all_start_at_headquarters_with_four_stacks_of_twenty_and_four_chips():
    state = start_game("syllables", ["Ann", "Ben"]).state
    view = view_game(state, 0)
    assert {player.space for player in view.players} == {HEADQUARTERS}
    assert [stack.size for stack in view.stacks] == [20] * 4
    assert len(set(state["chips"].values()) & set(range(10))) == 4


def test_you_draw_from_any_stack_at_headquarters_and_else_from_your_area():
    state = start_game("syllables", ["Ann", "Ben"]).state
    assert do(state, "draw", area="museum")["picture"].startswith("museum-")
    state["pieces"][0]["space"] = "city-1"
    assert do(state, "draw")["picture"].startswith("city-")
    with pytest.raises(IllegalMoveError):
        do(state, "draw", area="museum")


def test_an_empty_stack_is_made_anew_from_its_shuffled_discards():
    state = start_game("syllables", ["Ann", "Ben"], seed=1).state
    used = state["stacks"]["woods"]["pile"]
    state["stacks"]["woods"] = {"pile": [], "discards": used}
    stack = do(state, "draw", area="woods")["stacks"]["woods"]
    again = stack["discards"] + stack["pile"]
    assert again != used
    assert (sorted(again), len(stack["discards"])) == (sorted(used), 1)


def test_you_move_exactly_as_many_spaces_as_the_word_has_syllables():
    said = do(workshop(), "word", word="mechanic")
    assert {len(end.path) for end in view_game(said, 0).moves[0].destinations} == {3}
    with pytest.raises(IllegalMoveError):
        do(said, "move", to="city-1")


def test_a_wrong_sounding_out_is_corrected_and_still_moves():
    said = do(workshop(), "word", word="mechanic", sounded=2)
    assert (spaces(said), view_game(said, 0).said.problems[0].code) == (3, "miscounted")


@pytest.mark.parametrize(
    ("die", "word", "sounded", "phase"),
    [
        (3, "mechanic", 3, "look"),
        (3, "mechanic", 2, "refused"),
        (2, "mechanic", 3, "refused"),
        (4, "automobile", 4, "look"),
    ],
)
def test_at_a_clue_the_count_and_the_sounding_out_must_equal_the_die(die, word, sounded, phase):
    assert do(at_clue(die), "word", word=word, sounded=sounded)["phase"] == phase


def test_the_die_shows_one_two_two_three_three_and_four_or_more():
    landed = land("city-5", "city-clue")
    throws = Counter(do(landed | {"chance": f"{n:032x}"}, "throw")["die"] for n in range(600))
    assert {face: round(count / 100) for face, count in throws.items()} == {1: 1, 2: 2, 3: 2, 4: 1}


def test_pieces_may_share_a_space():
    state = do(workshop(), "word", word="car")
    state["pieces"][1]["space"] = "city-1"
    assert [piece["space"] for piece in do(state, "move", to="city-1")["pieces"]][:2] == [
        "city-1"
    ] * 2


@pytest.mark.parametrize(("verdict", "phase"), [("valid", "move"), ("invalid", "refused")])
def test_the_table_settles_an_unsure(verdict, phase):
    unsure = do(workshop(), "word", word="wimdow")
    with pytest.raises(IllegalMoveError):
        do(unsure, "end_turn")
    assert do(unsure, "overrule", 1, verdict=verdict)["phase"] == phase


@pytest.mark.parametrize(
    ("language", "word", "count"), [("de", "Werkstatt", 2), ("fr", "atelier", 3), ("nl", "raam", 1)]
)
def test_the_game_is_played_in_its_language(language, word, count):
    assert spaces(do(workshop() | {"language": language}, "word", word=word)) == count


@pytest.mark.parametrize("slip", ["a car", "zzkrt"])
def test_a_fault_of_form_may_be_put_right_once(slip):
    first = do(workshop(), "word", word=slip)
    assert "one more try" in view_game(first, 0).prompt
    assert spaces(do(first, "word", word="mechanic")) == 3
    for settled in (
        do(first, "word", word=slip),
        do(workshop(), "word", word="bread"),
        do(first, "overrule", 1, verdict="valid", spaces=1),
    ):
        assert "word" not in {offer.type for offer in view_game(settled, 0).moves}
        with pytest.raises(IllegalMoveError):
            do(settled, "word", word="car")


def test_a_second_try_at_a_clue_keeps_the_throw():
    slipped = do(at_clue(3), "word", word="the mechanic")
    assert do(slipped, "word", word="mechanic")["phase"] == "look"
    assert do(slipped, "word", word="man")["phase"] == "refused"


@pytest.mark.parametrize(("first", "second"), [("car", "cars"), ("cars", "car"), ("men", "man")])
def test_another_form_of_a_word_is_no_new_word(first, second):
    landed = do(do(workshop("city-5"), "word", word=first), "move", to="city-clue")
    with pytest.raises(IllegalMoveError, match="different word"):
        do(do(landed, "throw") | {"die": 1}, "word", word=second)


def test_the_split_has_the_count_that_was_earned():
    french = workshop() | {"language": "fr"}
    sounded = do(french, "word", word="voiture", sounded=3)
    recounted = do(do(french, "word", word="voiture"), "overrule", 1, verdict="valid", spaces=3)
    for state in (sounded, recounted):
        assert view_game(state, 0).said.split == ("voi", "tu", "re")


def test_a_word_spelt_by_ear_is_shown_in_its_right_spelling():
    said = view_game(do(workshop(), "word", word="mekanik"), 0).said
    assert (said.word, said.split, said.spaces) == ("mechanic", ("me", "chan", "ic"), 3)


def test_the_easy_bot_passes_where_only_a_hard_word_meets_the_throw():
    state = at_clue(4)
    assert state["picture"] == "city-workshop"
    throws = [state | {"chance": f"{n:032x}"} for n in range(10)]
    assert {bot_move(each, 0, level="easy").type for each in throws} == {"end_turn"}
    assert bot_move(state, 0, level="hard").word == "automobile"
