"""Build homophones.tsv.gz from CMUdict, as CMU's pocketsphinx wheel holds it.

    pip install --no-deps --target FOLDER pocketsphinx==5.1.1
    python corpora/english/build_homophones.py FOLDER/pocketsphinx/model/en-us/cmudict-en-us.dict

A line has a word, and then the everyday words that can be said in just the same way.
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from judge.english.spelling import is_common, is_lower_case_word


def build(source: Path) -> None:
    spellings = defaultdict(set)
    for line in source.read_text("utf-8").splitlines():
        entry, sounds = line.split(" ", 1)
        word = entry.partition("(")[0]
        # An abbreviation such as "tv" is also listed with the sounds of its whole word.
        if len(word) > 1 and set(word) & set("aeiouy") and is_lower_case_word(word):
            spellings[sounds].add(word)
    alike: dict[str, set[str]] = defaultdict(set)
    for words in spellings.values():
        for word in words:
            alike[word].update(filter(is_common, words - {word}))
    rows = (f"{word}\t{' '.join(sorted(others))}\n" for word, others in alike.items() if others)
    target = Path(__file__).with_name("homophones.tsv.gz")
    target.write_bytes(gzip.compress("".join(sorted(rows)).encode(), mtime=0))


if __name__ == "__main__":
    build(Path(sys.argv[1]))
