import pytest


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("My frend is here.", "spelling", "frend"),
        ("He jumpt over the wall.", "spelling", "jumpt"),
        ("I dont know.", "spelling", "dont"),
        ("Thay ran away.", "spelling", "Thay"),
    ],
)
def test_the_fault_is_marked(marked, text, code, words):
    assert marked(text) == [(code, words)]


@pytest.mark.parametrize(
    "text",
    [
        "Moru likes the colour grey.",
        "We sat in a café.",
        "Www.example.com is a website.",
        "We looked at example.com in class.",
    ],
)
def test_right_english_raises_nothing(marked, text):
    assert marked(text) == []


def test_a_spelling_is_applied_only_where_one_word_is_plainly_meant(checked):
    plain, wild = checked("My frend is here."), checked("My frnt is here.")
    assert (plain.verdict, plain.corrected) == ("valid", "My friend is here.")
    assert (wild.corrected, bool(wild.problems[0].suggestions)) == (wild.text, True)


def test_a_slip_hides_no_fault(marked):
    assert marked("My frends likes cats.") == [("agreement", "likes"), ("spelling", "frends")]


@pytest.mark.parametrize(
    "text", ["The wich turnd him into a frog.", "Becus it was raining, we stayed in."]
)
def test_a_slip_in_a_small_word_is_only_a_slip(marked, text):
    assert {code for code, _ in marked(text)} == {"spelling"}
