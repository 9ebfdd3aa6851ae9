"""Whole games, saved games and damage."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.errors import IllegalMoveError, InputError
from judge.games.referee import GAMES, bot_move, make_move, start_game, view_game

NAMES = ["Amelia", "Ben", "Cy", "Dora"]


def saved(game):
    return json.loads((Path(__file__).parent / "saved" / f"{game}.json").read_bytes())


def finish(state, level="hard"):
    """Opening a state checks that no card is lost or copied."""
    seat = view_game(state, 0).waiting_for[0]
    for _ in range(3000):
        move = bot_move(state, seat, level=level)
        step = make_move(state, move)
        text = json.dumps(state)
        assert make_move(json.loads(text), move) == step
        assert len(text) < 32_000
        if step.winner is not None:
            return step
        state, seat = step.state, step.waiting_for[-1]
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("size", [2, 3, 4])
def test_bot_games_end_and_replay_through_json(game, level, size):
    assert finish(start_game(game, NAMES[:size], seed=size).state, level).waiting_for == ()


@pytest.mark.parametrize("language", ["de", "fr", "nl"])
def test_syllable_games_end_in_every_language(language):
    assert finish(start_game("syllables", NAMES, seed=1, language=language).state).winner in range(
        4
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_of_format_1_opens_and_finishes(game):
    assert finish(saved(game)).events[-1].type == "game_won"


def test_sentences_end_when_nobody_plays():
    step = start_game("sentences", NAMES, seed=1)
    while view_game(step.state, 0).phase == "turn":
        step = make_move(step.state, {"seat": step.waiting_for[0], "type": "end_turn"})
    assert step.waiting_for == (0, 1, 2, 3)
    assert finish(step.state).winner in range(4)


def test_sentences_may_be_overruled_either_way():
    state = start_game("sentences", NAMES, seed=1).state
    move = bot_move(state, 0, level="hard")
    while move.type != "sentence":
        step = make_move(state, move)
        state, move = step.state, bot_move(step.state, step.waiting_for[0], level="hard")
    before = view_game(state, move.seat)
    played = make_move(state, move).state
    undone = make_move(played, {"seat": 3, "type": "overrule", "verdict": "invalid"}).state
    assert view_game(played, 0).players != before.players == view_game(undone, 0).players
    pair = [card.card for card in before.hand if card.type in ("noun", "verb", "fragment")][:2]
    for cards in (pair, pair[::-1]):
        laid = make_move(state, {"seat": move.seat, "type": "sentence", "cards": cards}).state
        if view_game(laid, 0).play.verdict == "invalid":
            break
    allowed = make_move(laid, {"seat": 3, "type": "overrule", "verdict": "valid"}).state
    assert view_game(allowed, 0).play.points == 2


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=200, deadline=None, derandomize=True)
@given(data=st.data())
def test_a_damaged_game_is_refused_or_plays_on(game, data):
    state = holder = saved(game)
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if not (holder[key] and type(holder[key]) in (dict, list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    phases = st.sampled_from(["hunt", "race", "over", "played", "passing", "move", "naming"])
    plain = st.none() | st.booleans() | st.integers(-2, 120) | st.text(max_size=4) | phases
    holder[key] = data.draw(plain | st.lists(plain, max_size=3))
    with suppress(InputError, IllegalMoveError):
        seat = view_game(state, 0).waiting_for[0]
        after = make_move(state, bot_move(state, seat)).state
        try:
            view_game(after, 0)
        except InputError as error:
            pytest.fail(f"A legal move made a bad state: {error}")
