"""Model-written and model-labelled sentences: children's own kind, and correct English."""

import json
from pathlib import Path

import pytest

from judge.writing.checking import check_sentences

DATA = Path(__file__).parent.parent / "data"
CHILDREN = [json.loads(line) for line in (DATA / "children.jsonl").read_text("utf-8").splitlines()]
KNOWN_MISSES = ["Do you like cats I do"]


def test_childrens_sentences_get_their_labelled_error_or_none():
    results = check_sentences([row["text"] for row in CHILDREN]).results
    wrong = [
        result.text
        for row, result in zip(CHILDREN, results, strict=True)
        if (None if result.verdict == "valid" else result.problems[0].code) != row["error"]
    ]
    assert len(CHILDREN) == 150
    assert wrong == KNOWN_MISSES


def test_correct_english_raises_nothing():
    sentences = (DATA / "correct_sentences.txt").read_text("utf-8").splitlines()
    results = check_sentences(sentences).results
    assert [(result.text, result.problems) for result in results if result.problems] == []


@pytest.mark.parametrize(
    ("name", "verdict"), [("fragments.txt", "invalid"), ("whole_sentences.txt", "valid")]
)
def test_only_the_known_misses_get_another_verdict(name, verdict):
    lines = (DATA / name).read_text("utf-8").splitlines()[1:]
    results = check_sentences([line.removeprefix("? ") for line in lines]).results
    missed = [result.text for result in results if result.verdict != verdict]
    assert missed == [line.removeprefix("? ") for line in lines if line.startswith("? ")]
