"""Rebuild forms.tsv.gz, conjugations.tsv.gz and things.tsv.gz.

    pip install lemminflect && apt-get install wordnet-base
    python corpora/english/build_forms.py /usr/share/wordnet

The forms are LemmInflect's. WordNet adds how often each lemma is used in each word class,
and which nouns name something that can be touched.
"""

import gzip
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(__file__).parent
TAGS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBD", "VBN", "VBG", "VBZ"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB", "RBR", "RBS"),
}
WORDNET_CLASSES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
THING_FILES = {
    "05": "animal",
    "06": "artifact",
    "08": "body",
    "13": "food",
    "14": "group",
    "17": "object",
    "18": "person",
    "20": "plant",
}


def find_things(wordnet: Path) -> dict[str, str]:
    """Nouns whose commonest sense is a thing, each with its sort."""

    def rows(name: str) -> list[list[str]]:
        lines = (wordnet / name).read_text(encoding="utf-8").splitlines()
        return [line.split() for line in lines if not line.startswith(" ")]

    things = {row[0]: THING_FILES[row[1]] for row in rows("data.noun") if row[1] in THING_FILES}
    senses = ((row[0], row[-int(row[2])]) for row in rows("index.noun"))
    return {noun: things[sense] for noun, sense in senses if sense in things}


def count_uses(wordnet: Path) -> Counter[tuple[str, str]]:
    uses: Counter[tuple[str, str]] = Counter()
    for line in (wordnet / "cntlist.rev").read_text(encoding="utf-8").splitlines():
        key, _, count = line.split()
        lemma, sense = key.split("%")
        uses[lemma, WORDNET_CLASSES[sense[0]]] += int(count)
    return uses


def write(name: str, rows: Iterable[str]) -> None:
    (HERE / name).write_bytes(gzip.compress("\n".join(sorted(rows)).encode(), mtime=0))


def main(wordnet: Path) -> None:
    uses = count_uses(wordnet)
    source = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    forms = defaultdict(list)
    conjugations = []
    for line in gzip.decompress(source.read_bytes()).decode().splitlines():
        lemma, word_class, *columns = line.split(",")
        if word_class not in TAGS or not lemma.islower():
            continue
        spellings = [[lemma], *(column.split("/") for column in columns)]
        if word_class == "noun" and len(spellings[1]) > 1:
            # The source lists "dog" as a second plural of "dog", for its use as a mass noun.
            spellings[1] = [plural for plural in spellings[1] if plural != lemma]
        if word_class == "verb":
            if spellings[1] == [""]:
                continue
            if spellings[2] == [""]:
                spellings[2] = spellings[1]
            conjugations.append("\t".join(choices[0] for choices in spellings))
        for tag, choices in zip(TAGS[word_class], spellings, strict=False):
            for spelling in filter(None, choices):
                forms[spelling].append(f"{tag} {lemma} {uses[lemma, word_class]}")
    write("forms.tsv.gz", (f"{word}\t{';'.join(entries)}" for word, entries in forms.items()))
    write("conjugations.tsv.gz", conjugations)
    things = find_things(wordnet)
    write("things.tsv.gz", (f"{noun}\t{sort}" for noun, sort in things.items() if noun in forms))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
