"""Finding the one or two rows that head a table's columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.files import ROWS_SEARCHED, Row, heading_key
from judge.writing.classfiles.fields import is_instruction, label_kind, read_fields
from judge.writing.classfiles.headings import NAME_KINDS, heading_kind, is_prose
from judge.writing.classfiles.names import Likeness, likeness
from judge.writing.titles import is_date, is_finished

_SAMPLE = 200


@dataclass(frozen=True)
class Header:
    """`row` has a heading for each column, and `cells` the rows as they were written.

    `grouped` has the columns that share a heading above their own.
    """

    row: Row
    last_line: int
    cells: tuple[tuple[str, ...], ...]
    grouped: frozenset[int] = frozenset()


def find_header(rows: Sequence[Row], names: Sequence[str]) -> Header | None:
    """`names` are the headings that the caller chose columns by."""
    if not (row := _likeliest(rows, names)):
        return None
    at = rows.index(row)
    for upper, lower in (at, at + 1), (at - 1, at):
        if upper >= 0 and lower < len(rows) and _are_one_header(rows[upper], rows[lower]):
            return _joined(rows[upper], rows[lower])
    return Header(row, row.line, (row.cells,))


def _are_one_header(upper: Row, lower: Row) -> bool:
    """Whether two rows share the headings: one has the names' heading, and the other no name."""
    below = [cell for cell in lower.cells if cell.strip()]
    if lower.line > upper.last_line + 1 or any(map(_is_answer, below)):
        return False
    names = [at for at, cell in enumerate(upper.cells) if heading_kind(cell) in NAME_KINDS]
    if names:
        return all(
            not lower.cell(at).strip() or _is_name_part(lower.cell(at)) for at in names
        ) and not any(map(_is_answer, upper.cells))
    # A heading over several columns, beside others that are over none.
    spans = not upper.cells[0].strip() or sum(bool(cell.strip()) for cell in upper.cells) > 1
    named = any(heading_kind(cell) in NAME_KINDS for cell in below)
    return named and spans and not any(label_kind(c) or read_fields(c) for c in upper.cells[:1])


def _is_answer(cell: str) -> bool:
    return cell.rstrip().endswith((".", "!")) and is_prose(cell) and not is_instruction(cell)


def _is_name_part(cell: str) -> bool:
    return heading_kind(f"{cell} name") in NAME_KINDS or heading_kind(cell) in (*NAME_KINDS, "text")


def _joined(upper: Row, lower: Row) -> Header:
    headings, grouped, over = [], set(), ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        top, own = upper.cell(at).strip(), lower.cell(at).strip()
        over = top or over
        above, kind = heading_kind(over), heading_kind(own)
        if not own:
            heading = top
        elif above in NAME_KINDS and heading_kind(f"{own} name") in NAME_KINDS:
            heading = f"{own} name"
        elif top and kind == "text" and above in (*NAME_KINDS, "question", "group"):
            heading = top  # Some forms put "Response" under each question.
        elif kind != "unknown" and above != "other":
            heading = own
        else:
            heading = f"{over} {own}".strip() if above != "other" or kind == "unknown" else own
            if over and above in ("text", "question", "unknown"):
                grouped.add(at)
        headings.append(heading)
    row = replace(upper, cells=tuple(headings))
    return Header(row, lower.line, (upper.cells, lower.cells), frozenset(grouped))


def _is_filled_in(row: Row, below: Sequence[Row]) -> bool:
    """Whether "Name" labels the cell beside it, as on a worksheet, and heads no column."""
    for at, cell in enumerate(row.cells[:20]):
        if (fields := read_fields(cell)) and fields.named and fields.named.name:
            return True
        if label_kind(cell) == "name":
            beside = row.cell(at + 1).strip()
            under = [text for other in below if (text := other.cell(at).strip())]
            listed = sum(bool(likeness(text.title())) and not label_kind(text) for text in under)
            if likeness(beside) == Likeness.GIVEN and heading_kind(beside) == "unknown":
                return True
            is_value = not beside or (heading_kind(beside) == "unknown" and not is_date(beside))
            if is_value and under and not listed and not any(map(str.isdigit, under[0][-1:])):
                return True
    return False


def _likeliest(rows: Sequence[Row], names: Sequence[str]) -> Row | None:
    """The top row that is most like a header, by what its cells say or by what was chosen."""
    chosen = {heading_key(name) for name in names}
    chosen = {key for key in chosen if len(key) > 2}  # Not letters.
    best, most = None, (0, 0)
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        cells = [cell for cell in row.cells[:_SAMPLE] if cell.strip()]
        kinds = {heading_kind(cell) for cell in cells}
        signs = (
            2 * any(heading_key(cell[:300]) in chosen for cell in cells)
            + bool(kinds.intersection(NAME_KINDS))
            + len(kinds & {"text", "stamp"})
        )
        # A pupil may write just "story". One sign is enough only above all rows of its width.
        buried = any(len(above.cells) >= len(row.cells) for above in rows[:index])
        lone = len(cells) == 1
        if signs == 1 and (buried or lone) and any(map(_has_writing, rows[:index])):
            continue
        if signs == 1 and row.cell(1).startswith(" ") and row.cells[-1].endswith((".", "!", "?")):
            continue  # "Children, sit down!"
        if _is_filled_in(row, rows[index + 1 : index + 6]):
            continue
        if kinds.isdisjoint((*NAME_KINDS, "stamp")) and signs == 1 and any(map(_is_answer, cells)):
            continue  # "Story" labels the cell beside it.
        if lone and _is_title(row, rows[index + 1 : _SAMPLE]):
            continue
        if signs and (signs, len(cells)) > most:
            best, most = row, (signs, len(cells))
    return best or _unknown_header(rows)


def _has_writing(row: Row) -> bool:
    return any(cell.rstrip().endswith((".", "!", "?")) and is_prose(cell) for cell in row.cells)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether a lone cell stands over a wider table, and not over sentences split at commas."""
    extra = [cell for other in below if (cell := other.cell(len(row.cells)))]
    return sum(not cell.startswith(" ") for cell in extra) > len(below) / 2


def _unknown_header(rows: Sequence[Row]) -> Row | None:
    """Headings that we do not know, such as "Naam; Zin": single words, over sentences."""
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        if len(cells := [cell.strip() for cell in row.cells if cell.strip()]) > 1:
            labels = not any(is_prose(cell) or cell.endswith((".", "!", "?")) for cell in cells)
            worded = all(cell[0].isalpha() for cell in cells)
            below = (cell for other in rows[index + 1 : index + 4] for cell in other.cells)
            known = any(heading_kind(cell) in ("other", "group") for cell in cells)
            labels |= known and not any(map(is_finished, cells))
            named = any(likeness(cell) == Likeness.GIVEN for cell in cells)
            labels &= not named and not _is_filled_in(row, rows[index + 1 : index + 6])
            return row if labels and worded and any(map(is_prose, below)) else None
    return None
