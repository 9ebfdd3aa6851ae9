"""Build compounds.tsv.gz, the two-word nouns of WordNet (Debian's `wordnet-base`).

    python -m corpora.english.build_compounds /usr/share/wordnet

A row is a first word, and each word that can follow it. Both are in spellings.tsv.gz.
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from corpora import ROOT


def compounds(wordnet: Path) -> dict[str, list[str]]:
    spellings = gzip.decompress((ROOT / "english" / "spellings.tsv.gz").read_bytes()).decode()
    known = {row.split("\t")[0].lower() for row in spellings.splitlines() if int(row[-2:]) <= 50}
    found = defaultdict(list)
    for line in (wordnet / "index.noun").read_text(encoding="utf-8").splitlines():
        words = line.partition(" ")[0].split("_")
        if len(words) == 2 and known.issuperset(words):
            found[words[0]].append(words[1])
    return found


if __name__ == "__main__":
    rows = (f"{word}\t{' '.join(rest)}\n" for word, rest in compounds(Path(sys.argv[1])).items())
    table = gzip.compress("".join(rows).encode(), mtime=0)
    Path(__file__).with_name("compounds.tsv.gz").write_bytes(table)
