import pytest


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("The bus was late we walked to school.", "run_on", "late we"),
        ("The rain stopped the sun came out.", "run_on", "stopped the"),
        ("I woke up then I ate.", "run_on", "up then"),
        ("I like dogs dogs are friendly.", "run_on", "dogs dogs"),
        ("The owl hooted, the mice hid.", "comma_splice", ","),
        ("It is late, I know that you are tired.", "comma_splice", ","),
    ],
)
def test_the_fault_is_marked(marked, text, code, words):
    assert marked(text) == [(code, words)]


@pytest.mark.parametrize(
    "text",
    [
        "I think my turtle is asleep.",
        "It is late, she said.",
        "I lost the coin she gave me.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("The thief escaped through the window the monkey swings from the branch.", "run_on"),
        ("You look tired today, mice love cheese.", "comma_splice"),
        ("The sky looked very dark my friends and I went home.", "run_on"),
        ("The monkey grabbed the cap he climbed to the top of the tree.", "run_on"),
        ("She wrote him a long letter, he never replied.", "comma_splice"),
        ("That is not what I said, he was wrong.", "comma_splice"),
    ],
)
def test_a_second_sentence_that_passes_for_a_phrase_is_found(marked, text, code):
    assert [found for found, _ in marked(text)] == [code]
