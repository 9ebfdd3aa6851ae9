import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("I ate a apple.", "I ate an apple."),
        ("An unicorn slept.", "A unicorn slept."),
        ("It took a hour.", "It took an hour."),
        ("He is a 8-year-old boy.", "He is an 8-year-old boy."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "article"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "Plan A is good.",
        "It is an X-ray.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []
