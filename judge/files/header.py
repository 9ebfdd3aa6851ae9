"""Finding the row that names the columns, under any title."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from judge.files.blocks import Row, Sheet

ROWS_SEARCHED = 30


@dataclass(frozen=True, slots=True)
class Header:
    """A header row, and the rows below it.

    `columns` gives the place of each wanted column that is there. `repeated` names those that are
    there more than once, of which `columns` has the first.
    """

    row: Row
    columns: dict[str, int]
    repeated: tuple[str, ...]
    rows: tuple[Row, ...]


def heading_key(cell: str) -> str:
    """A heading without its case and punctuation: "Needs_Object?" gives "needs object"."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).casefold()))


def find_header(
    sheet: Sheet, wanted: Collection[str] | Mapping[str, Collection[str]]
) -> Header | None:
    """The first of the top rows that names the most wanted columns, or None if none names one.

    `wanted` is the columns' names, or maps each to its other names. A column's own name wins
    over its other names.
    """
    own = {heading_key(name): name for name in wanted}
    others = wanted.items() if isinstance(wanted, Mapping) else ()
    other = {heading_key(alias): name for name, aliases in others for alias in aliases}
    best: dict[str, list[int]] = {}
    place = 0
    for index, row in enumerate(sheet.rows[:ROWS_SEARCHED]):
        keys = [heading_key(cell[:200]) for cell in row.cells]
        found = _places(keys, other) | _places(keys, own)
        if len(found) > len(best):
            best, place = found, index
    if not best:
        return None
    return Header(
        row=sheet.rows[place],
        columns={name: columns[0] for name, columns in best.items()},
        repeated=tuple(name for name, columns in best.items() if len(columns) > 1),
        rows=sheet.rows[place + 1 :],
    )


def _places(keys: list[str], names: dict[str, str]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for column, key in enumerate(keys):
        if key in names:
            places.setdefault(names[key], []).append(column)
    return places
