"""A figure is the share of cases that came out right. A table holds the figures of like sets."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Outcome(NamedTuple):
    """Whether the judge got one case right, and the case with its answer for a reader."""

    right: bool
    case: str


@dataclass(frozen=True)
class Figure:
    """`target` is the lowest percentage that is good enough, if one has been set."""

    name: str
    target: float | None
    outcomes: list[Outcome]

    @property
    def misses(self) -> list[str]:
        return [case for right, case in self.outcomes if not right]

    @property
    def right(self) -> int:
        return len(self.outcomes) - len(self.misses)

    @property
    def holds(self) -> bool:
        """A figure with no cases shows nothing, so it does not hold."""
        return bool(self.outcomes) and 100 * self.right >= (self.target or 0) * len(self.outcomes)


@dataclass(frozen=True)
class Table:
    """Figures from sets in the repository. `tuned` says that the judge was fitted to them."""

    title: str
    measure: Callable[[], Iterable[Figure]]
    tuned: bool


@dataclass(frozen=True)
class PublicTable:
    """Figures from public sets. `measure` is given the subfolder that `folder` names."""

    title: str
    folder: str
    measure: Callable[[Path], Iterable[Figure]]
    tuned: bool


def markdown(figures: Iterable[Figure], *, tuned: bool) -> str:
    lines = ["| Figure | Cases | Percent | Target | Tuned on |", "|---|--:|--:|--:|---|"]
    for figure in figures:
        cases = len(figure.outcomes)
        percent = f"{100 * figure.right / cases:.1f}" if cases else "no cases"
        cells = (
            figure.name,
            f"{figure.right:,} of {cases:,}",
            percent if figure.holds else f"**{percent}**",
            "none" if figure.target is None else f"{figure.target:g}",
            "yes" if tuned else "no",
        )
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def replace_table(page: str, title: str, table: str) -> str:
    """The Markdown page with `table` in place of the one that stands right under `title`."""
    heading = f"### {title}\n\n"
    old = re.search(rf"^{re.escape(heading)}(?:\|.*\n)+", page, re.MULTILINE)
    if old is None:
        raise ValueError(f"the page has no table under the heading “### {title}”")
    return f"{page[: old.start()]}{heading}{table}\n{page[old.end() :]}"
