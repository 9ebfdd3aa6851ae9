"""The report as coloured lines. They are Rich's Text, in which pupils' markup does nothing."""

from collections.abc import Iterator

from rich.text import Text

from judge.text import counted
from judge.writing.classfiles.results import FileChecks, PupilSentence
from judge.writing.classfiles.skills import GROUPS
from judge.writing.reports.marking import NO_NAME, is_mended, not_checked, pieces

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_SIGNS = {"valid": ("✓", "green"), "invalid": ("✗", "bold red"), "unsure": ("?", "bold cyan")}
_BAR_WIDTH = 24


def terminal_lines(checks: FileChecks) -> Iterator[Text]:
    named = sum(pupil.name is not None for pupil in checks.totals.pupils)
    writer: str | None = ""
    for result in checks.results:
        if named and result.pupil != writer:
            writer = result.pupil
            yield Text(writer or NO_NAME, "bold")
        yield from _sentence(result)
    yield Text()
    yield from _totals(checks, named)


def _sentence(result: PupilSentence) -> Iterator[Text]:
    slips = result.verdict == "valid" and result.problems
    sign = ("!", "yellow") if slips else _SIGNS[result.verdict]
    line = Text.assemble((f"{result.id:>4} ", "dim"), sign, " ")
    for piece in pieces(result.text, result.problems):
        line.append(piece.text, piece.severity and f"underline {_COLOURS[piece.severity]}")
    yield line.append(" (overruled)" * result.overruled, "dim")
    for problem in result.problems:
        yield Text.assemble(
            " " * 7, (f"{problem.code}: ", _COLOURS[problem.severity]), problem.message
        )
    if result.corrected != result.text and is_mended(result):
        yield Text(f"       → {result.corrected}", "green")
    elif result.corrected != result.text:
        yield Text(f"       → only partly mended: {result.corrected}")


def _totals(checks: FileChecks, named: int) -> Iterator[Text]:
    summary, totals = checks.summary, checks.totals
    by = f" by {counted(named, 'pupil')}" if named else ""
    verdicts = f"{summary.valid:,} valid, {summary.invalid:,} invalid, {summary.unsure:,} unsure"
    yield Text(f"{counted(summary.sentences, 'sentence')}{by}: {verdicts}.", "bold")
    yield Text(f"No fault found (✓): {counted(totals.faultless, 'sentence')}")
    if off := not_checked(checks):
        yield Text(f"Not checked: {off}.")
    if totals.unsure:
        yield Text(f"For you to decide: {counted(totals.unsure, 'sentence')}")
    width = max(len(skill.title) for skill in totals.skills) + 1
    most = max(1, *(skill.sentences for skill in totals.skills))
    for group, count in zip(GROUPS, (totals.grammar, totals.mechanics), strict=True):
        yield Text(f"{GROUPS[group]}: {counted(count, 'sentence')} to mend", "bold")
        for skill in totals.skills:
            if skill.group == group and skill.sentences:
                bar = "█" * max(1, _BAR_WIDTH * skill.sentences // most)
                yield Text.assemble(
                    f"  {skill.title:<{width}}{skill.sentences:>6,} ",
                    (bar, _COLOURS["error" if group == "grammar" else "warning"]),
                    f" {counted(skill.pupils, 'pupil')}" if named else "",
                )
    for skill in totals.skills:
        if totals.teach_next[:1] == (skill.skill,):
            yield Text.assemble((f"Teach again: {skill.title.lower()}. ", "bold"), skill.advice)
