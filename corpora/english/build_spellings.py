"""Build spellings.tsv.gz from SCOWL (Debian's `scowl` package).

    python -m corpora.english.build_spellings /usr/share/dict/scowl

A row is a word or a name, British or American, and the smallest SCOWL size that holds it: 10 for
the commonest words, up to 70 for rare ones.
"""

import gzip
import sys
from pathlib import Path

_DIALECTS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
_LARGEST = {"words": 70, "contractions": 60, "upper": 60, "proper-names": 60}


def sizes(folder: Path) -> dict[str, int]:
    found: dict[str, int] = {}
    for path in folder.iterdir():
        dialect, _, kind = path.stem.partition("-")
        size = int(path.suffix[1:])
        if dialect in _DIALECTS and size <= _LARGEST.get(kind, 0):
            for word in path.read_text(encoding="utf-8").split():
                if kind == "contractions" or not word.endswith("'s"):
                    found[word] = min(size, found.get(word, size))
    return found


if __name__ == "__main__":
    rows = "".join(f"{word}\t{size}\n" for word, size in sorted(sizes(Path(sys.argv[1])).items()))
    Path(__file__).with_name("spellings.tsv.gz").write_bytes(gzip.compress(rows.encode(), mtime=0))
