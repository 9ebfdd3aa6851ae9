"""The syllable game with someone's own picture deck."""

import json

import pytest

from judge import InputError, LimitError, bot_move, make_move, start_game, view_game
from judge.decks import find_picture_deck
from judge.errors import IllegalMoveError
from judge.games.syllables.pack import stack_pictures

WORDS = ["cow", "tractor", "zorpaling", "caterpillar", {"word": "fire", "split": "fi-re"}]


def deck_of(*areas, words=WORDS):
    pictures = [{"id": f"p{at}", "area": area, "words": words} for at, area in enumerate(areas)]
    return {"format": 1, "game": "syllables", "name": "farm", "pictures": pictures}


def drawn(deck, **options):
    state = start_game("syllables", ["Al", "Bo"], seed=1, deck=deck, **options).state
    return make_move(state, {"seat": 0, "type": "draw", "area": "city"}).state


def say(state, word):
    return make_move(state, {"seat": 0, "type": "word", "word": word}).state


@pytest.mark.parametrize(("size", "level"), [(1, "hard"), (6, "easy")])
def test_bots_play_to_the_end_with_the_decks_words(size, level):
    step = start_game("syllables", ["Al", "Bo"], seed=2, deck=deck_of(*[None] * size))
    said = set()
    while step.winner is None:
        move = bot_move(step.state, step.waiting_for[0], level=level)
        said.add(getattr(move, "word", None))
        step = make_move(json.loads(json.dumps(step.state)), move)
    assert "zorpaling" in said


def test_a_word_is_ruled_by_the_decks_words_and_splits():
    state = drawn(deck_of("woods", "city", "beach", "museum"))
    view = view_game(state, 1)
    assert (view.deck, view.picture, view.own_picture.splits) == ("farm", "p1", {"fire": "fi-re"})
    spaces = [view_game(say(state, word), 0).said.spaces for word in ("cows", "fire", "bus")]
    assert spaces == [1, 2, 0]


def test_a_plural_is_no_new_word_at_a_clue():
    state = drawn(deck_of("city"))
    state["pieces"][0]["space"] = "city-5"
    state = make_move(say(state, "cows"), {"seat": 0, "type": "move", "to": "city-clue"}).state
    with pytest.raises(IllegalMoveError, match="cow"):
        say(make_move(state, {"seat": 0, "type": "throw"}).state, "cow")


def test_only_pictures_with_words_in_the_games_language_are_dealt():
    deck = deck_of("city", "city")
    deck["pictures"][1]["words"] = ["cow", {"word": "Kuh", "language": "de"}]
    assert list(view_game(drawn(deck, language="de"), 0).own_picture.words) == ["Kuh"]
    with pytest.raises(InputError, match="language: Should be one of en, de"):
        drawn(deck, language="fr")


@pytest.mark.parametrize(
    ("areas", "stacks"),
    [
        (["city", "farm", "farm", "zoo", "woods"], ["4", "0", "12", "3"]),
        ([None] * 5, ["04", "1", "2", "3"]),
        (["beach"] * 4, ["2", "3", "0", "1"]),
        (["museum"], ["", "", "", "0"]),
    ],
)
def test_pictures_are_shared_among_the_areas(areas, stacks):
    shared = stack_pictures(find_picture_deck(deck_of(*areas)).pictures).values()
    assert ["".join(card.id[1] for card in stack) for stack in shared] == stacks


@pytest.mark.parametrize("pack", ["", "farm\np0", "farm\np0\tcow co-ww", "farm\nother\tcow"])
def test_a_damaged_deck_is_refused(pack):
    with pytest.raises(InputError, match="damaged"):
        view_game({**drawn(deck_of("city")), "deck": pack}, 0)


def test_a_deck_too_large_to_send_back_is_refused():
    with pytest.raises(LimitError, match="sent back"):
        drawn(deck_of(*[None] * 8, words=["a" * 60] * 900))
