"""Whether the deck checker finds planted faults, and leaves good cards alone."""

import csv
import json
from collections.abc import Iterator

from evaluation.sets import DATA
from evaluation.tables import Figure, Outcome, Table
from judge import check_deck

_FOLDER = DATA / "decks"
_GOOD = ("clean.csv", "pirates.csv", "school.csv", "space.csv")
# Only problems with a line are scored, and the dealt hands have no bearing on those.
_HANDS = 100


def _rows(name: str) -> Iterator[tuple[int, dict[str, str], list[str]]]:
    """Each row's line and cells, and the codes that the checker gave it."""
    problems = check_deck(_FOLDER / name, hands=_HANDS).problems
    rows = csv.DictReader((_FOLDER / name).read_text("utf-8").splitlines())
    for row in rows:
        yield rows.line_num, row, [each.code for each in problems if each.line == rows.line_num]


def planted_faults() -> Iterator[Figure]:
    codes = {line: found for line, _, found in _rows("faulty.csv")}
    faults = json.loads((_FOLDER / "faulty.json").read_bytes())
    found = [Outcome(bool(codes.get(fault["lines"][-1])), str(fault)) for fault in faults]
    yield Figure("A fault among good cards is found on its line", None, found)
    named = [Outcome(got == [r["expected"]], f"{r}: {got}") for _, r, got in _rows("mistakes.csv")]
    yield Figure("A faulty card gets the right code and no other", None, named)
    good = [Outcome(not got, f"{row}: {got}") for name in _GOOD for _, row, got in _rows(name)]
    yield Figure("A good card draws no warning", None, good)


TABLES = (Table("Decks with planted faults", planted_faults, tuned=True),)
