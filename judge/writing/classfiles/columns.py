"""Finding a sheet's header, its names and its writing. Where it could go two ways, we ask."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from judge.errors import InputError
from judge.files import ROWS_SEARCHED, Row, Sheet, column_letter, heading_key
from judge.writing.classfiles.headings import (
    ColumnKind,
    heading_kind,
    holds_names,
    holds_prose,
    is_prose,
)
from judge.writing.classfiles.results import Column
from judge.writing.classfiles.writing import one_line

_SAMPLE = 200
_LISTED = 30
_NAMES: tuple[ColumnKind, ...] = ("name", "first", "last", "account")


class ColumnError(InputError):
    """The caller must choose the columns, from `columns`."""

    def __init__(self, message: str, field: str, columns: Sequence[Column]) -> None:
        listed = ", ".join(map(column_title, columns[:_LISTED]))
        more = f" and {len(columns) - _LISTED:,} more" * (len(columns) > _LISTED)
        super().__init__(f"{message} The columns are {listed}{more}.", field)
        self.columns = tuple(columns)


class NoSuchColumnError(ColumnError):
    """A sheet lacks what was asked for, which another sheet may have."""


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What the caller chose. A column is its heading or its letter."""

    name_column: str | None = None
    text_columns: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def named(self) -> bool:
        return (self.name_column or "").lower() != "none"


@dataclass(frozen=True)
class Layout:
    """Where things are. `unread` has the other columns that look like writing."""

    header: Row | None
    names: tuple[int, ...]
    texts: tuple[int, ...]
    unread: tuple[int, ...]
    columns: dict[int, Column]


def column_title(column: Column) -> str:
    return (
        f"{column.letter} (“{one_line(column.heading, 40)}”)" if column.heading else column.letter
    )


def find_header_row(rows: Sequence[Row], choices: Choices) -> Row | None:
    """The top row that is most like a header, by what its cells say or by what was chosen."""
    chosen = {heading_key(name) for name in (*choices.text_columns, choices.name_column or "")}
    chosen = {key for key in chosen if len(key) > 2}  # Not letters.
    best, most = None, (0, 0)
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        cells = [cell for cell in row.cells[:_SAMPLE] if cell.strip()]
        kinds = {heading_kind(cell) for cell in cells}
        signs = (
            2 * any(heading_key(cell[:300]) in chosen for cell in cells)
            + bool(kinds.intersection(_NAMES))
            + len(kinds & {"text", "stamp"})
        )
        # A pupil may write just "story". One sign is enough only above all rows of its width.
        buried = any(len(above.cells) >= len(row.cells) for above in rows[:index])
        lone = len(cells) == 1
        if signs == 1 and (buried or lone) and any(map(_has_writing, rows[:index])):
            continue
        if signs == 1 and row.cell(1).startswith(" ") and row.cells[-1].endswith((".", "!", "?")):
            continue  # "Children, sit down!"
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
            return row if labels and worded and any(map(is_prose, below)) else None
    return None


def find_layout(sheet: Sheet, header: Row | None, choices: Choices) -> Layout:
    return _Finder(sheet, header).layout(choices)


class _Finder:
    def __init__(self, sheet: Sheet, header: Row | None) -> None:
        self.sheet, self.header = sheet, header
        self.cells: dict[int, list[str]] = defaultdict(list)
        self.filled: dict[int, int] = defaultdict(int)
        self.rows = 0
        # With no header, lone cells above the first wider row may be a title.
        wide = (row.line for row in sheet.rows[:3] if len(row.cells) > 1)
        first = header.line + 1 if header else next(wide, 0)
        for row in sheet.rows:
            if row.line >= first:
                self.rows += 1
                for column, cell in enumerate(row.cells):
                    if cell and cell.strip():
                        self.filled[column] += 1
                        if self.filled[column] <= _SAMPLE:
                            self.cells[column].append(cell)
        titles = enumerate(header.cells) if header else ()
        self.headings = {at: heading for at, cell in titles if (heading := one_line(cell, 300))}
        self.places = sorted({*self.cells, *self.headings})
        self.kinds = {at: heading_kind(self.headings.get(at, "")) for at in self.places}

    def layout(self, choices: Choices) -> Layout:
        texts = [at for name in choices.text_columns for at in self._chosen(name, "text_columns")]
        if choices.name_column is None:
            names = self._names(taken=texts)
        elif not choices.named:
            names = []
        else:
            names = self._chosen(choices.name_column, "name_column")[:1]
        if set(names) & set(texts):
            raise self._error("One column cannot hold both names and writing.", "text_columns")
        prose = [at for at in self.places if at not in names and holds_prose(self.cells[at])]
        texts = sorted(set(texts or self._texts(prose, taken=names)))
        if not names and choices.name_column is None:
            names = self._unheaded_names(taken=texts)
        unread = (at for at in prose if at not in (*texts, *names) and self.kinds[at] != "stamp")
        columns = self._columns(names, texts)
        return Layout(self.header, tuple(names), tuple(texts), tuple(unread), columns)

    def _chosen(self, name: str, field: str) -> list[int]:
        key = heading_key(name)
        by_letter = [at for at in self.places if column_letter(at) == name.strip().upper()]
        by_heading = [at for at, title in self.headings.items() if heading_key(title) == key]
        # "B" is the second column even where another is headed B, so that a letter always works.
        found = (by_letter if name.isupper() else []) or by_heading or by_letter
        if not found:
            message = f"No column is called “{one_line(name, 60)}”."
            raise NoSuchColumnError(message, field, [*self._columns().values()])
        return found

    def _of_kind(self, *kinds: ColumnKind) -> list[int]:
        return [at for at in self.places if self.kinds[at] in kinds]

    def _names(self, taken: list[int]) -> list[int]:
        def usable(kind: ColumnKind) -> list[int]:
            # Forms leave their own name column empty, or "anonymous", and may repeat another.
            found = (at for at in self._of_kind(kind) if at not in taken)
            distinct = {tuple(self.cells[at]): at for at in found}
            return [at for cells, at in distinct.items() if set(cells) - {"anonymous"}]

        whole, first, last = usable("name"), usable("first"), usable("last")
        rivals = whole or (first if len(first) > 1 else last)
        if len(rivals) > 1:
            letters = " or ".join(map(column_letter, sorted(rivals)[:_LISTED]))
            raise self._error(f"The names could be in column {letters}. Choose one.", "name_column")
        if whole and last and not first:
            return whole + last
        return whole or first + last or usable("account")[:1]

    def _unheaded_names(self, taken: list[int]) -> list[int]:
        found = [at for at in self._of_kind("unknown") if at not in taken]
        found = [at for at in found if holds_names(self.cells[at])]
        if len(found) > 1:
            message = "More than one column could hold the names. Choose one."
            raise self._error(message, "name_column")
        return found

    def _texts(self, prose: list[int], taken: list[int]) -> list[int]:
        named = [at for at in self._of_kind("text") if at not in taken]
        # "Q1" over numbers is a mark, not an answer.
        named = [at for at in named if any(map(str.isalpha, "".join(self.cells[at])[:2000]))]
        asked = [at for at in prose if self.kinds[at] == "question"]
        unknown = [at for at in prose if self.kinds[at] == "unknown"]
        if self._of_kind("stamp"):  # A form: whatever it asked, the answers are writing.
            asked, unknown = asked + unknown, []
        if named or asked:
            return named + asked
        # A column with no heading and few cells is what spilt out of the one before it.
        full = [at for at in unknown if at in self.headings or self.filled[at] > self.rows / 2]
        found = full or unknown[:1] or self._of_kind("text")
        if len(found) > 1:
            letters = " or ".join(map(column_letter, found[:_LISTED]))
            message = f"The writing could be in column {letters}. Choose one or more."
            raise self._error(message, "text_columns")
        if not found and len(self.places) > 1:
            message = "No column looks like pupils' writing. Choose one or more."
            raise NoSuchColumnError(message, "text_columns", [*self._columns().values()])
        return found or [at for at in self.places if at not in taken]

    def _columns(self, names: Sequence[int] = (), texts: Sequence[int] = ()) -> dict[int, Column]:
        sheet, writing = one_line(self.sheet.name, 60) or None, set(texts)
        return {
            at: Column(
                sheet,
                column_letter(at),
                self.headings.get(at),
                "name" if at in names else "text" if at in writing else None,
            )
            for at in self.places
        }

    def _error(self, message: str, field: str) -> ColumnError:
        return ColumnError(message, field, [*self._columns().values()])
