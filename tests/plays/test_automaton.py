import random

from judge import load_deck
from judge.plays import automaton
from judge.plays.classifier import read


def test_gaps_agree_with_single_steps_and_are_forgotten_past_a_limit(monkeypatch):
    monkeypatch.setattr(automaton, "_LINKED_STEPS", 50)
    walk = automaton._Walk(ahead=False)
    monkeypatch.setattr(automaton, "_BACK", walk)
    deck = [card.shape for card in read([card.played() for card in load_deck("starter").cards])]
    chance = random.Random(1)
    for _ in range(300):
        shapes = chance.choices(deck, k=4)
        states = automaton.end_states()
        for shape in reversed(shapes):
            states = automaton.states_before(states, shape)
        gap = automaton.gaps_back(shapes)[0]
        assert gap.states == states
        assert automaton.is_sentence(shapes) == gap.is_whole == bool(states & automaton.START)
        assert sum(map(len, walk._gaps.values())) <= 51
