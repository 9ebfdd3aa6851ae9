import csv
import io

import openpyxl
import pytest

from judge.writing.classfiles.checking import check_file
from judge.writing.reports import write_report
from judge.writing.reports.marking import pieces
from judge.writing.reports.terminal import terminal_lines
from judge.writing.results import TextProblem

ODD = ["=1+1", "+44 is a code", "-5 is cold", "@home we ran", "<r><b></r>", "<script>x</script>"]


@pytest.fixture(scope="module")
def checks():
    rows = [f"{text}\t{text}" for text in ODD]
    rows += ["Ava\tThe dogs barks.", "Ben\tLe chat est sur la table.", "Cy\t"]
    rows += ["Di\t[red]We\x1b[2J ran."]
    return check_file("\n".join(["Name\tSentence", *rows]).encode())


def test_csv_runs_no_formula_and_drops_no_pupil(checks):
    rows = list(csv.DictReader(io.StringIO(write_report(checks, "csv").decode("utf-8-sig"))))
    assert [row["Sentence"] for row in rows[:4]] == [f"'{text}" for text in ODD[:4]]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert (rows[6]["Grammar"], rows[6]["Corrected"]) == ("agreement", "The dogs bark.")
    assert (rows[-1]["Pupil"], rows[-1]["Verdict"]) == ("Cy", "no writing")


def test_a_workbook_keeps_text_as_text(checks):
    book = openpyxl.load_workbook(io.BytesIO(write_report(checks, "xlsx")))
    assert book.sheetnames == ["Class", "Pupils", "Sentences", "Notes"]
    assert [cell.value.strip() for cell in book["Sentences"]["B"][1:7]] == ODD
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    assert ("Grammar", "Agreement", 1, 1) in [row[:4] for row in book["Class"].values]


def test_a_workbook_makes_room_for_long_hints():
    checks = check_file(b"Name,Sentence\nAva,We ran.\nBen,we saw a elephant it was big")
    rows = openpyxl.load_workbook(io.BytesIO(write_report(checks, "xlsx")))["Sentences"]
    assert rows.row_dimensions[2].height is None
    assert rows.row_dimensions[3].height >= 15 * len(rows["F3"].value) / 60 > 30


def test_html_stands_alone_and_keeps_text_as_text(checks):
    html = write_report(checks, "html", title="<i>Owls").decode()
    assert not any(bit in html for bit in ("<script", "<i>", "<r>", "http:", "https:", "src="))
    assert "&lt;script&gt;x&lt;/script&gt;" in html


def test_a_slip_for_each_writer_without_the_judges_doubts(checks):
    for_teacher, *slips = write_report(checks, "html").decode().split('<article class="slip')
    assert len(slips) == len(ODD) + 3
    assert '<mark class="error">barks</mark>' in slips[6]
    assert "English" in for_teacher
    assert "English" not in slips[7]


def test_the_terminal_gets_no_escapes_or_markup(checks):
    text = "\n".join(line.plain for line in terminal_lines(checks))
    assert "[red]We\ufffd[2J ran." in text
    assert "\x1b" not in text


def test_marks_may_overlap_or_be_gaps():
    spans = [("error", 0, 6), ("warning", 0, 2), ("warning", 6, 6)]
    problems = [TextProblem("", severity, "", start, end) for severity, start, end in spans]
    assert [(p.text, p.severity, p.numbers) for p in pieces("we ran", problems)] == [
        ("we", "error", (2,)),
        (" ran", "error", (1,)),
        ("", "warning", (3,)),
    ]
