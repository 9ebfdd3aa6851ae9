import json

import pytest

from evaluation.__main__ import JOBS, PAGE, main
from evaluation.classfiles import has_the_pupils
from evaluation.marks import is_within, offered, touches
from evaluation.tables import Figure, Outcome, markdown, replace_table
from evaluation.writing import children, learners
from judge.writing.results import TextProblem


def figure(right, cases, target):
    return Figure("Caught", target, [Outcome(n < right, str(n)) for n in range(cases)])


def mark(start=0, end=1, suggestions=()):
    return TextProblem("spelling", "warning", "", start, end, None, suggestions)


def write_rows(file, *rows):
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))


def test_a_figure_is_bold_when_it_is_short_before_rounding_or_has_no_cases():
    figures = [figure(199, 200, 99.5), figure(1990, 2001, 99.5), figure(0, 0, None)]
    assert markdown(figures, tuned=False).splitlines()[2:] == [
        "| Caught | 199 of 200 | 99.5 | 99.5 | no |",
        "| Caught | 1,990 of 2,001 | **99.5** | 99.5 | no |",
        "| Caught | 0 of 0 | **no cases** | none | no |",
    ]


@pytest.mark.parametrize(
    ("marked", "labelled", "expected"),
    [
        ((4, 7), (4, 7), True),
        ((0, 3), (4, 7), False),
        ((0, 4), (4, 7), False),
        ((7, 7), (4, 7), True),
        ((0, 3), (3, 3), True),
        ((4, 7), (3, 3), True),
        ((8, 11), (3, 3), False),
    ],
)
def test_a_mark_touches_an_error(marked, labelled, expected):
    assert touches(mark(*marked), *labelled) is expected


def test_the_first_suggestion_is_the_one_offered():
    assert offered(mark(suggestions=("Don’t", "Do"))) == "don't"
    assert offered(mark()) == ""


def test_a_fix_agrees_by_whole_words():
    assert is_within("Science", "the science,")
    assert not is_within("a", "an apple")


def test_a_sentence_under_the_wrong_name_fails_the_file():
    pupils = [{"name": "Sam", "sentences": ["I ran."]}, {"name": "Al", "sentences": ["I sat."]}]
    assert has_the_pupils({"Sam (3B)": ["I ran."], "Al": ["I sat."]}, pupils)
    assert not has_the_pupils({"Samuel": ["I ran."], "Al": ["I sat."]}, pupils)
    assert not has_the_pupils({"Sam": ["I sat."], "Al": ["I ran."]}, pupils)
    assert not has_the_pupils({"Sam": ["I ran."], "Al": ["I sat."], None: ["Monday"]}, pupils)


def test_pupils_errors_are_scored_by_their_place(tmp_path):
    text = "We saw an elephent at the zoo."
    row = {"text": text, "label": "whole", "errors": [[10, 18, "elephant"], [26, 29, "sea"]]}
    write_rows(tmp_path / "children.jsonl", row)
    *_, marked, _, deserved = children(tmp_path)
    assert (marked.right, len(marked.outcomes), deserved.right) == (1, 2, 1)

    write_rows(tmp_path / "learners.jsonl", {"text": text, "errors": [[26, 29, "sea", True]]})
    found, deserved, _ = learners(tmp_path)
    assert (len(found.misses), len(deserved.misses)) == (1, 1)


def test_only_the_table_under_its_title_is_replaced():
    page = "### A\n\n| 1 |\n\nText.\n\n### B\n\n| 2 |\n| 3 |\n\nMore.\n"
    assert replace_table(page, "B", "| 4 |") == page.replace("| 2 |\n| 3 |", "| 4 |")
    with pytest.raises(ValueError, match="### C"):
        replace_table(page, "C", "| 4 |")


def test_the_page_has_a_place_for_every_table():
    page = PAGE.read_text("utf-8")
    titles = [table.title for tables in JOBS.values() for table in tables]
    assert [title for title in titles if page.count(f"### {title}\n\n| Figure |") != 1] == []


def test_a_public_table_is_skipped_without_its_sets(capsys):
    main(["syllables"])
    assert "Skipped: PUBLIC names no folder that holds syllables/." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sums"], "no job sums"),
        (["--public", "nowhere"], "nowhere is not a folder"),
        (["syllables", "--public", "."], "en.jsonl is missing"),
    ],
)
def test_a_mistake_is_named(arguments, cause, tmp_path, monkeypatch, capsys):
    (tmp_path / "syllables").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err
