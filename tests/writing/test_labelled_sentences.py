"""Model-written and model-labelled sentences: children's own kind, and correct English."""

import pytest

from evaluation.sets import DATA
from evaluation.writing import childlike
from judge import check_sentences

KNOWN_MISSES = ("My mum very kind.", "I like football its my favrit sport")


def test_childrens_sentences_get_their_labelled_error_or_none():
    sound, faulty = childlike()
    assert (len(sound.outcomes), len(faulty.outcomes)) == (80, 70)
    assert sound.misses == []
    assert [case for case in faulty.misses if not case.startswith(KNOWN_MISSES)] == []


def test_correct_english_draws_no_mark():
    sentences = (DATA / "correct_sentences.txt").read_text("utf-8").splitlines()
    results = check_sentences(sentences).results
    assert [result.text for result in results if result.problems] == []


@pytest.mark.parametrize(
    ("name", "verdict"), [("fragments.txt", "invalid"), ("whole_sentences.txt", "valid")]
)
def test_only_the_known_misses_get_another_verdict(name, verdict):
    lines = (DATA / name).read_text("utf-8").splitlines()[1:]
    results = check_sentences([line.removeprefix("? ") for line in lines]).results
    missed = [result.text for result in results if result.verdict != verdict]
    assert missed == [line.removeprefix("? ") for line in lines if line.startswith("? ")]
