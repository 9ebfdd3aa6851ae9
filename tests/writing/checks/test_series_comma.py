import pytest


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
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


def test_the_oxford_comma_can_be_left_out(checked):
    result = checked("We saw lions tigers and zebras.", oxford_comma=False)
    assert result.corrected == "We saw lions, tigers and zebras."
