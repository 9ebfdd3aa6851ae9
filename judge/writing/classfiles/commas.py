"""Mending a typed CSV file, where a sentence with commas has no quotation marks round it."""

from collections.abc import Sequence
from dataclasses import replace

from judge.files import Row, Sheet
from judge.writing.classfiles.headings import NAME_KINDS, heading_kind, is_prose


def rejoin(sheet: Sheet, header: Row | None, separator: str) -> tuple[Sheet, list[int]]:
    """The sheet with split sentences whole again, and the lines where that was done."""
    if separator not in ",;":
        return sheet, []
    body = [row for row in sheet.rows if header is None or row.line > header.line]
    spaced = _is_spaced([header] if header else body[:200])
    width = len(header.cells) if header else None
    # An extra cell on most rows is a column with no heading. On a few, it is a sentence's end.
    ragged = width is not None and sum(len(row.cells) > width for row in body) <= len(body) / 2
    rows, lines = list(sheet.rows[: len(sheet.rows) - len(body)]), []
    kinds = dict(enumerate(map(heading_kind, header.cells))) if header else {}
    for row in body:
        cells: list[list[str]] = []
        surplus = len(row.cells) - width if width else 0
        for cell in row.cells:
            at = len(cells) - 1
            is_writing = bool(cells) and (kinds.get(at) == "text" or is_prose(cells[-1][0]))
            is_writing &= surplus > 0 or kinds.get(at + 1) not in NAME_KINDS
            is_writing |= width is None and at > 0 and cells[-1][0][:1].isupper()
            if is_writing and _goes_on(cells[-1][-1], cell, surplus > 0, spaced):
                joins = True
            else:
                joins = len(cells) == width and (width == 1 or (is_writing and ragged))
            if joins:
                cells[-1].append(cell)
                surplus -= 1
            else:
                cells.append([cell])
        if len(cells) < len(row.cells):
            lines.append(row.line)
            rows.append(replace(row, cells=tuple(map(separator.join, cells))))
        else:
            rows.append(row)
    return replace(sheet, rows=tuple(rows)), lines


def _is_spaced(rows: Sequence[Row]) -> bool:
    """Whether the file has a space after every separator, so that a space tells us nothing."""
    seconds = [row.cells[1] for row in rows if len(row.cells) > 1]
    return bool(seconds) and all(cell.startswith(" ") for cell in seconds)


def _goes_on(before: str, cell: str, surplus: bool, spaced: bool) -> bool:
    if not cell.startswith((" ", '" ', "” ")) or before.rstrip().endswith((".", "!", "?")):
        return False
    if surplus or not spaced:
        return surplus or any(map(str.isalpha, cell))
    return is_prose(cell) and cell.strip()[:1].islower()
