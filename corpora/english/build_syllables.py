"""Build syllables.tsv.gz from CMUdict, as CMU's pocketsphinx wheel holds it.

    pip install --no-deps --target FOLDER pocketsphinx==5.1.1
    python corpora/english/build_syllables.py FOLDER/pocketsphinx/model/en-us/cmudict-en-us.dict

A line has three columns: the accepted counts, the usual one first; the syllables, from 0, whose
vowel is short and so keeps the next consonant (sal-ad); and the words that have both.
"""

import gzip
import re
import sys
from collections import defaultdict
from pathlib import Path

# Fire, hour, owl and tile are clapped once or twice, and so is the middle of cam-(e)-ra.
_MAY_MERGE = re.compile(r"(?:AY|AW) ER|(?:AY|OY|AW|UW) AH L|(?<=[^AEIOU ]) ER (?=IY$|AH|IH)")
_MAY_PART = re.compile(r"(?:AY|AW) R\b(?! [AEIOU])|(?:AY|OY|AW) L(?: [DZ])?$")


def counts_of(word: str, pronunciations: list[str]) -> tuple[int, ...]:
    said = [sum(sound[0] in "AEIOU" for sound in sounds.split()) for sounds in pronunciations]
    # A short word's other entries may spell it out, or expand it as an abbreviation.
    counts = [count for count in said if abs(count - said[0]) <= 1]
    if word.endswith(("ally", "fully")):
        counts.sort(reverse=True)
    first = pronunciations[0]
    if re.search("AY ER|AW ER", first) and re.search("ire|our|yre", word):
        counts.insert(0, said[0] - 1)
    elif said[0] > 1 and _MAY_MERGE.search(first) and (said[0] > 2 or " ER " not in first):
        counts.append(said[0] - 1)
    if _MAY_PART.search(first):
        counts.append(said[0] + 1)
    return tuple(dict.fromkeys(count for count in counts if 0 < count <= len(word)))


def short_vowels(sounds: str) -> str:
    vowels = [sound for sound in sounds.split() if sound[0] in "AEIOU"]
    return " ".join(str(at) for at, vowel in enumerate(vowels[:-1]) if vowel in ("AE", "EH", "AA"))


def build(source: Path) -> None:
    entries = defaultdict(list)
    for line in source.read_text("utf-8").splitlines():
        entry, sounds = line.split(" ", 1)
        if re.fullmatch(r"[a-z]+(?:'[a-z]+)*", word := entry.partition("(")[0]):
            entries[word].append(sounds)
    groups = defaultdict(list)
    for word, pronunciations in sorted(entries.items()):
        if counts := counts_of(word, pronunciations):
            groups[f"{' '.join(map(str, counts))}\t{short_vowels(pronunciations[0])}"].append(word)
    text = "".join(f"{counts}\t{' '.join(words)}\n" for counts, words in sorted(groups.items()))
    target = Path(__file__).with_name("syllables.tsv.gz")
    target.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    build(Path(sys.argv[1]))
