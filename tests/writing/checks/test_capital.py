import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("my cat is black.", "My cat is black."),
        ("Sam and i swam on monday.", "Sam and I swam on Monday."),
        ("I met emma in london.", "I met Emma in London."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "capital"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "iPads are fun.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []
