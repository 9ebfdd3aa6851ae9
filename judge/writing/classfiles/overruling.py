"""The teacher has the last word: on a sentence's verdict, or on one of its hints."""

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
"""By sentence id: `valid`, `invalid`, or the codes of problems to take away."""

_VERDICTS = ("valid", "invalid")
_LOOK_AGAIN = "Read this sentence again, and see if you can find what to change."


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
    """The sentence judged again, on the problems that the teacher has left standing."""
    standing = [problem for problem in sentence.problems if problem.code not in rulings]
    has_error = any(problem.severity == "error" for problem in standing)
    marked = "invalid" in rulings and not has_error
    if marked or "valid" in rulings:
        standing = [problem for problem in standing if problem.severity == "warning"]
    required = [one.code for one in standing if one.severity == "error"]
    findings = (Finding(one.code, one.message, one.start, one.end, one.fix) for one in standing)
    again = judged(sentence.text, findings, Options(require=required))
    if marked:
        mark = TextProblem(TEACHER_MARKED, "error", _LOOK_AGAIN, 0, len(sentence.text))
        again = replace(again, verdict="invalid", problems=(mark, *again.problems))
    return replace(
        sentence,
        verdict=again.verdict,
        corrected=again.corrected,
        problems=again.problems,
        overruled=True,
    )
