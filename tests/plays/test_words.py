import random
import re

import pytest

from judge import Card, hint_sentence, load_deck, rule_sentence
from judge.english import is_word
from judge.plays import is_quick


def tiles(sentence):
    return [Card(word, "word") for word in re.findall(r"[\w']+", sentence)]


@pytest.mark.parametrize(
    "sentence",
    [
        "The big dog runs quickly.",
        "Where is the dog?",
        "How many legs does a spider have?",
        "Who are you looking for?",
        "Don't you like it?",
        "There are three ducks in the pond.",
        "The girl's hat is red.",
        "The boy who lost his hat cried.",
        "I like the book that you gave me.",
        "She asked if we were ready.",
        "The cat does not like water.",
        "We're going to the beach.",
        "Either Tom or Ann will win.",
        "A unicorn waited for an hour.",
        "Mum let us stay up.",
        "When it rains, we stay inside.",
        "Their house has a tin roof and a blue door.",
        "The sun sets.",
        "That tickles.",
        "We hugged.",
        "The rabbit munched on a carrot.",
        "I can catch.",
        "She nodded her head.",
        "We swam a mile.",
        "I can't stand it.",
        "He said a bad word.",
        "What did you say?",
        "Mum said to sit.",
        "He let go of the rope.",
        "Where are you from?",
        "I know where it came from.",
        "What are you up to?",
        "Yes, I am.",
        "I should've gone.",
        "The other one is big.",
        "She said it out loud.",
        "My birthday is in May.",
        "Two and two make four.",
        pytest.param(
            "I have a hundred and one dogs.",
            marks=pytest.mark.xfail(strict=True, reason='the encoder doubts a plural after "one"'),
        ),
        "We play hide and seek.",
        "She didn't mean to.",
        "I do not want to.",
        "He picked me up.",
    ],
)
def test_a_sentence_of_single_words(sentence):
    ruling = rule_sentence(tiles(sentence))
    assert (ruling.verdict, ruling.sentence) == ("valid", sentence)


@pytest.mark.parametrize(
    ("words", "code", "repaired"),
    [
        ("big the dog runs", "word_order", "The big dog runs."),
        ("the big dog run", "agreement", "The big dog runs."),
        ("I see a apple", "agreement", "I see an apple."),
        ("does cats like milk", "agreement", "Do cats like milk?"),
        ("I want a ice cream", "agreement", "I want an ice cream."),
        ("a ice cream van came", "agreement", "An ice cream van came."),
        ("the school bus are red", "agreement", "The school bus is red."),
        ("my teddy bear like honey", "agreement", "My teddy bear likes honey."),
        ("she like chocolate milk", "agreement", "She likes chocolate milk."),
        ("when Pip sang", "incomplete", "When Pip sang, ___ ___."),
        ("the cat sat on the", "incomplete", "The cat sat on the ___."),
        ("Pip put the cake", "incomplete", "Pip put the cake ___."),
        ("I want go", "word_order", "I want to go."),
        ("Pip let Momo to dance", "word_order", "Pip let Momo dance."),
        ("the big dog", "no_verb", "The big dog ___."),
    ],
)
def test_a_refusal_has_its_reason_and_repair(words, code, repaired):
    ruling = rule_sentence(tiles(words))
    assert (ruling.verdict, ruling.problems[0].code) == ("invalid", code)
    assert ruling.suggestion.sentence == repaired


def test_a_short_question_of_cards_with_no_types_is_mended_as_a_question():
    assert rule_sentence(["is", "they", "happy"]).suggestion.sentence == "Are they happy?"


@pytest.mark.parametrize("words", ["the cat is he on in", "look at the dog", "away ran the dog"])
def test_gibberish_commands_and_poetic_order_are_refused(words):
    assert rule_sentence(words.split()).verdict == "invalid"


@pytest.mark.parametrize(
    "words",
    [
        "she said me to sit",
        "he picked up me",
        "we hope a holiday",
        "I said the dog",
        "Pip hugged",
        "he lifted",
        "he threw",
        "Pip nodded the cake",
        "I swam the dog",
        "I have 1 cats",
    ],
)
def test_a_verb_or_a_number_takes_only_what_suits_it(words):
    assert rule_sentence(tiles(words)).verdict == "invalid"


def test_the_verdict_is_unsure_where_only_the_encoder_objects():
    ruling = rule_sentence(tiles("we didn't see nothing"))
    assert (ruling.verdict, ruling.points, ruling.problems[0].code) == ("unsure", 0, "unsure")


@pytest.mark.parametrize("line", ["der Hund/n | bellt/v", "le chat | mange | une pomme"])
def test_cards_in_another_language(play, line):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.problems[0].code) == ("unsure", "not_english")
    assert hint_sentence(play(line)).plays == ()


@pytest.fixture(scope="module")
def pile():
    cards = load_deck("first-words").cards
    return [card.played() for card in cards if card.type != "action" for _ in range(card.count)]


def test_every_hint_is_valid(pile):
    chance, hinted = random.Random(1), 0
    for hand in (chance.sample(pile, 9) for _ in range(15)):
        for play in hint_sentence(hand).plays:
            hinted += 1
            ruling = rule_sentence([hand[at] for at in play.order])
            assert (ruling.verdict, ruling.sentence) == ("valid", play.sentence)
    assert hinted > 20


def test_every_suggestion_is_valid_and_has_only_real_words(pile):
    chance = random.Random(2)
    rulings = [rule_sentence(chance.sample(pile, chance.randint(2, 6))) for _ in range(60)]
    suggestions = [ruling.suggestion for ruling in rulings if ruling.verdict == "invalid"]
    assert len(suggestions) > 45
    for suggestion in suggestions:
        ruling = rule_sentence(suggestion.cards)
        assert (ruling.verdict, ruling.sentence) == ("valid", suggestion.sentence)
        assert all(map(is_word, re.findall("[A-Za-z']+", suggestion.sentence)))


@pytest.mark.parametrize("name", ["starter", "classroom"])
def test_plays_of_the_phrase_decks_never_need_the_encoder(name):
    cards = [card.played() for card in load_deck(name).cards]
    rule_sentence(cards[:60]), rule_sentence(cards[60:])
    assert [card.text for card in cards if not is_quick([cards[0], card])] == []
