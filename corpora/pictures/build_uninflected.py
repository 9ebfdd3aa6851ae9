"""Build uninflected.tsv.gz from pyspellchecker 0.9's word lists (`pip install pyspellchecker`).

    python -m corpora.pictures.build_uninflected

simplemma lists forms with their bases, so in French and Dutch it lacks most words that have one
form only (peu, corps, klei). A row is a language, then such words.
"""

import gzip
import json
from importlib.resources import files
from pathlib import Path

from simplemma.strategies.dictionaries import StreamDictionaryFactory

UNCOUNTED = 50  # the count that the lists give to a word too rare to have its own
SHORT = 7  # a rare word matters only if it is short enough to look like a slip


def row(language: str) -> str:
    packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
    known = StreamDictionaryFactory().get_dictionary(language)
    words = (
        word
        for word, count in json.loads(gzip.decompress(packed)).items()
        if word.isalpha() and (count > UNCOUNTED or len(word) <= SHORT) and word not in known
    )
    return "\t".join([language, *sorted(words)])


def main() -> None:
    content = "\n".join(map(row, ("fr", "nl"))).encode()
    Path(__file__).with_name("uninflected.tsv.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
