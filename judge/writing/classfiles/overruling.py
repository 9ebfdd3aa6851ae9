"""The teacher has the last word: on a sentence's verdict, or on one of its hints."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from judge.errors import InputError
from judge.text import check_choice, quoted
from judge.writing.checks.finding import Finding
from judge.writing.classfiles.results import PupilSentence
from judge.writing.classfiles.skills import TEACHER_MARKED
from judge.writing.options import ERRORS, WARNINGS, Options
from judge.writing.results import TextProblem
from judge.writing.verdicts import judged

Overrules = Mapping[int, str | Collection[str]]
"""By sentence id: `valid`, `invalid`, or the codes of problems to take away.

With `@` and a problem's start, in code points, a ruling is on that problem alone: `spelling@4`
takes one hint away, and `valid@4` or `invalid@4` settles one doubt.
"""

_VERDICTS = ("valid", "invalid")
_PLACED = re.compile(r"(\w+)@(?:0|[1-9][0-9]*)")
_LOOK_AGAIN = "Read this sentence again, and see if you can find what to change."
_LOOK_HERE = "Read this part again, and see if you can find what to change."


def parse_overrules(items: Iterable[str]) -> dict[int, set[str]]:
    """Overrules as a form or a command line carries them: "3:valid", "7:spelling"."""
    overrules: dict[int, set[str]] = {}
    for item in items:
        number, colon, ruling = item.partition(":")
        if not (colon and number.isdecimal() and len(number) < 10):
            message = f"Should be like 3:valid, 3:invalid or 3:spelling, not {quoted(item)}."
            raise InputError(message, "overrule")
        overrules.setdefault(int(number), set()).add(ruling)
    return overrules


def check_overrules(overrules: Overrules, sentences: int) -> dict[int, set[str]]:
    checked = {}
    for number, given in overrules.items():
        if type(number) is not int or not 1 <= number <= sentences:
            message = f"Should name a sentence from 1 to {sentences:,}, not {quoted(number)}."
            raise InputError(message, "overrule")
        rulings = [given] if isinstance(given, str) else given
        checked[number] = set(map(_checked_ruling, rulings))
        if checked[number].issuperset(_VERDICTS):
            raise InputError(f"Cannot make sentence {number} both valid and invalid.", "overrule")
    return checked


def _checked_ruling(ruling: str) -> str:
    placed = _PLACED.fullmatch(ruling) if isinstance(ruling, str) else None
    check_choice(placed[1] if placed else ruling, "overrule", (*_VERDICTS, *ERRORS, *WARNINGS))
    return ruling


def overruled(sentence: PupilSentence, rulings: Collection[str]) -> PupilSentence:
    """The sentence judged again, on the problems that the teacher has left standing."""
    standing, marks = [], []
    for problem in sentence.problems:
        name = "valid" if problem.severity == "note" else problem.code
        if problem.severity == "note" and f"invalid@{problem.start}" in rulings:
            marks.append(_mark(_LOOK_HERE, problem.start, problem.end))
        elif name not in rulings and f"{name}@{problem.start}" not in rulings:
            standing.append(problem)
    has_error = any(problem.severity == "error" for problem in (*standing, *marks))
    marked = "invalid" in rulings and not has_error
    if marked or "valid" in rulings:
        standing = [problem for problem in standing if problem.severity == "warning"]
        marks = [_mark(_LOOK_AGAIN, 0, len(sentence.text))] if marked else []
    required = [one.code for one in standing if one.severity == "error"]
    findings = (Finding(one.code, one.message, one.start, one.end, one.fix) for one in standing)
    again = judged(sentence.text, findings, Options(require=required))
    return replace(
        sentence,
        verdict="invalid" if marks else again.verdict,
        corrected=again.corrected,
        problems=(*marks, *standing),
        overruled=True,
    )


def _mark(message: str, start: int, end: int) -> TextProblem:
    return TextProblem(TEACHER_MARKED, "error", message, start, end)
