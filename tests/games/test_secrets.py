"""At every step of a game, what a seat should not know is changed behind its back."""

import copy
import random

import pytest

from judge.games.referee import GAMES, bot_move, make_move, start_game, view_game

# Moves that show nothing new, so that the next view must be the same too.
DISCREET = {"sentence", "word", "move", "pass_card"}


def mix_cards(state, seat, rng):
    shown = {*state["passing"], *(state["play"] or {}).get("cards", ())}
    piles = [state["pile"], *(hand for at, hand in enumerate(state["hands"]) if at != seat)]
    hidden = [card for pile in piles for card in pile if card not in shown]
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    for pile in (*piles, state["fresh"]):
        pile[:] = [swapped.get(card, card) for card in pile]
    face_down = [at for at in range(10) if at not in state["turned"]]
    icons = rng.sample([state["tokens"][at] for at in face_down], len(face_down))
    for at, icon in zip(face_down, icons, strict=True):
        state["tokens"][at] = icon


def mix_chips(state, seat, rng):
    known = {area: state["chips"][area] for area in state["pieces"][seat]["known"]}
    spare = rng.sample(sorted(set(range(10)) - set(known.values())), 4)
    state["chips"] = dict(zip(state["chips"], spare, strict=True)) | known
    turned = state["opened"] + (state["phase"] == "naming")
    state["safe"][turned:] = state["safe"][turned:][::-1]
    for stack in state["stacks"].values():
        rng.shuffle(stack["pile"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_secrets_change_no_view_no_event_and_no_bots_move(game, level):
    rng = random.Random(1)
    step, compared = start_game(game, ["Ann", "Ben", "Cy"], seed=7), 0
    while step.winner is None:
        mover = rng.choice(step.waiting_for)
        move = bot_move(step.state, mover, level=level)
        following = make_move(step.state, move)
        for seat in range(3):
            other = copy.deepcopy(step.state) | {"chance": f"{rng.getrandbits(128):032x}"}
            (mix_cards if game == "sentences" else mix_chips)(other, seat, rng)
            assert view_game(other, seat) == view_game(step.state, seat)
            if seat == mover:
                assert bot_move(other, seat, level=level) == move
                if move.type in DISCREET:
                    assert make_move(other, move).events == following.events
                    compared += 1
        step = following
    assert compared > 10
