"""A checked class file, written out for a teacher. Each format keeps pupils' text as text."""

from typing import TYPE_CHECKING

from judge.text import check_choice

if TYPE_CHECKING:
    from judge.writing.classfiles.results import FileChecks

MEDIA_TYPES = {
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}


def write_report(checks: "FileChecks", kind: str, *, title: str = "") -> bytes:
    """An `html`, `xlsx` or `csv` report, on checks whose offsets are in code points."""
    match check_choice(kind, "kind", MEDIA_TYPES):
        case "html":
            from judge.writing.reports.printable import write_html

            return write_html(checks, title)
        case "xlsx":
            from judge.writing.reports.workbook import write_xlsx

            return write_xlsx(checks, title)
        case _:
            from judge.writing.reports.rows import write_csv

            return write_csv(checks)
