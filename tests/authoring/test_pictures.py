import pytest

from judge import InputError
from judge.authoring.checking import check_deck
from judge.decks.shelf import find_picture_deck
from judge.pictures.lookup import deck_picture
from judge.pictures.ruling import rule_word

HEAD = "picture,word,language,split\n"
BARN = "barn,cow\nbarn,tractor\nbarn,animal\nbarn,caterpillar\n"
GERMAN = "barn,Kuh,de\nbarn,Traktor,de\nbarn,Bauernhof,de\nbarn,Schokolade,de\n"


def test_real_words_in_any_language_are_no_guess(found):
    assert found(HEAD + BARN + GERMAN) == []
    assert found(HEAD + BARN + GERMAN + "barn,Wuzelbrumf,de\n") == [(10, "guessed_syllables")]


def test_a_throw_is_missed_in_one_language_only():
    text = HEAD + BARN + GERMAN.replace("barn,Bauernhof,de\n", "")
    report = check_deck(text.encode())
    (problem,) = report.problems
    assert (problem.line, problem.message) == (6, "“barn” has no German word for a throw of 3.")
    assert [each.pictures_by_throw for each in report.stats.languages] == [
        (1, 1, 1, 1),
        (1, 1, 0, 1),
    ]


def test_a_split_settles_a_guess_and_answers_a_throw(found):
    text = HEAD + BARN.replace("barn,animal", "barn,snuffalump,en,")
    assert found(text) == [(4, "guessed_syllables")]
    assert found(text.replace("en,\n", "en,snuf-fa-lump\n")) == []
    assert found(text.replace("en,\n", "en,snuffa-lump\n")) == [(2, "unanswerable_throw")]


def test_duplicate_words_and_pictures(found):
    text = HEAD + BARN + "barn, Cow\n" + BARN.replace("barn", "shed")
    assert found(text) == [(6, "duplicate"), (7, "duplicate")]


def test_rulings_follow_a_decks_split():
    words = ["cow", {"word": "fire", "split": "fi·re"}, {"word": "T-shirt", "split": "t-shirt"}]
    words.append({"word": "Kuh", "language": "de"})
    deck = find_picture_deck({"format": 1, "pictures": [{"id": "barn", "words": words}]})
    barn = deck_picture(deck, "Barn")
    assert rule_word("fire", picture=barn).syllables.split == ("fi", "re")
    assert rule_word("fire", picture=barn, die=1).verdict == "invalid"
    assert rule_word("T-shirt", picture=barn).spaces == 2
    assert list(deck_picture(deck, "barn", language="de").words) == ["Kuh"]
    with pytest.raises(InputError, match="en, de"):
        deck_picture(deck, "barn", language="fr")
    with pytest.raises(InputError, match="barn"):
        deck_picture(deck, "shed")
