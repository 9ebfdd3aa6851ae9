"""Build kinds.tsv.gz, which tells nouns that belong in one list, from WordNet (`wordnet-base`).

    python -m corpora.english.build_kinds /usr/share/wordnet

A row is a noun of spellings.tsv.gz, and the kinds of its commonest senses. A name has a capital.
"""

import gzip
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from corpora import ROOT

# Each kind is whatever falls under these senses, written as a noun and its sense number.
KINDS = {
    "food": "food.1 food.2 foodstuff.2 edible_fruit.1 cereal.1 nut.1 crop.2",
    "dish": "dish.2 baked_goods.1 dessert.1 sweet.3 pasta.2 spread.5 condiment.1 sausage.1",
    "flavour": "flavorer.1 citrus.1 coconut.1",
    "meat": "meat.1",
    "cut": "cut_of_meat.1 mince.1",
    "drink": "beverage.1",
    "meal": "meal.1",
    "plant": "plant.2 plant_part.1",
    "animal": "animal.1",
    "person": "person.1",
    "body": "body_part.1 body_covering.1",
    "clothing": "clothing.1 footwear.2 jewelry.1",
    "tool": "implement.1 weapon.1 armor.1 tableware.1 measuring_stick.1 eraser.1",
    "vehicle": "vehicle.1 public_transport.1",
    "instrument": "musical_instrument.1",
    "furniture": "furniture.1",
    "room": "room.1",
    "building": "building.1 housing.1 mercantile_establishment.1",
    "material": "material.1 building_material.1 fabric.1 metallic_element.1 fuel.1 alloy.1",
    "nature": "atmospheric_phenomenon.1 body_of_water.1 geological_formation.1 sun.1 moon.1"
    " air.1 water.1 fire.3 ice.1 thunder.1 sunlight.1",
    "sport": "sport.1 game.1",
    "subject": "discipline.1 music.1 art.1 language.1 religion.1",
    "quality": "feeling.1 trait.1",
    "illness": "ill_health.1 symptom.1",
    "time": "season.2 time_unit.1",
    "shape": "plane_figure.1",
    "place": "location.1 land.4",
}
# WordNet's files of acts, attributes, knowledge, messages, feelings, processes and states.
IDEA_FILES = ("04", "07", "09", "10", "12", "22", "26")
QUALITY_FILE = "07"
COMMONEST = 3


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def kinds(wordnet: Path) -> Iterator[tuple[str, set[str]]]:
    spellings = gzip.decompress((ROOT / "english" / "spellings.tsv.gz").read_bytes()).decode()
    known = {row.split("\t")[0].lower() for row in spellings.splitlines() if int(row[-2:]) <= 50}
    data = {row[0]: row for row in rows(wordnet / "data.noun")}
    senses = {row[0]: row[-int(row[2]) :] for row in rows(wordnet / "index.noun")}
    tops = [
        (senses[noun][int(number) - 1], kind)
        for kind, names in KINDS.items()
        for noun, number in (name.split(".") for name in names.split())
    ]

    @cache
    def kinds_of(sense: str) -> frozenset[str]:
        row = data[sense]
        above = (kinds_of(row[at + 1]) for at, mark in enumerate(row) if mark in ("@", "@i"))
        return frozenset(kind for top, kind in tops if top == sense).union(*above)

    for noun in sorted(known.intersection(senses)):
        common = [sense for sense in senses[noun] if noun in data[sense][4:]]
        found = {kind for sense in common[:COMMONEST] for kind in kinds_of(sense)} - {"place"}
        if common:
            # Nearly any noun is a name for some sort of person: "a chicken", "a star".
            found -= {"person"} - kinds_of(common[0])
            found |= {"quality"} if data[common[0]][1] == QUALITY_FILE else set()
            found |= {"idea"} if data[common[0]][1] in IDEA_FILES else set()
        yield noun, found
        first = senses[noun][0]
        if first not in common:
            yield noun.title(), set(kinds_of(first) & {"place", "subject"})


if __name__ == "__main__":
    found = kinds(Path(sys.argv[1]))
    table = "".join(f"{noun}\t{' '.join(sorted(kinds))}\n" for noun, kinds in found if kinds)
    Path(__file__).with_name("kinds.tsv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))
