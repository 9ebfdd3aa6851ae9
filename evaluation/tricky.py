"""Inputs of the kinds that trip up syllable counters, sentence splitters and checkers."""

from collections.abc import Iterator

from evaluation.marks import describe
from evaluation.sets import DATA, Row, read_rows
from evaluation.tables import Figure, Outcome, Table
from judge import check_sentences, check_text, count_syllables


def _counted(row: Row) -> Outcome:
    [got] = count_syllables([row["word"]], language=row["language"]).results
    return Outcome(got.count in row["counts"], f"{row['word']}: {got.count}")


def _split(row: Row) -> Outcome:
    found = len(check_text(row["text"]).results)
    return Outcome(found == row["sentences"], f"{row['text']!r}: {found} sentences")


def _checked(row: Row) -> Outcome:
    [got] = check_sentences([row["text"]]).results
    if row["ok"]:
        right = got.verdict == "valid" and got.corrected == row["text"]
    elif "code" in row:
        right = any(problem.code == row["code"] for problem in got.problems)
    else:
        right = got.verdict == "invalid"
    return Outcome(right, describe(got))


def traps() -> Iterator[Figure]:
    jobs = {"syllables": _counted, "split": _split, "check": _checked}
    outcomes = [jobs[row["job"]](row) for row in read_rows(DATA / "tricky.jsonl")]
    yield Figure("The input is counted, split or checked rightly", 95, outcomes)


TABLES = (Table("Inputs that trip up checkers and counters", traps, tuned=True),)
