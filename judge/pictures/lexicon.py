"""The concepts that pictures are made of. corpora/pictures/lexicon/README.md has the format."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from types import MappingProxyType
from typing import Literal

from corpora import ROOT
from judge.languages import LANGUAGES

Kind = Literal["thing", "quality", "action"]

_KINDS: dict[str, Kind] = {"things": "thing", "qualities": "quality", "actions": "action"}
_ID = re.compile(r"[a-z]+(-[a-z]+)*")
_NAME = re.compile(r"[^\W\d_]+([-'_][^\W\d_]+)*")
_LINE = re.compile(r"([^>+!]*)(?:>([^>+!]*))?(?:\+([^>+!]*))?(?:!([^>+!]*))?")


@dataclass(frozen=True, slots=True)
class Concept:
    """One thing, colour or action. Its links are the ids of other concepts."""

    id: str
    kind: Kind
    names: Mapping[str, tuple[str, ...]]  # by language: single words, the usual one first
    phrases: Mapping[str, tuple[str, ...]]  # names such as "ice cream", which no player may say
    broader: tuple[str, ...]
    parts: tuple[str, ...]
    lacks: tuple[str, ...]  # parts of a broader concept that this one does not show
    actions: tuple[str, ...]


@cache
def concepts() -> Mapping[str, Concept]:
    """Every concept, by id."""
    return read_lexicon(sorted((ROOT / "pictures" / "lexicon").glob("*.toml")))


def read_lexicon(paths: Iterable[Path]) -> Mapping[str, Concept]:
    """Read and check lexicon files. Entries with one id are merged."""
    found: dict[str, Concept] = {}
    for path in paths:
        try:
            for concept in _read(path):
                earlier = found.get(concept.id)
                found[concept.id] = _merged(earlier, concept) if earlier else concept
        except ValueError as error:
            raise ValueError(f"{path.name}: {error}") from None
    _check_links(found)
    return MappingProxyType(found)


def _read(path: Path) -> Iterable[Concept]:
    for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
        if table not in _KINDS or not isinstance(entries, dict):
            raise ValueError(f"{table} should be inside one of the tables {', '.join(_KINDS)}.")
        for key, line in entries.items():
            yield _concept(key, _KINDS[table], line)


def _concept(key: str, kind: Kind, line: object) -> Concept:
    fields = _LINE.fullmatch(line) if isinstance(line, str) else None
    if not _ID.fullmatch(key) or not fields or fields[1].count("|") != len(LANGUAGES) - 1:
        raise ValueError(f'{key} should read: an-id = "en | de | fr | nl > broader + parts ! acts"')
    names: dict[str, tuple[str, ...]] = {}
    phrases: dict[str, tuple[str, ...]] = {}
    for language, column in zip(LANGUAGES, fields[1].split("|"), strict=True):
        written = column.split()
        for name in written:
            if not _NAME.fullmatch(name):
                raise ValueError(f"{key} has the name {name!r}, which is not a word.")
        names[language] = tuple(name for name in written if "_" not in name)
        phrases[language] = tuple(name.replace("_", " ") for name in written if "_" in name)
    broader, parts, actions = (tuple((field or "").split()) for field in fields.groups()[1:])
    shown = tuple(part for part in parts if not part.startswith("-"))
    lacks = tuple(part[1:] for part in parts if part.startswith("-"))
    return Concept(key, kind, names, phrases, broader, shown, lacks, actions)


def _merged(first: Concept, second: Concept) -> Concept:
    if first.kind != second.kind:
        raise ValueError(f"{first.id} is already the id of a {first.kind}; choose another.")
    return replace(
        first,
        names={code: _both(first.names[code], second.names[code]) for code in LANGUAGES},
        phrases={code: _both(first.phrases[code], second.phrases[code]) for code in LANGUAGES},
        broader=_both(first.broader, second.broader),
        parts=_both(first.parts, second.parts),
        lacks=_both(first.lacks, second.lacks),
        actions=_both(first.actions, second.actions),
    )


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _check_links(found: Mapping[str, Concept]) -> None:
    loose = [
        f"{concept.id} -> {link}"
        for concept in found.values()
        for link in concept.broader + concept.parts + concept.lacks + concept.actions
        if link not in found
    ]
    if loose:
        raise ValueError(f"The lexicon links to concepts that it lacks: {', '.join(loose)}.")
    try:
        TopologicalSorter({key: concept.broader for key, concept in found.items()}).prepare()
    except CycleError as error:
        raise ValueError(f"Broader words go in a circle: {' > '.join(error.args[1])}.") from None
