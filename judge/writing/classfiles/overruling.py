"""The teacher has the last word: on a sentence's verdict, or on one of its hints."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from judge.errors import InputError
from judge.problems import Verdict
from judge.text import check_choice, quoted
from judge.writing.classfiles.results import PupilSentence
from judge.writing.classfiles.skills import TEACHER_MARKED, is_fault
from judge.writing.options import ERRORS, WARNINGS
from judge.writing.results import TextProblem

Overrules = Mapping[int, str | Collection[str]]
"""By sentence id: `valid`, `invalid`, or the codes of problems to take away."""

_VERDICTS = ("valid", "invalid")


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
        choices = (*_VERDICTS, *ERRORS, *WARNINGS)
        checked[number] = {check_choice(ruling, "overrule", choices) for ruling in rulings}
        if checked[number].issuperset(_VERDICTS):
            raise InputError(f"Cannot make sentence {number} both valid and invalid.", "overrule")
    return checked


def overruled(sentence: PupilSentence, rulings: Collection[str]) -> PupilSentence:
    problems = [problem for problem in sentence.problems if problem.code not in rulings]
    if "valid" in rulings:
        problems = [problem for problem in problems if _is_warning(problem)]
    elif "invalid" in rulings and not any(problem.severity == "error" for problem in problems):
        problems = [*_confirmed(sentence, problems), *filter(_is_warning, problems)]

    verdict: Verdict = "valid"
    if any(problem.severity == "error" for problem in problems):
        verdict = "invalid"
    elif not all(map(_is_warning, problems)):
        verdict = "unsure"
    corrected = _corrected(sentence.text, problems)
    return replace(
        sentence, verdict=verdict, corrected=corrected, problems=tuple(problems), overruled=True
    )


def _is_warning(problem: TextProblem) -> bool:
    return is_fault(problem) and problem.severity != "error"


def _confirmed(sentence: PupilSentence, problems: list[TextProblem]) -> list[TextProblem]:
    """What the judge suspected is now certain. If it suspected nothing, the teacher saw more."""
    message = "Read this sentence again, and see if you can find what to change."
    return [replace(doubt, severity="error") for doubt in problems if doubt.code in ERRORS] or [
        TextProblem(TEACHER_MARKED, "error", message, 0, len(sentence.text))
    ]


def _corrected(text: str, problems: Iterable[TextProblem]) -> str:
    pieces, done = [], 0
    for problem in sorted(problems, key=lambda problem: (problem.start, problem.end)):
        if problem.fix is not None and problem.start >= done:
            pieces += [text[done : problem.start], problem.fix]
            done = problem.end
    return "".join([*pieces, text[done:]])
