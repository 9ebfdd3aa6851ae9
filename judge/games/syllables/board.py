"""The board, a graph. Saved games name its spaces, so its ids and links may never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, get_args

from pydantic import TypeAdapter

from corpora import ROOT

Area = Literal["woods", "city", "beach", "museum"]
Path = tuple[str, ...]

AREAS: tuple[Area, ...] = get_args(Area)
HEADQUARTERS = "headquarters"


@dataclass(frozen=True)
class BoardArea:
    """`x` and `y` are the middle of the room that the area's loop leaves for art."""

    id: Area
    x: int
    y: int


@dataclass(frozen=True)
class Space:
    id: str
    kind: Literal["headquarters", "path", "clue"]
    area: Area | None
    x: int
    y: int


@dataclass(frozen=True)
class Board:
    """Each link joins two spaces, both ways. `y` grows downwards."""

    width: int
    height: int
    areas: tuple[BoardArea, ...]
    spaces: tuple[Space, ...]
    links: tuple[tuple[str, str], ...]


BOARD = TypeAdapter(Board).validate_json((ROOT / "games" / "board.json").read_bytes())
SPACES = {space.id: space for space in BOARD.spaces}
CLUES = {space.area: space.id for space in BOARD.spaces if space.kind == "clue" and space.area}
NEIGHBOURS = {
    space: [a if b == space else b for a, b in BOARD.links if space in (a, b)] for space in SPACES
}


@lru_cache(maxsize=512)
def reachable(start: str, steps: int) -> Mapping[str, Path]:
    """Where exactly `steps` steps can end without turning back, each with one way there."""
    # All that matters about a walk is its last step, which it may not retrace.
    walks: dict[tuple[str | None, str], Path] = {(None, start): ()}
    for _ in range(steps):
        walks = {
            (here, there): (*path, there)
            for (behind, here), path in walks.items()
            for there in NEIGHBOURS[here]
            if there != behind
        }
    return {end: path for (_, end), path in walks.items()}


@cache
def distances(goal: str) -> Mapping[str, int]:
    """The fewest steps to `goal` from every space."""
    found = {goal: 0}
    queue = [goal]
    for here in queue:
        for there in NEIGHBOURS[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found
