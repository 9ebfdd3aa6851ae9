import random
import re
from itertools import islice, pairwise
from pathlib import Path

import pytest

import training
from judge.english.labels import WORD_LABELS
from judge.english.pieces import START, first_piece
from training import manners, pools
from training.batches import packed
from training.examples import Pools, draw
from training.mimicry import Mimic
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
    found = Pools(pools._tagged([("own", line)]).splitlines())
    words = [word for one in islice(draw(found, {"own": 1}, seed=0), 150) for word in one.words]
    assert {"spelling", "tense", "noun_number", "apostrophe"} <= {word.label for word in words}
    assert [word for word in words if word.meant and word.meant == word.text] == []


def test_a_written_fault_is_copied_into_other_sentences():
    mimic = Mimic([read("She is good [in>at:w] maths.")])
    written = set()
    for seed in range(20):
        example = read("We looked at it.")
        mimic.add_fault(example, random.Random(seed))
        written.add(" ".join(word.text for word in example.words))
    assert "We looked in it ." in written


def test_only_whole_sentences_are_taken_from_sampled_passages(tmp_path):
    path = tmp_path / "passages.txt"
    path.write_text(
        "We went to the\tsea. It was cold. And then we\nPRICE LIST\tIt was cold.\n", "utf-8"
    )
    assert list(pools.sampled(path)) == [
        "sampled\tWe went to the sea.\n",
        "sampled\tIt was cold.\n",
    ]


def test_sentences_that_share_a_row_keep_their_own_places_and_labels():
    batch = packed([read("I ran."), read("We [sore>saw:s] a dog.")], rows=1)
    assert batch.sentences[0, :13].tolist() == [1] * 7 + [2] * 5 + [0]
    assert batch.places[0, :12].tolist() == [*range(7), *range(5)]
    assert batch.ids[0, [0, 7]].tolist() == [START, START]
    assert batch.label[0, 2] == WORD_LABELS.index("spelling")
    assert batch.meant[batch.meant >= 0].tolist() == [first_piece("saw")[0]]


@pytest.mark.parametrize("path", FAULTY, ids=lambda path: path.name)
def test_no_line_has_a_broken_mark(path):
    lines = path.read_text("utf-8").splitlines()
    assert [line for line in lines if re.search(r"[\[\]>]", mended(line))] == []
