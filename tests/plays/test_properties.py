import random
from itertools import permutations

import pytest

from judge import Card, hint_sentence, rule_sentence
from judge.english.lexicon import listed
from judge.plays import automaton, classifier, is_quick

BLANK = Card(type="blank")
ODD_WORDS = """
and or to a the of is was not isn't can has ate runs running glorped ing ed s dog dogs Pip Pip's
I me up big 7 ! ... 🐶 İ ß _ - like that
"""


@pytest.fixture(scope="module")
def rulings(labelled, pool):
    """The labelled plays, the same with one card changed, and random piles."""
    rng = random.Random(1)
    plays = [[Card(**card) for card in row["cards"]] for row in labelled]
    for cards in plays * 2:
        at = rng.randint(0, len(cards))
        plays.append([*cards[:at], rng.choice(pool), *cards[at + rng.randint(0, 1) :]])
    plays += [rng.sample(pool, rng.randint(1, 8)) for _ in range(500)]
    return [(cards, rule_sentence(cards)) for cards in plays]


def test_a_valid_play_of_phrases_stays_valid_when_a_card_becomes_a_blank(rulings):
    tried = 0
    for cards, ruling in (each for each in rulings if is_quick(each[0])):
        for at, card in enumerate(ruling.cards):
            if card.role not in (None, "exclamation"):
                tried += 1
                blanked = rule_sentence([*cards[:at], BLANK, *cards[at + 1 :]])
                assert blanked.verdict == "valid", f"{at} of {[card.text for card in cards]}"
    assert tried > 1200


def test_the_sentence_is_the_cards_words_in_order(rulings):
    def words(text):
        return [word.strip(",.!?") for word in text.lower().split()]

    valid = [(cards, ruling) for cards, ruling in rulings if ruling.sentence]
    assert len(valid) > 400
    for cards, ruling in valid:
        assert words(ruling.sentence) == words(" ".join(card.text or "___" for card in cards))


def test_every_refusal_has_a_reason_and_a_suggestion_that_is_valid(rulings):
    refused = [(cards, ruling) for cards, ruling in rulings if ruling.verdict == "invalid"]
    assert len(refused) > 500
    for cards, ruling in refused:
        assert ruling.problems
        assert all(0 <= at < len(cards) for problem in ruling.problems for at in problem.cards)
        assert rule_sentence(ruling.suggestion.cards).sentence == ruling.suggestion.sentence


def test_every_hint_is_valid(pool):
    rng = random.Random(2)
    hinted = 0
    for size in [*range(2, 12)] * 15 + [20, 20, 40, 64]:
        hand = rng.sample(pool, size)
        plays = hint_sentence(hand).plays
        assert [play.points for play in plays] == sorted(
            (len(p.order) for p in plays), reverse=True
        )
        for play in plays:
            hinted += 1
            assert len(set(play.order)) == len(play.order)
            assert rule_sentence([hand[at] for at in play.order]).sentence == play.sentence
    assert hinted > 200


def longest_by_brute_force(hand):
    cards = classifier.read(hand)
    for size in range(len(hand), 1, -1):
        for order in permutations(cards, size):
            row = order[:-1] if order[-1].type == "exclamation" else order
            reads = automaton.is_sentence(card.shape for card in row)
            if reads and rule_sentence([card.card for card in order]).verdict == "valid":
                return size
    return 0


def test_an_exhaustive_hint_is_as_long_as_brute_force_finds(pool):
    rng, exhaustive = random.Random(3), 0
    for size in [*range(2, 8)] * 10 + [8] * 10:
        hand = rng.sample([*pool, *[BLANK] * 100], size)
        hints = hint_sentence(hand, limit=1)
        exhaustive += hints.exhaustive
        if hints.exhaustive:
            assert sum(play.points for play in hints.plays) >= longest_by_brute_force(hand)
    assert exhaustive > 45


def test_hints_offer_each_of_two_like_cards():
    plays = hint_sentence(["Pip", "Mimi", "sneezed"]).plays
    assert [play.sentence for play in plays] == ["Pip sneezed.", "Mimi sneezed."]


def test_a_huge_hand_gets_a_long_play_and_says_that_the_search_stopped(pool):
    phrases = [card.card for card in classifier.read(pool) if card.is_plain]
    hand = [Card("Pip", "noun"), *[Card("and")] * 33, *random.Random(4).sample(phrases, 30)]
    hints = hint_sentence(hand)
    assert hints.plays[0].points > 30
    assert not hints.exhaustive


def test_the_reader_forgets_old_cards(monkeypatch):
    monkeypatch.setattr(classifier, "_REMEMBERED", 10)
    monkeypatch.setattr(classifier, "_remembered", {})
    cards = [Card(f"{count} frogs") for count in range(2, 40)]
    for card in cards:
        classifier.read([card])
    assert classifier.recall(cards[-3:])
    assert not classifier.recall(cards[:1])


def test_any_words_on_any_type_of_card_get_a_ruling():
    rng = random.Random(5)
    lists = ("prepositions", "any_determiners", "subordinators", "intensifiers", "relatives")
    words = [*sorted(listed(*lists)), *ODD_WORDS.split() * 3]
    types = (None, "noun", "verb", "fragment", "connector", "blank")
    cards = [
        Card(" ".join(rng.choices(words, k=rng.randint(1, 4))), rng.choice(types))
        for _ in range(500)
    ]
    classifier.read(cards)
    for card in cards:
        ruling = rule_sentence(rng.choice([[card, "sang"], ["Pip", card], [BLANK, card, BLANK]]))
        if ruling.verdict == "invalid":
            assert rule_sentence(ruling.suggestion.cards).verdict == "valid"
