import pytest

from judge.writing.checking import check_sentences


@pytest.fixture
def checked():
    """The result for one sentence."""
    return lambda text, **options: check_sentences([text], **options).results[0]


@pytest.fixture
def marked(checked):
    """Each problem of a sentence, as its code and the text that it marks."""

    def problems(text, **options):
        found = checked(text, **options).problems
        return [(problem.code, text[problem.start : problem.end]) for problem in found]

    return problems
