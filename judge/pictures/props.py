"""The stock that scenes are built from. docs/pictures.md gives the format."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from corpora import ROOT

FOLDER = ROOT / "pictures"


@dataclass(frozen=True)
class Prop:
    """An emoji, a shape of our own, or a layer of background, and the concepts that it shows."""

    shows: tuple[str, ...]
    art: str
    ground: int | None = None  # a layer's ground reaches up to here


@dataclass(frozen=True)
class Part:
    """A piece of a person. It takes the place of any other in its slot."""

    slot: str
    shows: tuple[str, ...]
    details: tuple[str, ...]  # what it also shows, which a description leaves out
    art: str
    colour: str
    paints: tuple[str, ...]  # the stretches of the body that take its colour
    drop: int  # how far it lowers the body


@dataclass(frozen=True)
class Character:
    shows: tuple[str, ...]
    wears: tuple[str, ...]
    child: bool


@dataclass(frozen=True)
class Stock:
    props: Mapping[str, Prop]
    layers: Mapping[str, Prop]
    people: Mapping[str, Character]
    parts: Mapping[str, Part]


@cache
def stock(area: str) -> Stock:
    """The common stock, and over it the area's own."""
    tables: dict[str, dict[str, Any]] = {"props": {}, "layers": {}, "people": {}, "parts": {}}
    for name in ("common", "layers", "people", area):
        text = (FOLDER / "props" / f"{name}.toml").read_text(encoding="utf-8")
        for table, entries in tomllib.loads(text).items():
            tables[table].update(entries)
    return Stock(
        props={name: _prop(name, entry) for name, entry in tables["props"].items()},
        layers={name: _prop(name, entry) for name, entry in tables["layers"].items()},
        people={name: _character(entry) for name, entry in tables["people"].items()},
        parts={name: _part(entry) for name, entry in tables["parts"].items()},
    )


def _prop(name: str, entry: str) -> Prop:
    head, bar, art = entry.rpartition("|")
    words = head.split() if bar else [name]
    ground = next((int(word) for word in words if word.isdigit()), None)
    return Prop(tuple(word for word in words if not word.isdigit()), art.strip(), ground)


def _character(entry: Mapping[str, Any]) -> Character:
    shows, wears = entry["shows"].split(), entry["wears"].split()
    return Character(tuple(shows), tuple(wears), entry.get("child", False))


def _part(entry: Mapping[str, Any]) -> Part:
    return Part(
        slot=entry["slot"],
        shows=tuple(entry.get("shows", "").split()),
        details=tuple(entry.get("details", "").split()),
        art=entry.get("art", ""),
        colour=entry.get("colour", "black"),
        paints=tuple(entry.get("paints", "").split()),
        drop=entry.get("drop", 0),
    )
