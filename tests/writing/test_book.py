"""A whole children's book is right English, so each mark on it is a false alarm to be looked at.

The book is Thornton W. Burgess's "The Adventures of Buster Bear", which is in the public domain.
The encoder was not trained on it. `python -m tests.writing.test_book` renews the snapshot.
"""

from evaluation.sets import DATA
from judge import check_text

SNAPSHOT = DATA / "buster_bear_marks.txt"
# Processors round differently, which can move a mark that lies on its threshold.
ROUNDING = 3


def marks():
    results = check_text((DATA / "buster_bear.txt").read_text("utf-8")).results
    assert len(results) > 900
    return [
        f"{problem.code}: {one.text[: problem.start]}[{one.text[problem.start : problem.end]}]"
        f"{one.text[problem.end :]}"
        for one in results
        for problem in one.problems
        if problem.severity != "note"
    ]


def test_the_marks_are_those_of_the_snapshot():
    known, found = set(SNAPSHOT.read_text("utf-8").splitlines()), set(marks())
    changes = [f"+ {mark}" for mark in found - known] + [f"- {mark}" for mark in known - found]
    assert len(changes) <= ROUNDING, "\n".join(changes)


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{mark}\n" for mark in marks()), "utf-8")
