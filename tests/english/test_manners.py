import pytest

from judge.english import rudeness


@pytest.mark.parametrize(
    "text",
    [
        *["said shit", "Mr Fuckface", "SH1T", "f*ck off", "f**king", "f u c k", "a$$", "fuuuuck"],
        *["bullshit", "shitty", "a dickhead", "big_dick", "had sex!", "pissed off", "fück"],
    ],
)
def test_a_rude_word_is_found_in_any_thin_disguise(text):
    assert rudeness(text) == "rude word"


@pytest.mark.parametrize(
    "text", ["www.example.org", "go to example.com", "https://a.example", "me@example.org"]
)
def test_a_web_address_is_found(text):
    assert rudeness(text) == "web address"


@pytest.mark.parametrize(
    "text",
    [
        *["did a poo", "farted on my bum", "Scunthorpe", "a classic assassin", "a cocktail"],
        *["Harshita", "Essex", "a pussy cat", "blue tits", "spicy grapes", "as", "Titanic"],
        *["pricked his finger", "went home.it was late", "455 bees", "*sneezes*", "Mr.Bean"],
        *["a raccoon", "rapped", "shiitake", "peacock", "Dickens", "assess", "a b c", "* * *"],
    ],
)
def test_toilet_humour_and_innocent_words_pass(text):
    assert rudeness(text) is None
