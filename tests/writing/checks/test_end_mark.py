import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("My cat is black", "My cat is black."),
        ("Can I go", "Can I go?"),
        ("Where is my hat.", "Where is my hat?"),
        ("I love it 🐶", "I love it. 🐶"),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "end_mark"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "She said, “Stop!”",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []
