import json

import pytest
from typer.testing import CliRunner

from judge.cli.app import app

CLASS = "Name,Sentence\nAva,The dogs barks.\nBen,We went to the park.\nCy,\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "owls.csv"
    path.write_text(CLASS)
    return path


def test_text_shows_hints_totals_and_what_was_passed_over(judge, file):
    result = judge("check", file)
    assert result.exit_code == 1
    assert "→ The dogs bark." in result.stdout
    assert "2 sentences by 3 pupils: 1 valid, 1 invalid, 0 unsure." in result.stdout
    assert "No writing to check: line 4." in result.stderr


@pytest.mark.parametrize("option", [("--ignore", "agreement"), ("--overrule", "1:valid")])
def test_no_error_exits_with_0(judge, file, option):
    assert judge("check", file, *option).exit_code == 0


@pytest.mark.parametrize("arguments", [[], ["-"]])
def test_standard_input(arguments):
    result = CliRunner().invoke(app, ["check", *arguments, "--format", "json"], input=CLASS)
    assert json.loads(result.stdout)["results"][0]["pupil"] == "Ava"


@pytest.mark.parametrize(
    ("name", "start"),
    [("r.html", b"<!doc"), ("r.XLSX", b"PK"), ("r.csv", b"\xef\xbb\xbfPupil"), ("r.txt", b"Ava")],
)
def test_the_outputs_ending_chooses_the_format(judge, file, name, start):
    judge("check", file, "-o", file.with_name(name))
    assert file.with_name(name).read_bytes().startswith(start)


def test_the_input_is_never_overwritten(judge, file):
    link = file.with_name("link.csv")
    link.hardlink_to(file)
    for output in (file, link):
        result = judge("check", file, "-o", output)
        assert (result.exit_code, file.read_text()) == (2, CLASS)
        assert "Is the file being checked" in result.stderr


def test_a_failure_names_the_flag_or_the_file(judge, file):
    result = judge("check", file, "--text-column", "Story")
    assert result.exit_code == 2
    assert "--text-column: No column is called “Story”. The columns are A" in result.stderr
    file.write_bytes(b"%PDF-1.4")
    assert "owls.csv: This file is damaged" in judge("check", file).stderr


def test_a_long_file_shows_a_progress_bar_on_a_terminal(judge, file, monkeypatch):
    file.write_text("We ran.\n" * 300)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("FORCE_COLOR", "1")
    result = judge("check", file, "--format", "json")
    assert "Checking" in result.stderr
    assert json.loads(result.stdout)["summary"]["sentences"] == 300


def test_several_files_a_folder_and_a_preview(judge, tmp_path):
    (tmp_path / "Ava.txt").write_text("The Zoo\nWe ran.")
    (tmp_path / "Ben.txt").write_text("We sat.")
    listed = "Ava\n    1  [title] The Zoo\n    2  We ran.\nCy\n    3  We sat.\n"
    assert judge("check", tmp_path, "--preview", "--rename", "Ben=Cy").stdout == listed
    files = sorted(tmp_path.iterdir())
    assert judge("check", *files, "--preview", "--assign", "3=Cy").stdout == listed
    assert "We sat." not in judge("check", *files, "--exclude", "3", "--format", "csv").stdout
    assert "in the folder" in judge("check", tmp_path, "-o", tmp_path / "report.xlsx").stderr
