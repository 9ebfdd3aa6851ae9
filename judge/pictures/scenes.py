"""The picture cards as data. Both the art and the vocabulary come from these."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from types import MappingProxyType
from typing import Any

from judge.errors import InputError
from judge.pictures.props import FOLDER, Part, Stock, stock

AREAS = ("woods", "city", "beach", "museum")
WIDTH, HEIGHT = 400, 300
_FLAGS = frozenset({"flip", "air", "edge", "behind"})
# What a child calls two people who are on one card.
_RELATIVES = {
    ("man", "boy"): "father son family",
    ("man", "girl"): "father daughter family",
    ("woman", "boy"): "mother son family",
    ("woman", "girl"): "mother daughter family",
    ("grandfather", "boy"): "father grandson family",
    ("grandfather", "girl"): "father granddaughter family",
    ("grandmother", "boy"): "mother grandson family",
    ("grandmother", "girl"): "mother granddaughter family",
    ("boy", "boy"): "brother friend",
    ("boy", "girl"): "brother friend",
    ("girl", "boy"): "sister friend",
    ("girl", "girl"): "sister friend",
    ("man", "woman"): "father mother friend",
}
# The palette's colours that a child would call light or dark.
_SHADES = {
    "sky": "light-blue", "lightblue": "light-blue", "navy": "dark-blue", "green": "light-green",
    "darkgreen": "dark-green", "brown": "light-brown", "darkbrown": "dark-brown",
    "lightgrey": "light-grey", "darkgrey": "dark-grey",
}  # fmt: skip


@dataclass(frozen=True)
class Figure:
    """A person's build, and each of their parts with its colour."""

    child: bool
    parts: tuple[tuple[Part, str], ...]


@dataclass(frozen=True)
class Thing:
    """One line of a scene. `x` is its middle, `y` its visible bottom, `size` its longer side."""

    name: str
    art: str | Figure
    shows: tuple[str, ...]
    x: float = 0
    y: float = 0
    size: float = 0
    turn: float = 0
    recolour: tuple[tuple[str, str], ...] = ()
    flags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Scene:
    """A card. `concepts` holds the id of all that is drawn, colours included.

    `details` are what else a player may name. Descriptions and hints leave them out.
    """

    id: str
    area: str
    concepts: frozenset[str]
    setting: tuple[str, ...]
    colours: tuple[str, ...]
    layers: tuple[Thing, ...]
    things: tuple[Thing, ...]
    ground: int
    details: frozenset[str]


@cache
def all_scenes() -> Mapping[str, Scene]:
    """Every card, by its id."""
    return MappingProxyType({scene.id: scene for area in AREAS for scene in read_area(area)})


def find_scene(picture: str) -> Scene:
    if picture not in all_scenes():
        message = f"There is no picture {picture[:40]!r}. Ids look like 'city-workshop'."
        raise InputError(message, "picture")
    return all_scenes()[picture]


def measured(area: str) -> dict[str, Any]:
    """What was measured on the rendered art: each prop's `bounds` and each card's `colours`."""
    return dict(json.loads((FOLDER / "measured" / f"{area}.json").read_bytes()))


def read_area(area: str) -> list[Scene]:
    cards = tomllib.loads((FOLDER / "scenes" / f"{area}.toml").read_text(encoding="utf-8"))
    colours = measured(area)["colours"]
    return [_scene(name, area, card, tuple(colours.get(name, ()))) for name, card in cards.items()]


def _scene(name: str, area: str, card: Mapping[str, str], colours: tuple[str, ...]) -> Scene:
    props = stock(area)
    layers, things, grounds = [], [], [HEIGHT]
    line = ""
    try:
        for line in card["background"].split(","):
            layer_name, *options = line.split()
            layer = props.layers[layer_name]
            layers.append(_with_options(Thing(layer_name, layer.art, layer.shows), options))
            grounds.append(HEIGHT if layer.ground is None else layer.ground)
        for line in card["things"].strip().splitlines():
            things.append(_thing(line, props))
    except KeyError as error:
        raise ValueError(f"{name}: {line.strip()!r}: {error} is unknown or missing") from None
    except ValueError as error:
        raise ValueError(f"{name}: {line.strip()!r}: {error}") from None
    setting = tuple(card.get("setting", "").split())
    drawn = [concept for thing in layers + things for concept in thing.shows]
    concepts = frozenset([*setting, *drawn, *colours])
    shades = _shades(layers + things, colours)
    details = frozenset([*card.get("details", "").split(), *_about_people(things), *shades])
    return Scene(
        name, area, concepts, setting, colours, tuple(layers), tuple(things), min(grounds), details
    )


def _shades(things: list[Thing], colours: tuple[str, ...]) -> Iterator[str]:
    """The light and dark shades in which the card's plainly visible colours are painted."""
    for thing in things:
        if isinstance(thing.art, Figure):
            paints = [colour for _, colour in thing.art.parts]
        else:
            paints = re.findall("[a-z]+", thing.art)
        changes = dict(thing.recolour)
        for paint in paints:
            shade = _SHADES.get(changes.get(paint, paint), "")
            if shade.partition("-")[2] in colours:
                yield shade


def _about_people(things: list[Thing]) -> Iterator[str]:
    """The details of each person, and the family that a child would take them for."""
    people = []
    for thing in things:
        if isinstance(thing.art, Figure):
            people.append(thing.shows[0])
            yield from (detail for part, _ in thing.art.parts for detail in part.details)
    for pair in permutations(people, 2):
        yield from _RELATIVES.get(pair, "").split()


def _thing(line: str, props: Stock) -> Thing:
    name, x, y, size, *options = line.split()
    if name in props.people:
        thing, options = _dressed(name, options, props)
    elif name.isascii():
        thing = Thing(name, props.props[name].art, props.props[name].shows)
    else:
        thing = Thing(name, name, ())
    return _with_options(replace(thing, x=float(x), y=float(y), size=float(size)), options)


def _dressed(name: str, options: list[str], props: Stock) -> tuple[Thing, list[str]]:
    """A person in the parts that the options name, and the options that are left."""
    person = props.people[name]
    slots, rest = {}, []
    for option in (*person.wears, *options):
        part_name, _, colour = option.partition("=")
        if part := props.parts.get(part_name):
            slots[part.slot] = (part, colour or part.colour)
        else:
            rest.append(option)
    shows = person.shows + tuple(concept for part, _ in slots.values() for concept in part.shows)
    return Thing(name, Figure(person.child, tuple(slots.values())), shows), rest


def _with_options(thing: Thing, options: list[str]) -> Thing:
    for option in options:
        old, arrow, new = option.partition(">")
        if option in _FLAGS:
            thing = replace(thing, flags=thing.flags | {option})
        elif arrow:
            thing = replace(thing, recolour=(*thing.recolour, (old, new)))
        elif option.startswith("turn="):
            thing = replace(thing, turn=float(option.removeprefix("turn=")))
        elif option.startswith("+"):
            thing = replace(thing, shows=(*thing.shows, option[1:]))
        elif option.startswith("-") and option[1:] in thing.shows:
            thing = replace(thing, shows=tuple(c for c in thing.shows if c != option[1:]))
        else:
            raise ValueError(f"{option!r} is not an option here")
    return thing
