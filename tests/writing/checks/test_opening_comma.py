import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("When it rained we went in.", "When it rained, we went in."),
        ("After lunch the dogs bark.", "After lunch, the dogs bark."),
        ("While it was dark the owl hunted.", "While it was dark, the owl hunted."),
        ("Feeling tired she sat down.", "Feeling tired, she sat down."),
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
        "Under the oak tree lived a rabbit.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []
