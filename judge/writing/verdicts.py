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
# These are about the sentence round their span, and not about the word in it.
_OF_THE_SENTENCE = (*ERRORS[: ERRORS.index("agreement")], "speech_marks", "unclear")
_LAST_SINGLE_UNIT = "\uffff"


def judged(text: str, findings: Iterable[Finding], options: Options) -> CheckedSentence:
    """The verdict, the problems with the most helpful first, and the text with its safe fixes."""
    kept = sorted((found for found in findings if found.code not in options.ignore), key=_rank)
    problems = _one_to_a_span([_problem(finding, options) for finding in kept])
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
    suggestions = finding.suggestions or (() if finding.fix is None else (finding.fix,))
    return TextProblem(code, severity, message, start, end, finding.fix, suggestions, CLUES[code])


def _one_to_a_span(problems: Sequence[TextProblem]) -> list[TextProblem]:
    """Where a word has two faults, one hint mends both."""
    kept: list[TextProblem] = []
    for problem in problems:
        twin = next((other for other in kept if _share_a_word(problem, other)), None)
        if twin is None:
            kept.append(problem)
        elif "capital" in (twin.code, problem.code):
            capital, other = (twin, problem) if twin.code == "capital" else (problem, twin)
            is_required = capital.severity == "error" != other.severity
            kept[kept.index(twin)] = capital if is_required else _with_capital(other, capital)
    return kept


def _share_a_word(one: TextProblem, other: TextProblem) -> bool:
    is_about_words = one.code not in _OF_THE_SENTENCE and other.code not in _OF_THE_SENTENCE
    return is_about_words and one.start < other.end and other.start < one.end


def _with_capital(problem: TextProblem, capital: TextProblem) -> TextProblem:
    if not problem.suggestions or problem.start != capital.start:
        return problem
    words = tuple(word[:1].upper() + word[1:] for word in problem.suggestions)
    message = problem.message.replace(f"“{problem.suggestions[0]}”", f"“{words[0]}”")
    return replace(problem, message=message, fix=problem.fix and words[0], suggestions=words)


def _corrected(text: str, problems: Sequence[TextProblem]) -> str:
    """Apply the fixes, from the last to the first. One that overlaps the one before is left out."""
    reached = len(text)
    for problem in sorted(problems, key=lambda problem: (problem.end, problem.start), reverse=True):
        if problem.fix is not None and problem.end <= reached:
            text, reached = text[: problem.start] + problem.fix + text[problem.end :], problem.start
    return text


def _units(text: str) -> int:
    """The length of a text as JavaScript counts it."""
    return len(text) + sum(character > _LAST_SINGLE_UNIT for character in text)
