from evaluation.plays import HELD_OUT, TUNED, phrase_cards


def test_every_play_gets_its_verdict_punctuation_and_reason():
    figures = list(phrase_cards(*TUNED, HELD_OUT))
    assert min(len(figure.outcomes) for figure in figures) > 200
    assert {figure.name: figure.misses for figure in figures if figure.misses} == {}
