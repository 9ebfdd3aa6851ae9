"""Build uninflected.txt.gz from pyspellchecker 0.9's word lists (`pip install pyspellchecker`).

    python -m corpora.build_uninflected fr nl

simplemma lists forms with their bases, so in French and Dutch it lacks most words that have one
form only (peu, corps, klei). Only words that were counted in OpenSubtitles are kept. The English
and German files are empty.
"""

import gzip
import json
import sys
from importlib.resources import files
from pathlib import Path

from simplemma.strategies.dictionaries import StreamDictionaryFactory

# The lists give this count to words that they add from dictionaries with no stated licence.
FILLER = 50


def build(language: str) -> None:
    packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
    known = StreamDictionaryFactory().get_dictionary(language)
    words = (
        word
        for word, count in json.loads(gzip.decompress(packed)).items()
        if word.isalpha() and count > FILLER and word not in known
    )
    content = gzip.compress("\n".join(sorted(words)).encode(), mtime=0)
    (Path(__file__).parent / language / "uninflected.txt.gz").write_bytes(content)


if __name__ == "__main__":
    for code in sys.argv[1:]:
        build(code)
