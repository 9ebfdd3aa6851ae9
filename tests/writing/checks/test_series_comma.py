"""The sentences are model-written and model-labelled."""

import pytest

MISSED = pytest.mark.xfail(strict=True, reason="the encoder misjudges this one")


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("We saw lions tigers and zebras.", "We saw lions, tigers, and zebras."),
        ("He shut the door took his bag and left.", "He shut the door, took his bag, and left."),
        ("The flag is red white and blue.", "The flag is red, white, and blue."),
        ("I like running jumping and swimming.", "I like running, jumping, and swimming."),
        ("Sam Emma and Ben came.", "Sam, Emma, and Ben came."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "series_comma"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "We saw lions, tigers and zebras.",
        "We had chocolate cake and milk.",
        "We bought pork ribs and corn.",
        "I like lemon chicken and rice.",
        "We saw mountain streams and lakes.",
        "I ate tuna pasta and peas.",
        "He likes vanilla ice cream and jelly.",
        "I saw a baby elephant and its mother.",
        "She has a toy car and a doll.",
        "We need paper plates and cups.",
        "We collected rain water and leaves.",
        "Harry Potter and Ron are friends.",
        "I gave the dog food and water.",
        "I drink water and eat fruit.",
        "She is getting big and strong.",
        "She makes sure the baby drinks milk and sleeps.",
        pytest.param("We sell cheese, fruit flavour gum, and nuts.", marks=MISSED),
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


def test_the_oxford_comma_can_be_left_out(checked):
    result = checked("We saw lions tigers and zebras.", oxford_comma=False)
    assert result.corrected == "We saw lions, tigers and zebras."


@pytest.mark.parametrize(
    "right",
    [
        "I packed apples, crisps, and juice.",
        "The farmer grew maize, beans, and cassava.",
        "We need paper, glue, and scissors.",
        "We played football, cricket, and tennis.",
        "Would you like tea, coffee, or milk?",
        "He carried a spear, shield, and knife.",
        "She is a singer, actress, and writer.",
        "They felt fear, anger, and shame.",
        "She has long hair, brown eyes, and a big smile.",
        "Dad packed the tent, sleeping bags, and torches.",
        "Cat, Dog, and Hen lived together.",
        "We visited France, Germany, and Italy.",
        "She wanted to sing, dance, and play.",
        "The baby eats, sleeps, and cries.",
        "I will wash the dishes, sweep the floor, and fetch water.",
        "She was kind, gentle, and loving.",
        "I was scared, confused, and alone.",
        "The work was done quickly, neatly, and on time.",
        "He looked under the cot, behind the door, and inside his boots.",
        "They taught us to weave baskets, mend nets, and read the tides.",
        "He was calm, ready to listen, and fair.",
        "We looked in the house, in the garden, and in the shed.",
    ],
)
def test_each_kind_of_list_gets_its_commas_back(checked, right):
    assert checked(right.replace(",", "")).corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "right",
    [
        "We saw lions, zeebras, and a baby jiraf.",
        "“I want apples, pears, and plums,” said Tom.",
        "When we got home, we had 🍕 soup, bread, and cheese.",
    ],
)
def test_slips_speech_and_emoji_do_not_hide_a_list(checked, right):
    assert checked(right.replace(", ", " ")).corrected == right


def test_a_half_parted_list_is_finished(checked):
    result = checked("We saw lions, tigers bears, and zebras.")
    assert result.corrected == "We saw lions, tigers, bears, and zebras."


def test_an_opening_comma_is_no_part_of_the_list(checked):
    result = checked("After school, we played football cricket and tennis.")
    assert result.corrected == "After school, we played football, cricket, and tennis."
