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
        "I lost the coin she gave me.",
        "He dropped the box he was carrying up the stairs.",
        "I cleaned the cage my hamster sleeps in.",
        "We visited the town my dad grew up in.",
        "I used the money I saved to buy a bike.",
        "He took the stick he used to herd the goats.",
        "She fed the kitten she brought home yesterday.",
        "We met a boy they called Little Tom.",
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
        ("That is not what I said, he was wrong.", "comma_splice"),
    ],
)
def test_a_second_sentence_that_passes_for_a_phrase_is_found(marked, text, code):
    assert [found for found, _ in marked(text)] == [code]


@pytest.mark.parametrize("text", ["It is late, she said.", "I want to go home, the girl sobbed."])
def test_speech_without_its_marks_is_no_comma_splice(checked, text):
    assert checked(text).verdict == "valid"
