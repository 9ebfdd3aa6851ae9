import pytest

from judge import Card, InputError, LimitError
from judge.plays.play import check_cards

DECK = {"format": 1, "cards": [{"text": "sheep", "type": "noun"}, {"type": "blank"}]}


@pytest.mark.parametrize(
    ("given", "card"),
    [
        (" an\u00a0 alien\n", Card("an alien")),
        ("Zoe\u0308\u200b", Card("Zoë")),
        ("___", Card(None, "blank")),
        ({"type": "blank", "text": " "}, Card(None, "blank")),
        ({"text": "Pip", "type": None, "id": None, "number": None}, Card("Pip")),
        (Card(" ate ", "verb", needs_object=True), Card("ate", "verb", needs_object=True)),
        ({"id": "sheep"}, Card("sheep", "noun")),
        ({"id": "sheep", "number": "plural"}, Card("sheep", "noun", "plural")),
        ({"id": "blank", "text": "my cat"}, Card("my cat", "blank")),
    ],
)
def test_what_a_caller_gives_becomes_a_card(given, card):
    assert check_cards([given], DECK) == [card]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (None, "cards[1]"),
        ("", "cards[1].text"),
        ("\u200b", "cards[1].text"),
        ("a\u202eb", "cards[1].text"),
        ("\udc80", "cards[1].text"),
        ({"text": ["Pip"]}, "cards[1].text"),
        (Card("Pip", "nuon"), "cards[1].type"),
        ({"text": "Pip", "number": "many"}, "cards[1].number"),
        ({"text": "ate", "needs_object": 1}, "cards[1].needs_object"),
        ({"id": "goat"}, "cards[1].id"),
        ({"id": ["sheep"]}, "cards[1].id"),
        ({"id": "sheep", "text": "goat"}, "cards[1].text"),
        ({"id": "sheep", "type": "blank"}, "cards[1].type"),
    ],
)
def test_a_bad_card_is_named(given, field):
    with pytest.raises(InputError) as caught:
        check_cards([{"text": "ate", "needs_object": True}, given], DECK)
    assert caught.value.field == field


def test_a_string_is_not_a_list_of_cards():
    with pytest.raises(InputError, match="list of cards"):
        check_cards("Pip ran")


def test_limits():
    assert len(check_cards(["x" * 200] * 64)) == 64
    with pytest.raises(LimitError, match="64"):
        check_cards(["x"] * 65)
    with pytest.raises(LimitError, match="200"):
        check_cards(["x" * 201])
