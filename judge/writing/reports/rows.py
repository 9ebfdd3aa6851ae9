"""A row for each sentence, and those rows as CSV."""

import csv
import io
from collections.abc import Iterator

from judge.writing.classfiles.results import FileChecks, Group, PupilSentence
from judge.writing.classfiles.skills import SKILL_OF, is_fault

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
)


def sentence_rows(checks: FileChecks) -> Iterator[tuple[str | int, ...]]:
    """Every sentence, then every pupil who wrote none."""
    for result in checks.results:
        yield (
            result.pupil or "",
            result.text,
            result.verdict,
            _codes(result, "grammar"),
            _codes(result, "mechanics"),
            " ".join(problem.message for problem in result.problems),
            result.corrected,
            "yes" if result.overruled else "",
            result.id,
            result.sheet or "",
            result.line,
            result.column or "",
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


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run a cell that starts like a formula."""
    return (
        f"'{cell}" if str(cell).startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell
    )
