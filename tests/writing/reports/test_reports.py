import csv
import io
from dataclasses import replace

import openpyxl
import pytest

from judge.writing.classfiles.checking import check_file
from judge.writing.reports import write_report
from judge.writing.reports.marking import is_mended, pieces
from judge.writing.reports.terminal import terminal_lines
from judge.writing.results import CheckedSentence, TextProblem

ODD = ["=1+1", "+44 is a code", "-5 is cold", "@home we ran", "<r><b></r>", "<script>x</script>"]


@pytest.fixture(scope="module")
def checks():
    rows = [f"{text}\t{text}" for text in ODD]
    rows += ["Ava\tThe dogs runned.", "Ben\tLe chat est sur la table.", "Cy\t"]
    rows += ["Di\t[red]We\x1b[2J ran."]
    return check_file("\n".join(["Name\tSentence", *rows]).encode())


def test_csv_runs_no_formula_and_drops_no_pupil(checks):
    rows = list(csv.DictReader(io.StringIO(write_report(checks, "csv").decode("utf-8-sig"))))
    assert [row["Sentence"] for row in rows[:4]] == [f"'{text}" for text in ODD[:4]]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert (rows[6]["Grammar"], rows[6]["Corrected"]) == ("verb_form", "The dogs ran.")
    assert (rows[-1]["Pupil"], rows[-1]["Verdict"]) == ("Cy", "no writing")


def test_a_workbook_keeps_text_as_text(checks):
    book = openpyxl.load_workbook(io.BytesIO(write_report(checks, "xlsx")))
    assert book.sheetnames == ["Class", "Pupils", "Sentences", "Notes"]
    assert [cell.value.strip() for cell in book["Sentences"]["B"][1:7]] == ODD
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    assert ("Grammar", "Verb forms", 1, 1) in [row[:4] for row in book["Class"].values]


def test_a_workbook_makes_room_for_long_hints():
    checks = check_file(b"Name,Sentence\nAva,We ran.\nBen,we saw a elephant it was big")
    rows = openpyxl.load_workbook(io.BytesIO(write_report(checks, "xlsx")))["Sentences"]
    assert rows.row_dimensions[2].height is None
    assert rows.row_dimensions[3].height >= 15 * len(rows["F3"].value) / 60 > 30


def test_html_stands_alone_and_keeps_text_as_text(checks):
    html = write_report(checks, "html", title="<i>Owls").decode()
    assert not any(bit in html for bit in ("<i>", "<r>", "http:", "https:", "src="))
    assert html.count("<script") == 1  # the print buttons'
    assert "&lt;script&gt;x&lt;/script&gt;" in html


def test_a_slip_for_each_writer_without_the_judges_doubts(checks):
    for_teacher, *slips = write_report(checks, "html").decode().split('<article class="slip')
    assert len(slips) == len(ODD) + 3
    assert '<mark class="error">runned</mark>' in slips[6]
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


def every_report(checks):
    book = openpyxl.load_workbook(io.BytesIO(write_report(checks, "xlsx")))
    return {
        "html": write_report(checks, "html").decode().rpartition("</style>")[2],
        "csv": write_report(checks, "csv").decode(),
        "xlsx": " ".join(str(cell) for sheet in book for row in sheet.values for cell in row),
        "text": "\n".join(line.plain for line in terminal_lines(checks)),
    }


def test_every_report_says_no_fault_found_and_names_the_checks_that_were_off():
    checks = check_file(b"Ava: my freind ran.\nBen: We ran.", ignore=["capital", "spelling"])
    reports = every_report(checks)
    for report in reports.values():
        assert "no fault found" in report.lower()
        assert "capitals, spelling" in report
    for slip in reports["html"].split('<article class="slip')[1:]:
        assert "Not checked this time: capitals, spelling." in slip


def test_a_sentence_with_a_fault_left_in_it_is_not_given_as_corrected():
    checks = check_file(b"Ava: because it was raining.\nBen: we ran home.")
    partly, wholly = csv.DictReader(io.StringIO(write_report(checks, "csv").decode("utf-8-sig")))
    assert (partly["Corrected"], partly["Only partly corrected"]) == ("", "Because it was raining.")
    assert (wholly["Corrected"], wholly["Only partly corrected"]) == ("We ran home.", "")
    text = every_report(checks)["text"]
    assert "→ only partly mended: Because it was raining." in text
    assert "→ We ran home." in text


def test_of_two_fixes_that_overlap_one_is_left():
    fixes = [TextProblem("", "error", "", *span, "x") for span in [(0, 6), (3, 6)]]
    assert not is_mended(CheckedSentence(None, "we ran", "invalid", "x", tuple(fixes)))


def test_a_doubt_beside_an_error_and_a_suggestion_reach_the_teacher():
    checks = check_file(b"The dogs barks at there cat.")
    problems = (
        TextProblem("agreement", "error", "Match the verb.", 9, 14, None, ("bark", "barked")),
        TextProblem("unclear", "note", "A doubt.", 18, 23),
    )
    results = (replace(checks.results[0], problems=problems),)
    reports = every_report(
        replace(checks, results=results, totals=replace(checks.totals, unsure=1))
    )
    for_teacher, slip = reports["html"].split('<article class="slip')
    assert "A doubt." in for_teacher.partition("For you to decide")[2]
    assert "A doubt." not in slip
    assert "barks → bark / barked" in reports["csv"]
