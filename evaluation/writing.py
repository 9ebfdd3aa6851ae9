"""The checks on writing: real pupils first, then published and model-written sentences."""

from collections.abc import Iterator
from pathlib import Path

from evaluation.marks import (
    Checked,
    check_rows,
    describe,
    is_on_a_word,
    is_within,
    judged,
    marks,
    offered,
    touches,
)
from evaluation.sets import DATA, Row, read_rows
from evaluation.tables import Figure, Outcome, PublicTable, Table

_NO_ALARM = ("valid", "unsure")
_FAULTS = (
    ("fragments", "A fragment is caught", 96),
    ("runons", "A run-on is caught", 85),
    ("agreement", "An agreement error is caught", 92),
)
_COMMAS = (
    ("opening", "The comma after an opening is put back exactly", 90),
    ("series", "The commas of a list are put back exactly", 75),
    ("none", "A sentence that needs no comma is left as it is", 98),
)


def children(folder: Path) -> Iterator[Figure]:
    checked = check_rows(read_rows(folder / "children.jsonl"))
    for label, name, target, verdicts in (
        ("whole", "A whole sentence draws no false alarm", 97, _NO_ALARM),
        ("whole", "A whole sentence is called valid", 90, ("valid",)),
        ("run_on", "A run-on is caught", 90, ("invalid",)),
        ("grammar", "A sentence with bad grammar is caught", 60, ("invalid",)),
    ):
        results = (result for row, result in checked if row["label"] == label)
        yield Figure(name, target, judged(results, *verdicts))
    yield from _wrong_words(checked)


def _wrong_words(checked: Checked) -> Iterator[Figure]:
    marked, mended, deserved = [], [], []
    for row, result in checked:
        on_words = [mark for mark in marks(result) if is_on_a_word(mark)]
        for start, end, meant in row["errors"]:
            offers = [offered(mark) for mark in on_words if touches(mark, start, end)]
            case = f"{result.text[start:end]} for {meant}: {offers}"
            marked.append(Outcome(bool(offers), case))
            mended.append(Outcome(meant.lower() in offers, case))
        # Other lines have faults of grammar that the corpus does not tag, so a mark may be fair.
        if row["label"] in ("whole", "run_on"):
            for mark in on_words:
                right = any(touches(mark, start, end) for start, end, _ in row["errors"])
                case = f"{mark.code} on {result.text[mark.start : mark.end]!r}: {result.text}"
                deserved.append(Outcome(right, case))
    yield Figure("A wrong word is marked", 72, marked)
    yield Figure("The word that the child meant is offered first", 45, mended)
    yield Figure("A mark on a word is deserved", 90, deserved)


def learners(folder: Path) -> Iterator[Figure]:
    found, deserved, agreed = [], [], []
    for row, result in check_rows(read_rows(folder / "learners.jsonl")):
        text = result.text
        for start, end, fix, needed in row["errors"]:
            if needed:
                right = any(touches(mark, start, end) for mark in marks(result))
                found.append(Outcome(right, f"{text[start:end]!r} to {fix!r}: {text}"))
        for mark in marks(result):
            theirs = [fix for start, end, fix, _ in row["errors"] if touches(mark, start, end)]
            case = f"{mark.code} {text[mark.start : mark.end]!r} to {mark.fix!r}: {text}"
            deserved.append(Outcome(bool(theirs), case))
            if mark.fix and is_on_a_word(mark):
                agreed.append(Outcome(any(is_within(mark.fix, fix) for fix in theirs), case))
    yield Figure("A place that three of the four correctors changed is marked", 55, found)
    yield Figure("A mark is on a place that some corrector changed", 94, deserved)
    yield Figure("A fix to a word agrees with some corrector's", 80, agreed)


def published(folder: Path) -> Iterator[Figure]:
    def checked(name: str) -> Checked:
        return check_rows(read_rows(folder / f"{name}.jsonl"))

    correct = [result for _, result in checked("correct")]
    yield Figure("A correct sentence draws no false alarm", 99, judged(correct, *_NO_ALARM))
    yield Figure("A correct sentence is called valid", 96, judged(correct, "valid"))
    misspelt = judged((result for row, result in checked("learner") if row["ok"]), *_NO_ALARM)
    yield Figure("A student's whole sentence, as spelt, draws no false alarm", 92, misspelt)
    twins = []
    for kind, name, target in _FAULTS:
        pairs = checked(kind)
        yield Figure(name, target, judged((got for row, got in pairs if not row["ok"]), "invalid"))
        twins += judged((got for row, got in pairs if row["ok"]), *_NO_ALARM)
    yield Figure("The same sentence without the error draws no false alarm", 97.5, twins)
    yield from _commas(read_rows(folder / "commas.jsonl"))


def _commas(rows: list[Row]) -> Iterator[Figure]:
    checked = check_rows(rows)
    for kind, name, target in _COMMAS:
        outcomes = [
            Outcome(got.corrected == row["answer"], f"{got.corrected} Wanted: {row['answer']}")
            for row, got in checked
            if row["kind"] == kind
        ]
        yield Figure(name, target, outcomes)


def held_out() -> Iterator[Figure]:
    lines = (DATA / "writing_heldout.tsv").read_text("utf-8").splitlines()[1:]
    rows = [dict(zip(("kind", "text"), line.split("\t"), strict=True)) for line in lines]
    correct = [row for row in rows if row["kind"] in {kind for kind, _, _ in _COMMAS}]
    results = (result for _, result in check_rows(correct))
    yield Figure("A correct sentence draws no false alarm", 99, judged(results, *_NO_ALARM))
    for kind, name, target in _FAULTS:
        pairs = check_rows([row for row in rows if row["kind"] == kind])
        yield Figure(name, target, judged((result for _, result in pairs), "invalid"))
    yield from _commas(
        [{**row, "text": row["text"].replace(", ", " "), "answer": row["text"]} for row in correct]
    )


def childlike() -> Iterator[Figure]:
    sound: list[Outcome] = []
    faulty: list[Outcome] = []
    for row, result in check_rows(read_rows(DATA / "children.jsonl")):
        code = None if result.verdict == "valid" else result.problems[0].code
        (faulty if row["error"] else sound).append(Outcome(code == row["error"], describe(result)))
    yield Figure("A whole sentence is called valid", None, sound)
    yield Figure("A faulty sentence gets the right code first", None, faulty)


TABLES = (
    PublicTable("Real children's writing", "pupils", children, tuned=True),
    PublicTable("Essays by learners of English", "pupils", learners, tuned=True),
    PublicTable("Published sentences", "sentences", published, tuned=True),
    Table("Model-written sentences, held out", held_out, tuned=False),
    Table("Model-written sentences in children's spelling", childlike, tuned=True),
)
