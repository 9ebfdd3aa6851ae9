"""Cutting a sentence into the pieces that a report underlines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.problems import Severity
from judge.writing.results import TextProblem

NO_NAME = "No name"
VERDICTS = {"valid": "Sentence", "invalid": "Needs mending", "unsure": "You decide"}

_STRONGEST: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True, slots=True)
class Segment:
    """Some text, its mark, and the numbers of the hints that end with it. A gap has no text."""

    text: str
    severity: Severity | None
    numbers: tuple[int, ...]


def pieces(text: str, problems: Sequence[TextProblem]) -> Iterator[Segment]:
    """Problems are numbered from 1 in the order given, and may overlap."""
    numbered = list(enumerate(problems, 1))
    start = 0
    for end in sorted({len(text), *(at for one in problems for at in (one.start, one.end))}):
        if start < end:
            over = [one for one in problems if one.start <= start and end <= one.end]
            ending = (number for number, one in numbered if one.start < one.end == end)
            yield Segment(text[start:end], _strongest(over), tuple(ending))
        if gaps := {number: one for number, one in numbered if one.start == one.end == end}:
            yield Segment("", _strongest([*gaps.values()]), tuple(gaps))
        start = end


def _strongest(problems: Sequence[TextProblem]) -> Severity | None:
    return min((problem.severity for problem in problems), key=_STRONGEST.index, default=None)
