"""The concepts that pictures are made of. corpora/pictures/lexicon/README.md has the format."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from corpora import ROOT
from judge.languages.data import DataError, key_faults, read_list, read_table

ConceptKind = Literal["thing", "quality", "action"]

_KINDS: dict[str, ConceptKind] = {"things": "thing", "qualities": "quality", "actions": "action"}
_ID = re.compile(r"[a-z]+(-[a-z]+)*")
_NAME = re.compile(r"[^\W\d_]+([-'_][^\W\d_]+)*")
_LINE = re.compile(r" *(?:>([^>+!~]*))?(?:\+([^>+!~]*))?(?:!([^>+!~]*))?(?:~([^>+!~]*))?")


@dataclass(frozen=True, slots=True)
class Concept:
    """One thing, colour or action. Its links are the ids of other concepts."""

    id: str
    kind: ConceptKind
    broader: tuple[str, ...]
    parts: tuple[str, ...]
    lacks: tuple[str, ...]  # parts of a broader concept that this one does not show
    actions: tuple[str, ...]
    likenesses: tuple[str, ...]  # what a small child may fairly call our drawing of it


class ConceptNames(NamedTuple):
    """What one language calls a concept."""

    words: tuple[str, ...]  # the usual one first
    phrases: tuple[str, ...]  # names such as "ice cream", which no player may say


@cache
def concepts() -> Mapping[str, Concept]:
    """Every concept, by id."""
    return read_lexicon(sorted((ROOT / "pictures" / "lexicon").glob("*.toml")))


@cache
def lineage(key: str) -> tuple[Concept, ...]:
    """A concept, then all that are broader."""
    concept = concepts()[key]
    above = {each.id: each for link in concept.broader for each in lineage(link)}
    return (concept, *above.values())


def easy_concepts() -> list[str]:
    """The ids of the concepts whose usual name a five-year-old knows."""
    return read_list("pictures", "lexicon/easy.txt")


def read_names(language: str) -> dict[str, ConceptNames]:
    """Read and check a language's names, by the concept's id."""
    lines = read_table(language, "names.toml")
    faults = key_faults(lines, concepts()) + [
        f"{key} should be words with spaces between them, not {line!r}"
        for key, line in lines.items()
        if not isinstance(line, str) or not all(map(_NAME.fullmatch, line.split()))
    ]
    if faults:
        raise DataError(language, "names.toml", faults)
    return {
        key: ConceptNames(
            tuple(name for name in line.split() if "_" not in name),
            tuple(name.replace("_", " ") for name in line.split() if "_" in name),
        )
        for key, line in lines.items()
    }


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


def _concept(key: str, kind: ConceptKind, line: object) -> Concept:
    fields = _LINE.fullmatch(line) if isinstance(line, str) else None
    if not _ID.fullmatch(key) or not fields:
        raise ValueError(f'{key} should read: an-id = "> broader + parts ! actions ~ likenesses"')
    broader, parts, *others = (tuple((field or "").split()) for field in fields.groups())
    shown = tuple(part for part in parts if not part.startswith("-"))
    lacks = tuple(part[1:] for part in parts if part.startswith("-"))
    return Concept(key, kind, broader, shown, lacks, *others)


def _merged(first: Concept, second: Concept) -> Concept:
    if first.kind != second.kind:
        raise ValueError(f"{first.id} is already the id of a {first.kind}; choose another.")
    links = zip(astuple(first)[2:], astuple(second)[2:], strict=True)
    return Concept(first.id, first.kind, *(tuple(dict.fromkeys(a + b)) for a, b in links))


def _check_links(found: Mapping[str, Concept]) -> None:
    loose = [
        f"{concept.id} -> {link}"
        for concept in found.values()
        for link in chain(
            concept.broader, concept.parts, concept.lacks, concept.actions, concept.likenesses
        )
        if link not in found
    ]
    if loose:
        raise ValueError(f"The lexicon links to concepts that it lacks: {', '.join(loose)}.")
    try:
        TopologicalSorter({key: concept.broader for key, concept in found.items()}).prepare()
    except CycleError as error:
        raise ValueError(f"Broader words go in a circle: {' > '.join(error.args[1])}.") from None
