"""A blank that holds one whole phrase counts as a printed card, where that is safe."""

import random
from dataclasses import replace
from weakref import WeakKeyDictionary

import pytest

from judge import Card, rule_sentence
from judge.english import encoder
from judge.plays import quick_ruling
from judge.plays.words import settling


@pytest.fixture
def readings(monkeypatch):
    """The batches that the encoder reads, from a start at which no blank is known."""
    batches, read = [], encoder._read
    monkeypatch.setattr(settling, "_printed", WeakKeyDictionary())
    monkeypatch.setattr(encoder, "_read", lambda batch: batches.append(batch) or read(batch))
    return batches


def test_the_encoder_reads_a_phrase_once_while_cards_are_laid_round_it(play, readings):
    cards = play("at a castle/f | a talking dog/b | chased/v | a goose/n | and/c | fell asleep/v")
    assert quick_ruling(cards[:2]) is None
    verdicts = [rule_sentence(cards[:size]).verdict for size in range(2, 7)]
    assert verdicts == ["invalid", "invalid", "valid", "invalid", "valid"]
    assert len(readings) == 1
    assert quick_ruling(cards) == rule_sentence(cards)


@pytest.mark.parametrize(
    ("line", "sentence", "code"),
    [
        ("Sleepy/n | and/b | Grumpy/n | tap-danced/v", "Sleepy and Grumpy tap-danced.", None),
        ("Pip/n | hid/v | on top of the/b | shed/n", "Pip hid on top of the shed.", None),
        ("inside my lunchbox/b | grew a mustache/v", None, "no_noun"),
        ("Pip/n | giggled/v | threw a tantrum/b", None, "missing_connector"),
        ("my dogs/b | Pip/n | blasted off/v", None, "missing_connector"),
        ("Pip/n | drank all the lemonade/v | flew away/b", None, "missing_connector"),
    ],
)
def test_a_phrase_on_a_blank_is_given_no_far_fetched_reading(play, line, sentence, code):
    ruling = rule_sentence(play(line))
    assert ruling.sentence == sentence
    assert [problem.code for problem in ruling.problems] == [code] * bool(code)


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("the girls/n | who loves football/b | won/v", "The girls who love football won."),
        ("one of/n | my tooth/b | fell out/v", "One of my teeth fell out."),
        ("Pip/n | did not see/v | nobody/b", "Pip did not see anybody."),
        ("Momo/n | is good at/v | draw horses/b", "Momo is good at drawing horses."),
        ("a walrus/n | was/v | licked a doorknob/b", "A walrus was licking a doorknob."),
        ("the twins/n | likes jelly/b", "The twins like jelly."),
        ("Asdfgh/b | mooed/v", "___ mooed."),
    ],
)
def test_a_fault_that_only_the_other_cards_show_is_still_mended(play, line, mended):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.suggestion.sentence) == ("invalid", mended)


@pytest.mark.parametrize(
    ("line", "corrected"),
    [
        ("Mimi/n | is very proud/v | off her painting/b", "Mimi is very proud of her painting."),
        ("dogs/n | are not/v | aloud/b | in the pool/f", "Dogs are not allowed in the pool."),
        ("a bun/n | left in my bag/b | turned green/v", "A bun left in my bag turned green."),
        ("a ghost/n | floated/v | threw the door/b", "A ghost floated through the door."),
        ("we/n | walked/v | passed the shop/b", "We walked past the shop."),
        ("my mums/b | car/n | exploded/v", "My mum's car exploded."),
        ("I like | the picture/b | you drew", "I like the picture you drew."),
        ("Pip/n | got eaten by/b | a dragon/n", "Pip got eaten by a dragon."),
        ("the sun/b | sets/v", "The sun sets."),
    ],
)
def test_a_sentence_that_needs_the_word_grammar_still_gets_it(play, line, corrected):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.corrected) == ("valid", corrected)


def test_a_ruling_does_not_depend_on_which_blanks_are_known(labelled, readings):
    rng, quick = random.Random(1), 0
    for row in rng.sample(labelled, 120):
        cards = [Card(**card) for card in row["cards"]]
        at = rng.randrange(len(cards))
        cards[at] = replace(cards[at], type="blank")
        for earlier in (cards[::-1], cards[: at + 1], cards[at:]):
            rule_sentence(earlier)
        known = quick_ruling(cards)
        settling._printed.clear()
        ruling = rule_sentence(cards)
        quick += known is not None
        assert known in (None, ruling)
        if ruling.suggestion:
            assert rule_sentence(ruling.suggestion.cards).sentence == ruling.suggestion.sentence
    assert quick > 40
