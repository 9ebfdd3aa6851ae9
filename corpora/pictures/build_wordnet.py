"""Build wordnet.tsv.gz from WordNet 3.0 (Debian's wordnet-base).

    python -m corpora.pictures.build_wordnet [FOLDER]

A row is: word, kind, its synonyms, its near broader words, its irregular plurals. A word has a row
for the thing that it mostly names, and one for the action if it is mostly a verb.
"""

import gzip
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# Lexicographer files: animal, artifact, body, food, object, person, plant, substance.
VISIBLE = {5, 6, 8, 13, 17, 18, 20, 27}
PERSON = 18
ANIMAL = 5
FOOD = 13
STEPS = 3
# Where the way up stops: from here on, words fit too much.
TOO_HIGH = {
    "artifact", "instrumentality", "organism", "whole", "object", "matter", "substance", "solid",
    "causal agent", "natural object", "covering", "creation", "commodity", "part", "material",
    "chordate", "thing", "article", "body part", "living thing",
}  # fmt: skip
# Everyday classes, which count however far up they are.
CLASSES = {
    "animal", "bird", "fish", "insect", "mammal", "reptile", "plant", "tree", "flower", "fruit",
    "vegetable", "food", "beverage", "person", "vehicle", "boat", "building", "furniture", "tool",
    "clothing", "musical instrument", "plaything", "machine", "weapon", "dog", "appliance",
}  # fmt: skip


class Synset(NamedTuple):
    file: int
    words: list[str]
    above: list[str]


class Senses:
    """One part of speech."""

    def __init__(self, folder: Path, part: str, uses: Counter[tuple[str, str, int]]) -> None:
        self.synsets: dict[str, Synset] = {}
        for row in rows(folder / f"data.{part}"):
            end = 4 + 2 * int(row[3], 16)
            links = range(end + 1, end + 1 + 4 * int(row[end]), 4)
            above = [row[at + 1] for at in links if row[at] == "@"]
            words = [word.replace("_", " ") for word in row[4:end:2]]
            self.synsets[row[0]] = Synset(int(row[1]), words, above)
        self.of: dict[str, dict[str, int]] = {
            row[0].replace("_", " "): {
                key: uses[row[0], part, rank] for rank, key in enumerate(row[-int(row[2]) :], 1)
            }
            for row in rows(folder / f"index.{part}")
        }

    def uses(self, word: str) -> int:
        return sum(self.of.get(word, {}).values())

    def visible(self, word: str) -> list[str]:
        """The word's senses that can be drawn, commonest first."""
        keys = [key for key in self.of[word] if word in self.synsets[key].words]
        keys = [key for key in keys if self.synsets[key].file in VISIBLE | {3}]
        animals = [key for key in keys if self.synsets[key].file == ANIMAL]
        # In a picture a "shrew" is the animal, not the person, and a "quail" is not its meat.
        first = self.synsets[keys[0]].file if keys else None
        if animals and (first == FOOD or (first == PERSON and self.of[word][keys[0]] < 3)):
            return animals
        # Nor is an "elm" its timber.
        timber = next(iter(self.of["wood"]))
        return sorted(keys, key=lambda key: timber in self.synsets[key].above)

    def names(self, key: str) -> list[str]:
        """The words that commonly mean this sense."""
        return [
            word
            for word in self.synsets[key].words
            if word in self.of and " " not in word and self._is_common(word, key)
        ]

    def _is_common(self, word: str, key: str) -> bool:
        uses = self.of[word]
        return next(iter(uses)) == key or uses[key] * 4 >= max(sum(uses.values()), 1)

    def head(self, word: str, key: str) -> list[str]:
        """A stingray is a ray, though "ray" mostly means something else."""
        above = (each for up in self.synsets[key].above for each in self.synsets[up].words)
        return [each for each in above if word.endswith(each) and " " not in each]

    def broader(self, key: str, step: int = 1) -> Iterator[str]:
        for above in self.synsets[key].above:
            head = self.synsets[above].words[0]
            if head in TOO_HIGH:
                continue
            if head == "wheeled vehicle":  # to WordNet it is also a container
                yield "vehicle"
                continue
            if head in CLASSES:
                yield head
            if step <= STEPS:
                yield from self.names(above)
            yield from self.broader(above, step + 1)


def rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))


def table(folder: Path) -> Iterator[str]:
    parts = {"1": "noun", "2": "verb"}
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, rank, count in rows(folder / "cntlist.rev"):
        word, _, rest = key.partition("%")
        uses[word, parts.get(rest[0], ""), int(rank)] += int(count)
    nouns, verbs = Senses(folder, "noun", uses), Senses(folder, "verb", uses)
    plurals = defaultdict(list)
    for plural, singular, *_ in rows(folder / "noun.exc"):
        plurals[singular].append(plural)

    def line(word: str, kind: str, *columns: list[str]) -> str:
        cells = (",".join(each for each in dict.fromkeys(cell) if each != word) for cell in columns)
        return "\t".join([word, kind, *cells])

    for word in nouns.of:
        if word.count(" ") < 2 and (keys := nouns.visible(word)):
            yield line(
                word,
                "thing",
                nouns.names(keys[0]),
                [*nouns.head(word, keys[0]), *nouns.broader(keys[0])],
                plurals[word],
            )
    for word, senses in verbs.of.items():
        if " " not in word and (word not in nouns.of or verbs.uses(word) > nouns.uses(word)):
            yield line(word, "action", verbs.names(next(iter(senses))), [], [])


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet")
    content = "\n".join(sorted(table(folder))).encode()
    Path(__file__).with_name("wordnet.tsv.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
