"""Rulings on words said about a picture."""

from collections.abc import Iterator

from evaluation.sets import DATA, Row, labelled_verdict, read_rows
from evaluation.tables import Figure, Outcome, Table
from judge import WordRuling, rule_word


def _ruling(row: Row) -> WordRuling:
    return rule_word(row["word"], picture=row["picture"], language=row["language"])


def _ruled(row: Row) -> Outcome:
    verdict = _ruling(row).verdict
    case = f"{row['word']} ({row['language']}, {row['picture']}): {verdict}"
    return Outcome(verdict == labelled_verdict(row), case)


def seen_words() -> Iterator[Row]:
    """The words for all the cards. The file's first lines give its format."""
    picture = ""
    for line in (DATA / "seen_words.txt").read_text(encoding="utf-8").splitlines():
        language, _, words = line.partition(" ")
        if not words:
            picture = line
        elif language != "#":
            for valid, group in zip((True, False), words.split("|"), strict=True):
                for word in group.split():
                    yield {"word": word, "language": language, "picture": picture, "valid": valid}


def every_card() -> Iterator[Figure]:
    rows = list(seen_words())
    visible = [_ruled(row) for row in rows if row["valid"]]
    yield Figure("A word for something visible is accepted", 96, visible)
    absent = [_ruled(row) for row in rows if not row["valid"]]
    yield Figure("A word for something absent is refused", 98, absent)


def built_in_pictures() -> Iterator[Figure]:
    rows = read_rows(DATA / "named.jsonl")
    visible = [row for row in rows if row["valid"]]
    yield Figure("A word for something visible is accepted", 96, list(map(_ruled, visible)))
    absent = [_ruled(row) for row in rows if not row["valid"]]
    yield Figure("A word for something absent is refused", 98, absent)
    counted = []
    for row in visible:
        ruling = _ruling(row)
        if ruling.verdict == "valid":
            counts = ruling.syllables.counts if ruling.syllables else ()
            counted.append(Outcome(row["count"] in counts, f"{row['word']}: {counts}"))
    yield Figure("An accepted word's syllables are counted rightly", 99.5, counted)


def listed_pictures() -> Iterator[Figure]:
    rows = read_rows(DATA / "words.jsonl")
    printed = [_ruled(row) for row in rows if row["kind"] == "printed"]
    others = [row for row in rows if row["kind"] != "printed"]
    yield Figure("A fitting word is accepted", 95, [_ruled(r) for r in others if r["valid"]])
    yield Figure("Any other word is refused", 97, [_ruled(r) for r in others if not r["valid"]])
    yield Figure("The example in the game's printed rules is followed", 100, printed)


TABLES = (
    Table("Words for the built-in pictures", built_in_pictures, tuned=True),
    Table("Words for all 80 built-in pictures", every_card, tuned=True),
    Table("Words for pictures given as word lists", listed_pictures, tuned=True),
)
