"""Finding a sheet's names and its writing. Where it could go two ways, we ask."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from judge.errors import InputError
from judge.files import Sheet, column_letter, heading_key
from judge.writing.classfiles.answers import is_sentence
from judge.writing.classfiles.fields import is_instruction
from judge.writing.classfiles.header import Header
from judge.writing.classfiles.headings import ColumnKind, heading_kind, holds_names, holds_prose
from judge.writing.classfiles.names import Likeness, group_in, likeness, name_words
from judge.writing.classfiles.results import Column
from judge.writing.classfiles.writing import Place, one_line
from judge.writing.titles import has_clause, is_finished

_SAMPLE = 200
_LISTED = 30
_ABOUT_OTHERS = re.compile(
    r"\b(?:friend|partner|pet|teacher|parent|carer|character|favou?rite|hero|famous|book|about)"
)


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

    @property
    def columns(self) -> tuple[str, ...]:
        chosen = (self.name_column,) if self.name_column and self.named else ()
        return (*self.text_columns, *chosen)


@dataclass(frozen=True)
class Layout:
    """Where things are. `unread` has the other columns that look like writing.

    `groups` and `accounts` tell namesakes apart. `questions` are those of `texts` whose answers
    need not be sentences.
    """

    names: tuple[int, ...]
    texts: tuple[int, ...]
    questions: tuple[int, ...]
    groups: tuple[int, ...]
    accounts: tuple[int, ...]
    unread: tuple[int, ...]
    columns: dict[int, Column]
    is_form: bool
    names_guessed: bool
    has_other_names: bool


def column_title(column: Column) -> str:
    return (
        f"{column.letter} (“{one_line(column.heading, 40)}”)" if column.heading else column.letter
    )


def find_layout(
    sheet: Sheet, header: Header | None, choices: Choices, source: Place, *, has_owner: bool
) -> Layout:
    return _Finder(sheet, header, source).layout(choices, has_owner)


def _are_sentences(cells: Sequence[str]) -> bool:
    return sum(is_finished(cell) and has_clause(cell) for cell in cells) > len(cells) / 2


class _Finder:
    def __init__(self, sheet: Sheet, header: Header | None, source: Place) -> None:
        self.source = source
        self.grouped = header.grouped if header else frozenset()
        self.cells: dict[int, list[str]] = defaultdict(list)
        self.filled: dict[int, int] = defaultdict(int)
        self.worded: set[int] = set()
        self.rows = 0
        # With no header, lone cells above the first wider row may be a title.
        wide = (row.line for row in sheet.rows[:3] if len(row.cells) > 1)
        first = header.last_line + 1 if header else next(wide, 0)
        for row in sheet.rows:
            if row.line >= first:
                self.rows += 1
                for column, cell in enumerate(row.cells):
                    if cell and cell.strip():
                        self.filled[column] += 1
                        if self.filled[column] <= _SAMPLE:
                            self.cells[column].append(cell)
                        if column not in self.worded and " " in cell and is_sentence(cell):
                            self.worded.add(column)
        titles = enumerate(header.row.cells) if header else ()
        self.headings = {at: heading for at, cell in titles if (heading := one_line(cell, 300))}
        self.places = sorted({*self.cells, *self.headings})
        self.kinds = {at: heading_kind(self.headings.get(at, "")) for at in self.places}

    def layout(self, choices: Choices, has_owner: bool) -> Layout:
        texts = [at for name in choices.text_columns for at in self._chosen(name, "text_columns")]
        if choices.name_column is None:
            names = self._names(taken=texts)
        elif not choices.named:
            names = []
        else:
            names = self._chosen(choices.name_column, "name_column")[:1]
        if set(names) & set(texts):
            raise self._error("One column cannot hold both names and writing.", "text_columns")
        guessed = False
        if choices.name_column is None and all(self.kinds[at] == "account" for at in names):
            found = self._unheaded_names(texts, sure=has_owner or bool(names))
            names, guessed = found or names, bool(found)
        prose = [at for at in self.places if at not in names and holds_prose(self.cells[at])]
        found = texts or self._texts(prose, taken=names)
        others = [at for at in self.places if at not in (*found, *names)]
        worded = {*prose, *self.worded}
        is_form = bool(self._of_kind("stamp"))
        asked = ("question", "unknown") if is_form else ("question",)
        return Layout(
            names=tuple(names),
            texts=tuple(sorted(set(found))),
            questions=tuple(at for at in found if self._is_question(at, asked, chosen=bool(texts))),
            groups=tuple(at for at in others if self._is_group(at)),
            accounts=tuple(at for at in others if self._is_account(at))[:1],
            unread=tuple(at for at in others if at in worded and self.kinds[at] != "stamp"),
            columns=self._columns(names, found),
            is_form=is_form,
            names_guessed=guessed,
            has_other_names=any(self.kinds[at] == "name" for at in others if self.cells[at]),
        )

    def _is_question(self, at: int, asked: Sequence[str], *, chosen: bool) -> bool:
        """A column that the teacher chose, or headed Sentence, is checked whatever is in it."""
        numbered = heading_key(self.headings.get(at, "")).startswith(("q", "answer", "response"))
        short = sum(len(cell.split()) < 3 for cell in self.cells[at]) >= len(self.cells[at]) / 2
        return not chosen and (self.kinds[at] in asked or (numbered and short))

    def _is_group(self, at: int) -> bool:
        if self.kinds[at] == "unknown":  # "3B" is a class under any heading, or under none.
            return all(group_in(cell) == cell.strip() for cell in self.cells[at])
        return self.kinds[at] == "group"

    def _is_account(self, at: int) -> bool:
        cells = self.cells[at]
        if heading_key(self.headings.get(at, "")) in ("id", "no", "number"):
            # Numbers that count up are those of the rows, and not of the pupils.
            numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 12]
            counts_up = bool(numbers) and numbers == sorted(set(numbers)) and numbers[0] < 100
            return len(set(cells)) < len(cells) or (len(numbers) == len(cells) and not counts_up)
        emails = sum("@" in cell and " " not in cell.strip() for cell in cells) > len(cells) / 2
        return emails or (self.kinds[at] in ("account", "name") and len(set(cells)) > 1)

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
            found = [at for at in self._of_kind(kind) if at not in taken]
            found = [at for at in found if not _are_sentences(self.cells[at])]
            distinct = {tuple(self.cells[at]): at for at in found}
            return [at for cells, at in distinct.items() if set(cells) - {"anonymous"}]

        whole, first, last = usable("name"), usable("first"), usable("last")
        # A form records the name on the account, which brothers and sisters may share.
        asked = [at for at in whole if heading_key(self.headings[at]) != "name"]
        if self._of_kind("stamp") and len(asked) == 1:
            whole = asked
        if self._of_kind("stamp") and first and whole and not self._agree(first[0], whole[0]):
            whole = []
        if first and last:
            whole = whole if len(whole) == 1 else []
        rivals = whole or (first if len(first) > 1 else last)
        if len(rivals) > 1:
            letters = " or ".join(map(column_letter, sorted(rivals)[:_LISTED]))
            raise self._error(f"The names could be in column {letters}. Choose one.", "name_column")
        if whole and last and not first:
            return whole + last
        return whole or first + last or usable("account")[:1]

    def _agree(self, first: int, whole: int) -> bool:
        words = set(name_words(" ".join(self.cells[whole])))
        return all(words.intersection(name_words(cell)) for cell in self.cells[first])

    def _unheaded_names(self, taken: list[int], *, sure: bool) -> list[int]:
        """A column whose cells are names. It must be `sure` where there are others to go by."""
        shares = {}
        for at in self._of_kind("unknown", "question"):
            cells, heading = self.cells[at], heading_key(self.headings.get(at, ""))
            if at not in taken and cells and not _ABOUT_OTHERS.search(heading):
                likes = [likeness(cell) for cell in cells]
                wary = sure or self.kinds[at] == "question"
                unusual = sum(like >= Likeness.UNUSUAL for like in likes) > max(2, len(likes) / 2)
                least = Likeness.GIVEN if wary and not unusual else Likeness.UNUSUAL
                if max(likes) >= least and holds_names([cell.title() for cell in cells]):
                    shares[at] = sum(like >= Likeness.WORD for like in likes) / len(cells)
        found = [at for at, share in shares.items() if share >= 0.5]
        side_by_side = len(found) == 2 and found[1] == found[0] + 1 and not self.headings
        if side_by_side and all(len(cell.split()) == 1 for cell in self.cells[found[0]]):
            return found  # A given name and a surname.
        if len(found) > 1:
            message = "More than one column could hold the names. Choose one."
            raise self._error(message, "name_column")
        return found

    def _texts(self, prose: list[int], taken: list[int]) -> list[int]:
        named = [at for at in self._of_kind("text") if at not in taken]
        # "Q1" over numbers is a mark, not an answer.
        named = [at for at in named if any(map(str.isalpha, "".join(self.cells[at])[:2000]))]
        answered = [at for at in self.places if at in self.worded or at in prose]
        answered = [at for at in answered if at not in taken]
        asked = [at for at in answered if self.kinds[at] == "question"]
        asked += [at for at in prose if at in self.grouped and self.kinds[at] == "unknown"]
        unknown = [at for at in prose if self.kinds[at] == "unknown"]
        if self._of_kind("stamp"):  # A form: whatever it asked, the answers may be writing.
            asked, unknown = asked + [at for at in answered if self.kinds[at] == "unknown"], []
        if len(unknown) > 1:  # One may hold the questions, or the titles.
            unknown = [
                at for at in unknown if not all(map(is_instruction, self.cells[at]))
            ] or unknown
            unknown = [at for at in unknown if at in self.worded] or unknown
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
        writing = set(texts)
        return {
            at: Column(
                self.source.sheet,
                column_letter(at),
                self.headings.get(at),
                "name" if at in names else "text" if at in writing else None,
                self.source.file,
            )
            for at in self.places
        }

    def _error(self, message: str, field: str) -> ColumnError:
        return ColumnError(message, field, [*self._columns().values()])
