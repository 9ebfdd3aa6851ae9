"""The sentences are model-written and model-labelled."""

import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("When it rained we went in.", "When it rained, we went in."),
        ("After lunch the dogs bark.", "After lunch, the dogs bark."),
        ("While it was dark the owl hunted.", "While it was dark, the owl hunted."),
        ("Feeling tired she sat down.", "Feeling tired, she sat down."),
        ("In fact we won.", "In fact, we won."),
        ("Moreover many children swim.", "Moreover, many children swim."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "opening_comma"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "Last week we went swimming.",
        "As a result of the rain, we went in.",
        "Under the oak tree lived a rabbit.",
        "Eating the cake she made was fun.",
        "Telling the teacher the truth was hard.",
        "When did you go and why did you stay?",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


@pytest.mark.parametrize(
    "right",
    [
        "If you want to play, finish your homework first.",
        "If you have any questions, feel free to call.",
        "If it rains tomorrow, will you stay at home?",
        "If you do that, people will laugh.",
        "If there is anything you need, please let me know.",
        "By the time we got home, dinner was cold.",
        "No matter how hard she tried, she could not reach it.",
        "A few days later, the eggs hatched.",
        "Tired after the long walk, the boys fell asleep.",
        "When I told her, she laughed.",
        "After the war ended, many soldiers returned to their farms.",
        "When the rain stopped, the children ran outside.",
        "When the water boils, add the rice.",
    ],
)
def test_each_kind_of_opening_gets_its_comma_back(checked, right):
    assert checked(right.replace(",", "")).corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize("text", ["Because I think he is sick.", "When I saw the cake she made."])
def test_a_fragment_gets_no_comma(checked, text):
    assert checked(text).corrected == text
