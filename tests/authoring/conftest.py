from pathlib import Path

import pytest

from judge.authoring.checking import check_deck


@pytest.fixture
def decks():
    """The folder of model-labelled decks."""
    return Path(__file__).parent.parent / "data" / "decks"


@pytest.fixture
def found():
    """The line and code of each problem in a file's text that has a line."""

    def check(text, name="deck.csv", **options):
        report = check_deck(text.encode(), file=name, hands=100, **options)
        return [(problem.line, problem.code) for problem in report.problems if problem.line]

    return check
