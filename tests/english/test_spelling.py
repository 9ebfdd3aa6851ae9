import pytest

from judge.english.articles import article_for
from judge.english.spelling import is_word, suggestions


@pytest.mark.parametrize("word", ["colour", "color", "Dog’s", "well-known", "didn't", "London"])
def test_british_and_american_words_are_known(word):
    assert is_word(word)


@pytest.mark.parametrize(
    ("written", "meant"),
    [("becos", "because"), ("elefant", "elephant"), ("jumpt", "jumped"), ("saterday", "Saturday")],
)
def test_a_word_spelt_by_ear_is_found(written, meant):
    assert not is_word(written)
    assert suggestions(written)[0] == meant


def test_no_rude_word_is_suggested():
    assert "shit" not in suggestions("shitt")


@pytest.mark.parametrize(
    ("article", "words"),
    [
        ("a", "unicorn ewe one-eyed house UFO 100 useful"),
        ("an", "hour umbrella unimportant 8 11 X-ray éclair"),
        (None, "herb historic NASA ?"),
    ],
)
def test_the_article_goes_by_sound(article, words):
    assert {word: article_for(word) for word in words.split()} == dict.fromkeys(
        words.split(), article
    )
