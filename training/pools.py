"""The pools of lines that examples are drawn from. Labelled ones are tagged beforehand."""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path

from judge.english import tag_words
from judge.writing.splitting import split_sentences
from training.notation import CUT, mended, read

_FAULTY = Path(__file__).parent / "faulty"
_PAST = re.compile(r"[^*/|\"]*\b(was|were|had|went|got|saw|\w{3,}ed)\b[^/|\"]*\.")
_PRESENT = re.compile(r"\b(is|are|am|has|have|will|can|do|does|you)\b|'")
_PROSE = re.compile(r"\"?[A-Z][a-z ',][A-Za-z0-9 ,'\"?!.:;()-]{5,300}[.?!]\"?")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_AT_ONCE = 2_000

# The name of a pool, and a line.
Row = tuple[str, str]


def labelled(lines: Path, *, validation: bool) -> Iterator[Row]:
    """The lines for training, or those kept back from it. A line's checksum says which it is."""
    rows = [row.split("\t") for row in lines.read_text("utf-8").splitlines()]
    for path in sorted(_FAULTY.glob("*.txt")):
        pool = path.stem.partition("-")[0]
        rows += ([pool, line] for line in path.read_text("utf-8").splitlines() if " " in line)
    found = defaultdict(list)
    for pool, line in rows:
        if (zlib.crc32(line.encode()) % 12 == 0) == validation:
            found[pool].append(line)
    found["chain"] = list(_chains(found["own"]))
    # A short sentence is easily taken for a fragment: "The cows moo."
    found["short"] = [line for line in found["own"] if re.fullmatch(r"\w+( \w+){1,4}\.", line)]
    for pool in ("children", "learners", "plays"):
        found[f"{pool} mended"] = list(map(mended, found[pool]))
    return ((pool, line) for pool in found for line in found[pool])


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


def sampled(passages: Path) -> Iterator[str]:
    """The whole, plain sentences of the sampled passages, in order and each only once."""
    text = passages.read_text("utf-8").translate(_STRAIGHT)
    # A tab stands for the end of a line, which may fall within a sentence.
    paragraphs = re.split("[\t\n]+", re.sub(r"(?<=[a-z,]) ?\t(?=\w)", " ", text))
    sentences = (one for paragraph in paragraphs for one in split_sentences(paragraph))
    plain = (one for one in sentences if _PROSE.fullmatch(one) and " " in one)
    # A speech of several sentences leaves one of its marks on the first and one on the last.
    paired = (one.replace('"', "") if one.count('"') % 2 else one for one in plain)
    return (f"sampled\t{one}\n" for one in dict.fromkeys(paired))


def write_tagged(rows: Iterable[Row], path: Path) -> None:
    listed = list(rows)
    parts = (listed[start : start + _AT_ONCE] for start in range(0, len(listed), _AT_ONCE))
    with Pool() as pool:
        path.write_text("".join(pool.imap(_tagged, parts)), "utf-8")


def _tagged(rows: Sequence[Row]) -> str:
    tagged = tag_words([[word.text for word in read(line).words] for _, line in rows])
    pairs = zip(rows, tagged, strict=True)
    return "".join(f"{pool}\t{line}\t{' '.join(tags)}\n" for (pool, line), tags in pairs)
