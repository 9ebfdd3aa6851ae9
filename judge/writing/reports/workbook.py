"""The report as an Excel workbook. XlsxWriter, unlike openpyxl, can do without temporary files."""

import io
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from xlsxwriter import Workbook

from judge.writing.classfiles.results import FileChecks
from judge.writing.classfiles.skills import GROUPS
from judge.writing.classfiles.writing import one_line
from judge.writing.reports.marking import NO_NAME, not_checked
from judge.writing.reports.rows import HEADINGS, sentence_rows

_CELL_CHARACTERS = 32_000
_LINE_POINTS, _ROW_POINTS = 15, 409  # Excel allows no taller row
_HEADER = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#17635B", "text_wrap": True}
_FLAGGED = {"bg_color": "#FDE8E1", "font_color": "#AD3420"}


def write_xlsx(checks: FileChecks, title: str) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": one_line(title, 100)})
        _add_class(book, checks)
        _add_pupils(book, checks)
        widths = (18, 50, 11, 16, 18, 60, 50, 12, 7, 12, 7, 18, 16, 50, 30, 30)
        sheet = _add_table(book, "Sentences", HEADINGS, widths, sentence_rows(checks))
        rule = {"type": "cell", "criteria": "==", "value": '"invalid"'}
        sheet.conditional_format(
            1, 2, len(checks.results), 2, {**rule, "format": book.add_format(_FLAGGED)}
        )
        notes = [[problem.message] for problem in checks.problems]
        if off := not_checked(checks):
            notes.insert(0, [f"These checks were switched off: {off}."])
        if notes:
            _add_table(book, "Notes", ["About the file"], [110], notes)
    return file.getvalue()


def _add_class(book: Any, checks: FileChecks) -> None:
    skills = [skill for skill in checks.totals.skills if skill.checked]
    headings = ("Group", "Skill", "Sentences", "Pupils", "To teach it again")
    rows = ((GROUPS[s.group], s.title, s.sentences, s.pupils, s.advice) for s in skills)
    off = [
        (GROUPS[s.group], s.title, "Not checked", "", "")
        for s in checks.totals.skills
        if not s.checked
    ]
    sheet = _add_table(book, "Class", headings, (25, 22, 14, 10, 90), [*rows, *off])
    if skills:
        chart = book.add_chart({"type": "bar"})
        chart.add_series(
            {
                "categories": ["Class", 1, 1, len(skills), 1],
                "values": ["Class", 1, 2, len(skills), 2],
                "fill": {"color": "#17635B"},
                "data_labels": {"value": True},
                "gap": 60,
            }
        )
        chart.set_title({"name": "Sentences with a fault, by skill"})
        chart.set_y_axis({"reverse": True})
        chart.set_x_axis({"visible": False, "major_gridlines": {"visible": False}})
        chart.set_legend({"none": True})
        scale = {"x_scale": 1.3, "y_scale": max(1.3, len(skills) / 10)}
        sheet.insert_chart(len(checks.totals.skills) + 2, 0, chart, scale)


def _add_pupils(book: Any, checks: FileChecks) -> None:
    skills = [skill for skill in checks.totals.skills if skill.checked]
    headings = ["Pupil", "Sentences", *GROUPS.values(), "Unsure", *(s.title for s in skills)]
    rows = (
        [
            pupil.name or NO_NAME,
            *(pupil.sentences, pupil.grammar, pupil.mechanics, pupil.unsure),
            *(pupil.skills.get(skill.skill, "") for skill in skills),
        ]
        for pupil in checks.totals.pupils
    )
    _add_table(book, "Pupils", headings, [22, *[14] * (len(headings) - 1)], rows)


def _add_table(
    book: Any,
    name: str,
    headings: Sequence[str],
    widths: Sequence[int],
    rows: Iterable[Sequence[str | int]],
) -> Any:
    sheet = book.add_worksheet(name)
    # The prefix keeps a cell that starts like a formula as text, even once it is edited.
    text = book.add_format({"text_wrap": True, "valign": "top", "quote_prefix": True})
    number = book.add_format({"valign": "top", "align": "center"})
    sheet.write_row(0, 0, headings, book.add_format({**_HEADER, "valign": "top"}))
    sheet.set_row(0, _height(headings, widths))
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width)
    line = 0
    for line, row in enumerate(rows, 1):
        if (height := _height(row, widths)) > _LINE_POINTS:
            sheet.set_row(line, height)
        for column, cell in enumerate(row):
            if isinstance(cell, int):
                sheet.write_number(line, column, cell, number)
            elif cell:
                sheet.write_string(line, column, _cell_text(cell), text)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, line, len(headings) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    return sheet


def _height(row: Sequence[str | int], widths: Sequence[int]) -> int:
    """LibreOffice does not make room for wrapped text. Wrapping wastes a little of each line."""
    lines = max(ceil(len(str(cell)) / (0.9 * w)) for cell, w in zip(row, widths, strict=True))
    return min(_LINE_POINTS * lines, _ROW_POINTS)


def _cell_text(text: str) -> str:
    if len(text) > _CELL_CHARACTERS:
        return f"{text[:_CELL_CHARACTERS]}… (cut short: a cell can hold no more)"
    # XlsxWriter takes text between these tags for its own markup, and writes it unescaped.
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text
