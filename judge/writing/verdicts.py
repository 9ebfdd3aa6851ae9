"""From what the checks found to the answer for one sentence, as the teacher's options shape it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.problems import Severity, Verdict
from judge.writing.checks.finding import Finding
from judge.writing.clues import CLUES
from judge.writing.options import ERRORS, WARNINGS, Options
from judge.writing.results import CheckedSentence, TextProblem

_SEVERITIES = ("error", "note", "warning")
_CODES = (*ERRORS, *WARNINGS)
_LAST_SINGLE_UNIT = "\uffff"


def judged(text: str, findings: Iterable[Finding], options: Options) -> CheckedSentence:
    """The verdict, the problems with the most helpful first, and the text with its safe fixes."""
    kept = sorted((found for found in findings if found.code not in options.ignore), key=_rank)
    problems = [_problem(finding, options) for finding in kept]
    problems.sort(key=lambda problem: _SEVERITIES.index(problem.severity))
    severities = {problem.severity for problem in problems}
    verdict: Verdict = (
        "invalid" if "error" in severities else "unsure" if "note" in severities else "valid"
    )
    corrected = _corrected(text, problems)
    placed = in_utf16(text, problems) if options.offsets == "utf16" else tuple(problems)
    return CheckedSentence(None, text, verdict, corrected, placed)


def in_utf16(text: str, problems: Sequence[TextProblem]) -> tuple[TextProblem, ...]:
    """The problems with their offsets as JavaScript counts them."""
    if max(text, default="") <= _LAST_SINGLE_UNIT:
        return tuple(problems)
    return tuple(
        replace(problem, start=_units(text[: problem.start]), end=_units(text[: problem.end]))
        for problem in problems
    )


def _rank(finding: Finding) -> tuple[int, int]:
    return _CODES.index(finding.code) if finding.code in _CODES else -1, finding.start


def _problem(finding: Finding, options: Options) -> TextProblem:
    code, message, start, end = finding.code, finding.message, finding.start, finding.end
    if code not in _CODES:
        return TextProblem(code, "note", message, start, end)
    if not finding.sure:
        message = f"Ask your teacher about this one: {message[0].lower()}{message[1:]}"
        return TextProblem("unclear", "note", message, start, end)
    severity: Severity = "error" if code in ERRORS or code in options.require else "warning"
    suggestions = () if finding.fix is None else (finding.fix,)
    return TextProblem(code, severity, message, start, end, finding.fix, suggestions, CLUES[code])


def _corrected(text: str, problems: Sequence[TextProblem]) -> str:
    """Apply the fixes. Where two overlap, the more helpful wins, and keeps the other's capital."""
    fixes: dict[tuple[int, int], str] = {}
    for problem in problems:
        where = (problem.start, problem.end)
        if problem.fix is None:
            continue
        if where in fixes:
            if "capital" in (other.code for other in problems if (other.start, other.end) == where):
                other = fixes[where] if problem.code == "capital" else problem.fix
                fixes[where] = other[:1].upper() + other[1:]
        elif not any(start < problem.end and problem.start < end for start, end in fixes):
            fixes[where] = problem.fix
    for (start, end), fix in sorted(fixes.items(), reverse=True):
        text = text[:start] + fix + text[end:]
    return text


def _units(text: str) -> int:
    """The length of a text as JavaScript counts it."""
    return len(text) + sum(character > _LAST_SINGLE_UNIT for character in text)
