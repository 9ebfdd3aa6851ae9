"""Gathering the marked lines to learn from, each with the name of its pool."""

import random
import re
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path

from judge.english import nlp
from training import clauses, lists, published, themes
from training.notation import CUT, FRAGMENT, OPENING, SERIES
from training.trees import joined, only_root

_OWN = Path(__file__).parent / "sentences"
_COMMA = re.compile(r"[|^,](?= )")
_SHORT = 60

Line = tuple[str, str]


def _derived(job: Line) -> tuple[list[Line], list[lists.Row]]:
    """A sentence and the faults made from it, and its rows of items."""
    source, line = job
    lines = [job] if source == "own" else []
    if line.startswith(FRAGMENT) or CUT in line:
        return lines, []
    parse = nlp.parse_text(_COMMA.sub(",", line))
    root = only_root(parse)
    if root is None:
        return lines, []
    if source == "own":
        marks = iter(_COMMA.findall(line))
        words = [next(marks, ",") if word.text == "," else word.text for word in parse]
    elif words := published.marked(parse, root) or []:
        lines.append((source, joined(words)))
    else:
        return [], []
    chance = random.Random(line)
    made = {
        "fragment": clauses.fragment(parse, root, words, chance),
        "run_on": clauses.run_on(parse, root, words),
    }
    lines += ((f"{source} {fault}", text) for fault, text in made.items() if text)
    return lines, list(lists.rows(parse, words, source))


def _joins(lines: Sequence[Line], source: str, chance: random.Random) -> Iterator[Line]:
    """Run-ons of two sentences that have nothing to do with each other."""
    short = [
        line
        for pool, line in lines
        if pool == source and len(line) < _SHORT and re.fullmatch(r"[^*/]+\.", line)
    ]
    common = {word for _, line in lines for word in line.split() if word.islower()} - {"i"}
    seconds = [line for line in short if OPENING not in line and SERIES not in line]
    for first in short:
        start, rest = chance.choice(seconds).split(" ", 1)
        if start not in ("And", "But", "So", "Or", "Yet"):
            start = start.lower() if start.lower() in common else start
            yield f"{source} join", f"{first[:-1]}{CUT} {start} {rest}"


def gather(corpora: Path, work: Path) -> None:
    jobs = [
        ("own", FRAGMENT * (path.stem == "fragments") + line)
        for path in sorted(_OWN.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
        if " " in line
    ]
    jobs += (("published", text) for text in published.sentences(corpora))
    lines: list[Line] = []
    rows: list[lists.Row] = []
    with Pool() as pool:
        for made, found in pool.imap(_derived, jobs, 200):
            lines += made
            rows += found
    chance = random.Random(0)
    lines += ((f"{row.source} list", line) for row, line in lists.rearranged(rows, chance))
    lines += [line for source in ("own", "published") for line in _joins(lines, source, chance)]
    lines += (("own theme", line) for line in themes.lines(chance))
    (work / "lines.tsv").write_text("".join(f"{p}\t{line}\n" for p, line in lines), "utf-8")
