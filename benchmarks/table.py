"""The table of speed and memory in docs/figures.md, which has a group of rows for each job."""

import re
from collections.abc import Mapping, Sequence

from benchmarks.harness import Figure
from benchmarks.jobs import JOBS, title
from evaluation.tables import replace_table

_TITLE = "The benchmarks"
_HEAD = "| Figure | Measured | Target | Detail |\n|---|--:|---|---|\n"


def with_figures(page: str, figures: Mapping[str, Sequence[Figure]]) -> str:
    """The page with these jobs' rows written anew. The other jobs keep theirs."""
    groups = []
    for job in JOBS:
        label = f"| **`{job}`: "
        if job in figures:
            groups += [f"{label}{title(job)}** | | | |\n", *map(_row, figures[job])]
        else:
            groups += re.findall(
                rf"^{re.escape(label)}.*\n(?:\| (?!\*\*).*\n)*", page, re.MULTILINE
            )
    return replace_table(page, _TITLE, (_HEAD + "".join(groups)).rstrip())


def _row(figure: Figure) -> str:
    value = figure.shown if figure.holds else f"**{figure.shown}**"
    return f"| {figure.name} | {value} | {figure.target} | {figure.note} |\n"
