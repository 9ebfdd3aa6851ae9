from random import Random

import pytest

from judge import hint_sentence, load_deck
from judge.authoring.checking import check_deck
from judge.authoring.dealing import Dealer, share
from judge.plays.classifier import read


def deck_of(**texts):
    cards = [
        {"text": text, "type": kind, "count": count}
        for kind, counts in texts.items()
        for text, count in counts.items()
    ]
    return {"format": 1, "cards": cards}


def codes(deck):
    return {(p.code, p.field) for p in check_deck(deck, hands=300).problems}


@pytest.mark.parametrize("name", ["starter", "classroom"])
def test_each_hand_scores_what_an_exhaustive_hint_finds_in_it(name):
    pile = [card.played() for card in load_deck(name).cards for _ in range(card.count)]
    lengths = Dealer(150, seed=3).longest_plays(read(pile), lambda _: None)
    random = Random(3)
    hints = [hint_sentence(random.sample(pile, 7), limit=1) for _ in lengths]
    assert sum(hint.exhaustive for hint in hints) > 75
    for length, hint in zip(lengths, hints, strict=True):
        points = sum(play.points for play in hint.plays)
        assert points == length if hint.exhaustive else points < length
    assert Dealer(150, seed=3).playable(read(pile)) == share(sum(map(bool, lengths)), 150)


def test_the_margin_holds_the_true_share():
    # With 3 verbs among 30 cards, a hand has none in (23 * 22 * 21) / (30 * 29 * 28) of deals.
    deck = deck_of(noun={"Pip": 27}, verb={"sneezed": 3})
    exact = 1 - (23 * 22 * 21) / (30 * 29 * 28)
    found = [check_deck(deck, hands=200, seed=seed).stats.play.playable for seed in range(20)]
    assert len({each.value for each in found}) > 5
    assert sum(abs(each.value - exact) <= each.margin < 0.08 for each in found) >= 18


def test_following_the_advice_gives_what_it_promised():
    cards = {"noun": {"Pip": 14}, "fragment": {"at home": 14}}
    advice = check_deck(deck_of(**cards, verb={"ran": 3})).stats.play.advice[0]
    assert advice.type == "verb"
    assert advice.message.startswith(f"{advice.change} more verbs")
    after = check_deck(deck_of(**cards, verb={"ran": 3 + advice.change}), seed=9).stats.play
    assert after.playable.value == pytest.approx(advice.playable.value, abs=0.04)


def test_clashes_are_counted_with_their_copies():
    deck = deck_of(noun={"the dogs": 2, "Pip": 3}, verb={"is late": 4, "slept": 1})
    clashes = check_deck(deck, hands=100).stats.play.clashes
    assert (clashes.count, clashes.pairs, clashes.examples) == (8, 25, ("the dogs | is late",))


@pytest.mark.parametrize(
    "deck",
    [
        deck_of(noun={"Pip": 5, "waves": 5}, fragment={"at home": 5}),
        deck_of(verb={"giggles": 5, "slept": 5}),
        deck_of(noun={"the dogs": 6}, verb={"is late": 6}),
        deck_of(noun={"Pip": 1}, verb={"chased": 1}),
        deck_of(blank={None: 1}),
        deck_of(action={"Take 2": 20}),
    ],
)
def test_a_deck_with_no_sentence_is_an_error(deck):
    assert ("no_sentence", None) in codes(deck)


def test_one_rare_sentence_is_not_none():
    deck = deck_of(noun={"Pip": 1}, verb={"slept": 1}, fragment={"at home": 4_000})
    assert codes(deck) == {("few_sentences", None)}


def test_a_blank_does_not_hide_a_verb_that_no_noun_agrees_with():
    deck = deck_of(noun={"the dogs": 8}, verb={"slept": 8, "sings": 1}, blank={None: 4})
    assert codes(deck) == {("never_playable", "cards[2]")}


def test_progress_is_told_of_each_stage():
    seen = []
    check_deck("starter", hands=100, progress=lambda *step: seen.append(step))
    assert {stage for stage, _, _ in seen} == {"Reading cards", "Dealing hands"}
    assert all(done < size for _, done, size in seen)
