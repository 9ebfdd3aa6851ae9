import pytest

from judge import check_sentences, check_text
from judge.writing.splitting import split_sentences
from judge.writing.titles import without_titles

STORY = "We saw a lion. It was asleep."


def kept(text):
    return " ".join(split_sentences(without_titles(text)))


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "line",
    [
        "My Trip to the Zoo",
        "My trip to the zoo",
        "MY TRIP TO THE ZOO",
        "The Best Day Ever!",
        "Why Do Lions Sleep?",
        "What a day!",
        "How scary!",
        "The day we went to the zoo",
        "How to look after a lion",
        "Lions",
        "Lions.",
        "Ducks.",
        "My Holiday.",
        "Snow Day.",
        "What I did in the holidays",
        "Our school play",
        "Chapter 1",
        "Chapter Two: The lion wakes up",
        "Monday 3rd March",
        "3/5/25",
        "March 3, 2025",
        "Dear Mrs Holt,",
        "dear diary",
        "Hi Gran!",
        "To whom it may concern,",
        "To Mum and Dad",
        "My Zoo Trip\nby Ava Brown\n3 May",
        "Name: Ava\nDate: 3 May",
    ],
)
def test_what_heads_a_piece(line, gap):
    assert kept(f"{line}{gap}{STORY}") == STORY


@pytest.mark.parametrize(
    "line",
    [
        "The End",
        "The end.",
        "THE END!!!",
        "To be continued...",
        "Yours sincerely,\nAva Brown",
        "Yours sincerely\nA Year 5 pupil",
        "Love from Ava",
        "Love,\nAva xxx",
        "From Ava",
        "from\nava",
        "Your friend,\n\nAva",
        "Best wishes, Ava",
        "By Ava",
        "by Ava Brown",
    ],
)
def test_what_closes_a_piece(line):
    assert kept(f"{STORY}\n{line}") == STORY


@pytest.mark.parametrize(
    "text",
    [
        "The big lion",
        "The Big Lion",
        f"I like lions\n\n{STORY}",
        f"The lion was big\n{STORY}",
        f"The lion roars\n{STORY}",
        f"The big lion.\n{STORY}",
        f"Help!\n{STORY}",
        f"Listen.\n{STORY}",
        f"Suddenly.\n{STORY}",
        f"In London.\n{STORY}",
        f"My friend Tom.\n{STORY}",
        f"{STORY}\nLions.\n{STORY}",
        "Lions.\nBig tigers.",
        f"What a day we had!\n{STORY}",
        f"{STORY}\nWhat a day!",
        f"{STORY}\nA very big lion",
        "the dog barks\nthe big cat\nwe ran",
        "We ran.\nThe big red ball\nWe sat.",
        "On Monday we all went to\nLondon Zoo\nand saw a lion.",
        "We went to the zoo on\nMonday 3 May.",
        "Dear me, I forgot my hat.",
        f"{STORY}\nFrom the top we saw the sea.",
        f"{STORY}\nLove is a good thing.",
        f"{STORY}\nYour friend is kind.",
        f"{STORY}\nThank you for reading.",
        f"To my surprise,\nthe lion woke.\n{STORY}",
        f"Day one was fun\n{STORY}",
        f"I LIKE LIONS\n{STORY}",
    ],
)
def test_sentences_and_fragments_are_kept(text):
    assert kept(text) == " ".join(text.split())


def test_a_text_is_judged_without_its_title_but_a_listed_sentence_always_is():
    title = "My Trip to the Zoo"
    assert check_text(f"{title}\n{STORY}").summary.sentences == 2
    assert check_sentences([title]).summary.sentences == 1
