"""The checks meet their targets on sentences that they were neither trained nor tuned on."""

from pathlib import Path

import pytest

from judge.writing.checking import check_all
from judge.writing.options import Options

LINES = (Path(__file__).parents[1] / "data" / "writing_heldout.tsv").read_text("utf-8").splitlines()
ROWS = [line.split("\t") for line in LINES[1:]]


def texts(*kinds):
    return [text for kind, text in ROWS if kind in kinds]


def percent(outcomes):
    return 100 * sum(outcomes) / len(outcomes)


@pytest.mark.parametrize(("kind", "target"), [("series", 75), ("opening", 90), ("none", 98)])
def test_commas_are_put_back_exactly(kind, target):
    right = texts(kind)
    results = check_all((text.replace(", ", " ") for text in right), Options())
    outcomes = [result.corrected == text for result, text in zip(results, right, strict=True)]
    assert percent(outcomes) >= target


@pytest.mark.parametrize(("kind", "target"), [("fragments", 96), ("runons", 85), ("agreement", 92)])
def test_errors_are_caught(kind, target):
    results = check_all(texts(kind), Options())
    assert percent([result.verdict == "invalid" for result in results]) >= target


def test_false_alarms_are_rare():
    results = check_all(texts("series", "opening", "none"), Options())
    assert percent([result.verdict == "invalid" for result in results]) <= 1
