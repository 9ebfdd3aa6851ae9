"""Drawing examples from the pools of lines. Each draw writes its sentences afresh."""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from judge.english import tag_words
from training import manners
from training.faults import add_fault
from training.notation import CUT, Example, mended, read

Pools = Mapping[str, Sequence[str]]

_FAULTY = Path(__file__).parent / "faulty"
_LONG, _MOST_WORDS = 24, 48
_RICH_IN_FAULTS = ("own", "published", "chain", "children mended", "learners mended")
_PAST = re.compile(r"[^*/|\"]*\b(was|were|had|went|got|saw|\w{3,}ed)\b[^/|\"]*\.")
_PRESENT = re.compile(r"\b(is|are|am|has|have|will|can|do|does|you)\b|'")


def pools(work: Path, *, validation: bool) -> Pools:
    """The lines for training, or those kept back from it. A line's checksum says which it is."""
    rows = [row.split("\t") for row in (work / "lines.tsv").read_text("utf-8").splitlines()]
    for path in sorted(_FAULTY.glob("*.txt")):
        pool = path.stem.partition("-")[0]
        rows += ([pool, line] for line in path.read_text("utf-8").splitlines() if " " in line)
    found = defaultdict(list)
    for pool, line in rows:
        # Long published sentences cost much to learn from, and are least like a child's.
        is_long = pool.startswith("published") and line.count(" ") >= _LONG
        if (zlib.crc32(line.encode()) % 12 == 0) == validation and not is_long:
            found[pool].append(line)
    found["chain"] = list(_chains(found["own"]))
    # A short sentence is easily taken for a fragment: "The cows moo."
    found["short"] = [line for line in found["own"] if re.fullmatch(r"\w+( \w+){1,4}\.", line)]
    return found


def _chains(lines: Sequence[str]) -> Iterator[str]:
    """Past events strung together, as children tell a story."""
    chance = random.Random(0)
    starts = ("I ", "We ", "He ", "She ", "They ", "It ", "The ", "My ", "There ", "Then ")
    past = [s for s in lines if _PAST.fullmatch(s) and not _PRESENT.search(s) and len(s) < 55]
    later = [s if s[:2] == "I " else s[0].lower() + s[1:] for s in past if s.startswith(starts)]
    for first in past * 3:
        line = first
        for _ in range(chance.choice((1, 1, 2))):
            join = chance.choice((" and", " and", " and", " so", " but", " and then", CUT, CUT))
            line = f"{line[:-1]}{join} {chance.choice(later)}"
        yield line


def draw(found: Pools, shares: Mapping[str, float], count: int, seed: int) -> list[Example]:
    """The pool "jumble" is made from own lines, and "X mended" from the lines of X."""
    chance = random.Random(seed)
    names = chance.choices(list(shares), list(shares.values()), k=count)
    sources = ("own" if name == "jumble" else name.removesuffix(" mended") for name in names)
    lines = (chance.choice(found[source]) for source in sources)
    examples = [
        read(mended(line) if name.endswith("mended") else line)
        for name, line in zip(names, lines, strict=True)
    ]
    stock = _tag(examples)
    for name, example in zip(names, examples, strict=True):
        if name == "jumble" and sum(word.text.isalpha() for word in example.words) > 2:
            manners.jumble(example, stock, chance)
            continue
        if name in ("own", "plays mended") and chance.random() < 0.15:
            manners.make_silly(example, stock, chance)
        if name in ("own", "plays mended") and chance.random() < 0.1:
            manners.set_in_the_past(example, chance)
        if name == "own" and len(example.words) > 2 and chance.random() < 0.12:
            manners.make_speech(example, chance)
        is_marked = any(word.label != "right" or word.missing for word in example.words)
        share = 0.15 if is_marked else 0.65 if name in _RICH_IN_FAULTS else 0.3
        if example.label != "jumble" and chance.random() < share:
            for _ in range(chance.randint(1, 1 + len(example.words) // 6)):
                add_fault(example, chance)
        manners.set_down(example, chance)
        if chance.random() < 0.25:
            manners.hide_guesswork(example, chance)
    return [example for example in examples if 0 < len(example.words) <= _MOST_WORDS]


def _tag(examples: Sequence[Example]) -> manners.Stock:
    """Tag the words, and gather those that may be swapped into other sentences."""
    stock = defaultdict(list)
    tagged = tag_words([[word.text for word in example.words] for example in examples])
    for example, tags in zip(examples, tagged, strict=True):
        for word, tag in zip(example.words, tags, strict=True):
            word.tag = tag
            if word.label == "right" and word.text.isalpha() and word.text.islower():
                stock[tag if tag in ("NN", "NNS", "JJ") else "any"].append(word.text)
    return stock
