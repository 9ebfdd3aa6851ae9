"""Rebuild forms.tsv.gz, conjugations.tsv.gz and things.tsv.gz.

    pip install lemminflect && apt-get install wordnet-base
    python corpora/english/build_forms.py /usr/share/wordnet

The forms are LemmInflect's. WordNet adds more nouns, how often each lemma is used in each word
class, and which nouns name something that can be touched.
"""

import gzip
import re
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


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]


def find_things(wordnet: Path) -> dict[str, str]:
    """Common nouns whose commonest sense is a thing, each with its sort."""
    senses = {row[0]: row for row in rows(wordnet / "data.noun") if row[1] in THING_FILES}
    first = ((row[0], senses.get(row[-int(row[2])])) for row in rows(wordnet / "index.noun"))
    return {
        noun: THING_FILES[sense[1]]
        for noun, sense in first
        if sense and noun.isalpha() and noun in sense[4 : 4 + 2 * int(sense[3], 16)]
    }


def missing_nouns(
    wordnet: Path, nouns: Iterable[str], forms: dict[str, list[str]]
) -> list[tuple[str, str]]:
    """Nouns that LemmInflect lacks ("log", "narwhal"), each with its plural."""
    irregular = {row[1]: row[0] for row in rows(wordnet / "noun.exc")}
    return [
        (
            noun,
            irregular.get(noun)
            or re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh)$", r"\1e", noun)) + "s",
        )
        for noun in nouns
        if len(noun) > 2 and all(entry.split()[0] in ("VB", "JJ") for entry in forms.get(noun, ()))
    ]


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
    source = Path(str(distribution("lemminflect").locate_file("lemminflect/resources")))
    mends = (source / "infl_overrides.csv").read_text(encoding="utf-8").split()
    forms: dict[str, list[str]] = defaultdict(list)
    conjugations = []
    for line in gzip.decompress((source / "infl_lu.csv.gz").read_bytes()).decode().splitlines():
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
            if f"{lemma},VBN,{lemma}" in mends:  # "has run"
                spellings[2] = [lemma]
            if spellings[2] == [""]:
                spellings[2] = spellings[1]
            conjugations.append("\t".join(choices[0] for choices in spellings))
        for tag, choices in zip(TAGS[word_class], spellings, strict=False):
            for spelling in filter(None, choices):
                forms[spelling].append(f"{tag} {lemma} {uses[lemma, word_class]}")
    # A "have" is a rich person, but no child would play it as one.
    things = {
        noun: sort
        for noun, sort in find_things(wordnet).items()
        if sort == "animal" or uses[noun, "verb"] < 20 * (uses[noun, "noun"] + 1)
    }
    used = {
        lemma
        for lemma, word_class in uses
        if word_class == "noun"
        and lemma in forms
        and uses[lemma, "verb"] < 20 * uses[lemma, "noun"]
    }
    for noun, plural in missing_nouns(wordnet, sorted({*things, *used}), forms):
        forms[noun].append(f"NN {noun} {uses[noun, 'noun']}")
        forms[plural].append(f"NNS {noun} {uses[noun, 'noun']}")
    write("forms.tsv.gz", (f"{word}\t{';'.join(entries)}" for word, entries in forms.items()))
    write("conjugations.tsv.gz", conjugations)
    write("things.tsv.gz", (f"{noun}\t{sort}" for noun, sort in things.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
