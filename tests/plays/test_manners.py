import json

import pytest

from judge import IllegalMoveError, InputError, make_move, rule_sentence, start_game, view_game

RUDE = {"type": "noun", "text": "Captain Shitface"}
DECK = {
    "format": 1,
    "cards": [{"type": "blank", "count": 10}, {"type": "verb", "text": "sang", "count": 10}],
}


def test_a_rude_word_is_a_warning_and_with_manners_an_error():
    for manners, verdict, severity in ((False, "valid", "warning"), (True, "invalid", "error")):
        ruling = rule_sentence([RUDE, "sneezed"], manners=manners)
        assert ruling.verdict == verdict
        assert [(p.code, p.severity, p.cards) for p in ruling.problems] == [
            ("rude_word", severity, (0,))
        ]


def test_with_manners_the_words_reach_no_other_player_and_the_table_cannot_allow_them():
    state = start_game("sentences", ["Amy", "Ben"], seed=1, deck=DECK, manners=True).state
    held = {card.type: card.card for card in view_game(state, 0).hand}
    cards = [{"card": held["blank"], "text": RUDE["text"]}, held["verb"]]
    step = make_move(state, {"type": "sentence", "seat": 0, "cards": cards})
    assert step.events[0].verdict == "invalid"
    assert "Shit" not in json.dumps(step.state) + repr(step.events) + repr(view_game(step.state, 1))
    with pytest.raises(IllegalMoveError, match="never count"):
        make_move(step.state, {"type": "overrule", "seat": 1, "verdict": "valid"})


def test_with_manners_a_rude_name_is_refused():
    with pytest.raises(InputError, match=r"players\[1\].*web address"):
        start_game("syllables", ["Amy", "example.com"], manners=True)
