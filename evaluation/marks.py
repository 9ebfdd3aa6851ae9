"""What the checker said about labelled sentences, and how a mark is matched to a labelled error."""

import re
from collections.abc import Iterable

from evaluation.sets import Row
from evaluation.tables import Outcome
from judge import check_sentences
from judge.writing.results import CheckedSentence, TextProblem

Checked = list[tuple[Row, CheckedSentence]]

_BATCH = 200
_ABOUT_THE_SENTENCE = {
    *("no_verb", "no_subject", "incomplete", "run_on", "comma_splice"),
    *("capital", "end_mark", "opening_comma", "series_comma", "speech_marks", "apostrophe"),
}


def check_rows(rows: list[Row]) -> Checked:
    """Each row with the result for its `text`."""
    texts = [row["text"] for row in rows]
    batches = (texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH))
    results = (result for batch in batches for result in check_sentences(batch).results)
    return list(zip(rows, results, strict=True))


def describe(result: CheckedSentence) -> str:
    return f"{result.text} {result.verdict} {[problem.code for problem in result.problems]}"


def judged(results: Iterable[CheckedSentence], *verdicts: str) -> list[Outcome]:
    """A result is right if it has one of `verdicts`."""
    return [Outcome(result.verdict in verdicts, describe(result)) for result in results]


def marks(result: CheckedSentence) -> list[TextProblem]:
    """The problems that are held against the writer."""
    return [problem for problem in result.problems if problem.severity != "note"]


def is_on_a_word(mark: TextProblem) -> bool:
    return mark.code not in _ABOUT_THE_SENTENCE


def touches(mark: TextProblem, start: int, end: int) -> bool:
    """Whether a mark overlaps a labelled error.

    An empty span stands where something is missing, and reaches the words on both sides. A
    labelled one stands at the end of the word before, so it reaches past the space that follows.
    """
    gap, missing = mark.start == mark.end, start == end
    return mark.start - gap < end + 2 * missing and mark.end + gap > start - missing


def offered(mark: TextProblem) -> str:
    """The word that a mark puts first."""
    return next(iter(mark.suggestions), "").lower().replace("’", "'")


def is_within(fix: str, correction: str) -> bool:
    """Whether a fix's words stand together in a correction, capitals and punctuation aside."""

    def spaced(text: str) -> str:
        words = re.findall(r"[a-z']+", text.lower().replace(" n't", "n't"))
        return f" {' '.join(words)} "

    return spaced(fix) in spaced(correction)
