import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("I fed the the cat.", "I fed the cat."),
        ("We went went home.", "We went home."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "repeated_word"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "We had had enough.",
        "It was a big big dog.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []
