"""A row for each sentence, and those rows as CSV."""

import csv
import io
from collections.abc import Iterator

from judge.writing.classfiles.results import FileChecks, Group, PupilSentence
from judge.writing.classfiles.skills import SKILL_OF, is_fault
from judge.writing.reports.marking import is_mended, not_checked, outcome

HEADINGS = (
    "Pupil",
    "Sentence",
    "Verdict",
    "Grammar",
    "Spelling and punctuation",
    "Hints",
    "Corrected",
    "Overruled",
    "Id",
    "Sheet",
    "Line",
    "Column",
    "Outcome",
    "Only partly corrected",
    "Suggestions",
    "Not checked",
)


def sentence_rows(checks: FileChecks) -> Iterator[tuple[str | int, ...]]:
    """Every sentence, then every pupil who wrote none."""
    off = not_checked(checks)
    for result in checks.results:
        mended = is_mended(result)
        yield (
            result.pupil or "",
            result.text,
            result.verdict,
            _codes(result, "grammar"),
            _codes(result, "mechanics"),
            " ".join(problem.message for problem in result.problems),
            result.corrected if mended else "",
            "yes" if result.overruled else "",
            result.id,
            result.sheet or "",
            result.line,
            result.column or "",
            outcome(result),
            "" if mended or result.corrected == result.text else result.corrected,
            _suggestions(result),
            off,
        )
    for pupil in checks.totals.pupils:
        if pupil.name and not pupil.sentences:
            yield (pupil.name, "", "no writing", *[""] * (len(HEADINGS) - 3))


def write_csv(checks: FileChecks) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    writer.writerows(map(_as_text, row) for row in sentence_rows(checks))
    return text.getvalue().encode("utf-8-sig")


def _codes(result: PupilSentence, group: Group) -> str:
    codes = (problem.code for problem in result.problems if is_fault(problem))
    return ", ".join(code for code in dict.fromkeys(codes) if SKILL_OF[code].group == group)


def _suggestions(result: PupilSentence) -> str:
    """The changes that were not safe to make unread."""
    return "; ".join(
        f"{result.text[problem.start : problem.end] or '(add)'} → "
        + " / ".join(words.strip() or "(leave out)" for words in problem.suggestions)
        for problem in result.problems
        if problem.fix is None and problem.suggestions
    )


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run a cell that starts like a formula."""
    return (
        f"'{cell}" if str(cell).startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell
    )
