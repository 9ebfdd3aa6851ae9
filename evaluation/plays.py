"""Rulings on rows of cards."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from evaluation.sets import DATA, Row, labelled_verdict, read_rows
from evaluation.tables import Figure, Outcome, PublicTable, Table
from judge import SentenceRuling, rule_sentence

TUNED = (DATA / "plays.jsonl", DATA / "plays_fresh.jsonl")
HELD_OUT = DATA / "plays_heldout.jsonl"
FREE_TUNED = (DATA / "real_plays.jsonl", DATA / "real_plays_fresh.jsonl")
FREE_HELD_OUT = (DATA / "real_plays_heldout.jsonl", DATA / "blanks_heldout.jsonl")

# Three to ten words with no punctuation inside, because a word card carries none.
_CAN_BE_CUT = re.compile(r"(?!And |But |Or |So )[A-Za-z']+(?: [A-Za-z']+){2,9}[.?!]")
# A shuffle of fewer words is too often a sentence by chance.
_FEWEST_TO_SHUFFLE = 6


def _case(cards: Sequence[Row | str], ruling: SentenceRuling) -> str:
    texts = (card if isinstance(card, str) else card.get("text") or "___" for card in cards)
    codes = [problem.code for problem in ruling.problems]
    return f"{' | '.join(texts)}: {ruling.verdict} {codes} {ruling.sentence or ''}"


def _ruled(cards: Sequence[Row | str], *verdicts: str) -> Outcome:
    ruling = rule_sentence(cards)
    return Outcome(ruling.verdict in verdicts, _case(cards, ruling))


def _without_types(cards: list[Row]) -> list[Row | str]:
    return [card if card["type"] in ("blank", "exclamation") else card["text"] for card in cards]


def phrase_cards(*files: Path) -> Iterator[Figure]:
    verdicts, untyped, sentences, reasons = [], [], [], []
    for row in read_rows(*files):
        ruling = rule_sentence(row["cards"])
        case = _case(row["cards"], ruling)
        verdicts.append(Outcome(ruling.verdict == labelled_verdict(row), case))
        untyped.append(_ruled(_without_types(row["cards"]), labelled_verdict(row)))
        if row["sentences"]:
            sentences.append(Outcome(ruling.sentence in row["sentences"], case))
        if row["reason"]:
            first = ruling.problems[0].code if ruling.problems else None
            reasons.append(Outcome(first == row["reason"], case))
    yield Figure("The verdict is right", 98, verdicts)
    yield Figure("The verdict is right when the cards' types are withheld", 95, untyped)
    yield Figure("A valid play is punctuated rightly", 97, sentences)
    yield Figure("An invalid play gets the right reason first", 85, reasons)


def free_plays(*files: Path) -> Iterator[Figure]:
    rows = read_rows(*files)
    for kind, name, target in (
        ("blank", "The verdict is right with a child's own words in a blank", 94),
        ("word", "The verdict is right with one word on each card", 94),
        ("long", "The verdict is right on a long play", 98),
    ):
        if chosen := [row for row in rows if row["kind"] == kind]:
            yield Figure(name, target, [_ruled(r["cards"], labelled_verdict(r)) for r in chosen])
    outcomes = [_ruled(row["cards"], labelled_verdict(row), "unsure") for row in rows]
    yield Figure("The verdict is right or `unsure`, over all kinds", 97, outcomes)


def cut_sentences(folder: Path) -> Iterator[Figure]:
    rows = [r for r in read_rows(folder / "correct.jsonl") if _CAN_BE_CUT.fullmatch(r["text"])]
    plays = [(row["kind"], row["text"][:-1].split()) for row in rows]
    for wanted, target in (("statement", 95), ("question", 90)):
        outcomes = [_ruled(cards, "valid") for kind, cards in plays if kind == wanted]
        yield Figure(f"A {wanted} is accepted", target, outcomes)
    chance = random.Random(0)
    piles = [chance.sample(c, len(c)) for _, c in plays if len(c) >= _FEWEST_TO_SHUFFLE]
    outcomes = [_ruled(pile, "invalid", "unsure") for pile in piles]
    yield Figure("The same cards, shuffled, are not accepted", 96, outcomes)


TABLES = (
    PublicTable("Published sentences cut into word cards", "sentences", cut_sentences, tuned=True),
    Table(
        "Filled blanks and word cards, held out", lambda: free_plays(*FREE_HELD_OUT), tuned=False
    ),
    Table("Filled blanks, word cards and long plays", lambda: free_plays(*FREE_TUNED), tuned=True),
    Table("Phrase cards, held out", lambda: phrase_cards(HELD_OUT), tuned=False),
    Table("Phrase cards, used in development", lambda: phrase_cards(*TUNED), tuned=True),
)
