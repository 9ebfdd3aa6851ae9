import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.writing.splitting import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Owl met Mrs. Hen.", "They talked."],
        ["It starts at 7 p.m. on Friday.", "It ends at 9 p.m.", "We go home."],
        ["He likes frogs, and so do I.", "We found one."],
        ["It is under the big X.", "Start digging!"],
        ["J. K. Rowling wrote it.", "It cost $3.50."],
        ["“Run!” said Pip.", "“Why?” Mum asked.", "He said, “Because.”", "We ran."],
        ["I live on Elm St.", "It is near St. Paul's."],
        ["i ran.", "then i fell.", "it hurt"],
        ["I waited... and waited.", "Yay! 🎉", "It came."],
        ["The bus was late we walked"],
    ],
)
def test_a_paragraph_is_split_at_its_real_ends(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("1. I ran.\n2) I fell\n- I got up", ["I ran.", "I fell", "I got up"]),
        (
            "We went to the\r\nZoo and saw\nlions. It rained.",
            ["We went to the Zoo and saw lions.", "It rained."],
        ),
        ("My Day\n\nI ran\nWe swam", ["My Day", "I ran", "We swam"]),
        ("i like cats\nmy dog is big", ["i like cats", "my dog is big"]),
        ("I ran.Then I fell.", ["I ran.", "Then I fell."]),
        (" \n\n", []),
    ],
)
def test_lines_and_lists(text, sentences):
    assert split_sentences(text) == sentences


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(["Mr", "I", "X", "ran", "We", "é", *'.!?"”  \n…🐶'])).map("".join))
def test_nothing_is_lost_and_no_sentence_is_empty(text):
    sentences = split_sentences(text)
    assert all(sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())


def test_a_hard_wrapped_paragraph_is_joined_whatever_its_lines_begin_with():
    lines = [
        "Early in the morning the fox hurried down to the Long",
        "Meadow, which lay at the far end of the valley, where",
        "the grass was tall, and there he sat and waited for a",
        "while and then he went a little further and looked at",
        "Apple Farm.",
    ]
    assert split_sentences("\n".join(lines)) == [" ".join(lines)]
