import random
import re
from itertools import pairwise
from pathlib import Path

import pytest

import training
from training import manners
from training.examples import draw
from training.notation import mended, read

FAULTY = sorted(Path(training.__file__).with_name("faulty").glob("*.txt"))


def labels(example):
    return [(word.text, word.label, word.gap) for word in example.words]


def test_the_notation_gives_each_word_and_gap_its_label():
    line = "We [sore>saw:s] [>a:m] fox [some times>sometimes:s]."
    assert mended(line) == "We saw a fox sometimes."
    assert labels(read(line)) == [
        ("We", "right", "right"),
        ("sore", "spelling", "right"),
        ("fox", "right", "missing_word"),
        ("some", "split", "right"),
        ("times", "right", "right"),
        (".", "right", "right"),
    ]


def test_a_gap_is_labelled_just_where_its_mark_was_left_out():
    seen = set()
    for seed in range(100):
        example = read("If so^ we get tea| jam| and ham / he eats it.")
        manners.set_down(example, random.Random(seed))
        words = example.words
        gaps = {word.text.lower(): word.gap for word in words if word.gap != "right"}
        assert gaps.pop("he") == "run_on"
        after_commas = {b.text.lower() for a, b in pairwise(words) if a.text == ","}
        wanted = {"we": "opening_comma", "jam": "series_comma"}
        assert gaps == {word: gap for word, gap in wanted.items() if word not in after_commas}
        seen.update(gaps)
    assert seen == {"we", "jam"}


def test_faults_of_many_kinds_are_made_and_each_changes_its_word():
    line = (
        "Yesterday my two sisters didn't see any of the bigger dogs and they went to Tom's house."
    )
    words = [word for one in draw({"own": [line]}, {"own": 1}, 150, seed=0) for word in one.words]
    assert {"spelling", "tense", "noun_number", "apostrophe"} <= {word.label for word in words}
    assert [word for word in words if word.meant and word.meant == word.text] == []


@pytest.mark.parametrize("path", FAULTY, ids=lambda path: path.name)
def test_no_line_has_a_broken_mark(path):
    lines = path.read_text("utf-8").splitlines()
    assert [line for line in lines if re.search(r"[\[\]>]", mended(line))] == []
