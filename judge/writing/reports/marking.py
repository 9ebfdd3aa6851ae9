"""How every report shows a sentence: its underlined pieces, its outcome, and its fixes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from judge.problems import Severity
from judge.writing.classfiles.results import FileChecks
from judge.writing.results import CheckedSentence, TextProblem

NO_NAME = "No name"

_STRONGEST: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True, slots=True)
class Segment:
    """Some text, its mark, and the numbers of the hints that end with it. A gap has no text.

    A run-on's mark covers the comma, or the two words round the space, where it should be cut.
    """

    text: str
    severity: Severity | None
    numbers: tuple[int, ...]
    is_run_on: bool = False


def pieces(text: str, problems: Sequence[TextProblem]) -> Iterator[Segment]:
    """Problems are numbered from 1 in the order given, and may overlap."""
    numbered = list(enumerate(problems, 1))
    start = 0
    for end in sorted({len(text), *(at for one in problems for at in (one.start, one.end))}):
        if start < end:
            over = [one for one in problems if one.start <= start and end <= one.end]
            ending = (number for number, one in numbered if one.start < one.end == end)
            is_run_on = any(one.code in ("run_on", "comma_splice") for one in over)
            yield Segment(text[start:end], _strongest(over), tuple(ending), is_run_on)
        if gaps := {number: one for number, one in numbered if one.start == one.end == end}:
            yield Segment("", _strongest([*gaps.values()]), tuple(gaps))
        start = end


def outcome(sentence: CheckedSentence) -> str:
    """The verdict in a teacher's words. The judge misses faults, so nothing is called right."""
    if sentence.verdict == "valid":
        return "Small slips" if sentence.problems else "No fault found"
    return "Needs mending" if sentence.verdict == "invalid" else "You decide"


def is_mended(sentence: CheckedSentence) -> bool:
    """Whether `corrected` is rid of every problem. Of two fixes that overlap, it has only one."""
    spans = sorted({(problem.start, problem.end) for problem in sentence.problems})
    overlap = any(later[0] < earlier[1] for earlier, later in pairwise(spans))
    return not overlap and all(problem.fix is not None for problem in sentence.problems)


def not_checked(checks: FileChecks) -> str:
    """The skills that were switched off, as a list in a sentence."""
    return ", ".join(skill.title.lower() for skill in checks.totals.skills if not skill.checked)


def _strongest(problems: Sequence[TextProblem]) -> Severity | None:
    return min((problem.severity for problem in problems), key=_STRONGEST.index, default=None)
