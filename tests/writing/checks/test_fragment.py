import pytest

from judge import check_sentences


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("The tall man in the black hat.", "no_verb", "The tall man in the black hat"),
        ("All the cakes on the plate.", "no_verb", "All the cakes on the plate"),
        ("The birds singing in the trees.", "no_verb", "singing"),
        ("Quickly ran away.", "no_subject", "ran"),
        ("Blinked and looked again.", "no_subject", "Blinked"),
        ("Hugs the dog.", "no_subject", "Hugs"),
        ("Thought the moon was cheese.", "no_subject", "Thought"),
        ("When the bell rang, grabbed his bag.", "missing_word", ""),
        ("A small box made of wood.", "no_verb", "A small box made of wood"),
        ("Before the school bus leaves.", "incomplete", "Before the school bus leaves"),
        ("The dog bark.", "agreement", "bark"),
        ("Has four legs.", "no_subject", "Has"),
        ("Even though I was tired.", "incomplete", "Even though I was tired"),
        ("The dog that barked all night.", "incomplete", "The dog that barked all night"),
        ("I went to the.", "incomplete", "the"),
    ],
)
def test_the_fault_is_marked(marked, text, code, words):
    assert marked(text) == [(code, words)]


@pytest.mark.parametrize(
    "text",
    [
        "The baby duck waddles.",
        "The dogs bark.",
        "Birds fly.",
        "The girls dance.",
        "Water the plants.",
        "Let's go.",
        "Once I saw a fox.",
        "What about you?",
        "Milly had a box.",
        "I ❤️ dogs.",
        "My 🐶 is big.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


@pytest.mark.parametrize("text", ["The children dressed in red.", "The camera records."])
def test_a_doubt_is_left_to_the_teacher(checked, text):
    result = checked(text)
    assert (result.verdict, result.problems[0].code) == ("unsure", "unclear")


@pytest.mark.parametrize(
    "text",
    [
        "When I told her she laughed.",
        "When the water boils add the rice.",
        "If you want it take it.",
        "Snuggles is my teddy.",
    ],
)
def test_a_sentence_that_may_be_right_is_no_error(text):
    assert check_sentences([text]).results[0].verdict != "invalid"
