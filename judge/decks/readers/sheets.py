"""Reads a spreadsheet's rows as a deck's entries."""

from collections.abc import Iterator
from dataclasses import replace

from judge import limits
from judge.decks.fields import Game
from judge.decks.readers.entries import MOST_ROWS, WHOLE_DECK, DeckProblem, Entry, RawDeck
from judge.decks.readers.names import COLUMNS, TYPES, key_of, mistyped
from judge.errors import InputError
from judge.files import Document, Header, Row, Sheet, column_letter, find_header, heading_key

_NEEDED: dict[Game, tuple[str, ...]] = {
    "sentences": ("text", "type"),
    "syllables": ("picture", "word"),
}
_HEADINGS = "A sentence deck has the columns text and type. A picture deck has picture and word."


def read_sheets(table: Document, name: str) -> RawDeck:
    """Every visible sheet that has the deck's columns is a part of the one deck."""
    found = [(sheet, *top) for sheet in table.sheets if not sheet.hidden if (top := _head(sheet))]
    if not found:
        raise InputError(f"No row names a deck's columns. {_HEADINGS}", "file")
    first, game, header = min(found, key=lambda each: len(_missing(*each[1:])))
    if missing := _missing(game, header):
        fault = Entry(line=header.row.line, sheet=first.name or None).problem(
            "missing_column", "error", f"There is no “{missing[0]}” column.", _HEADINGS
        )
        return RawDeck(game, name, WHOLE_DECK, (), (fault,), table)
    parts = [(sheet, head) for sheet, of, head in found if of == game and not _missing(game, head)]
    problems: list[DeckProblem] = []
    entries: list[Entry] = []
    for sheet, head in parts:
        problems += _heading_problems(game, head, sheet.name or None)
        for row in head.rows:
            if len(entries) > MOST_ROWS[game] or len(problems) > limits.CARDS_IN_DECK:
                break  # What has been read is enough for the deck to be refused.
            values = {column: row.cell(at).strip() for column, at in head.columns.items()}
            entry = Entry({key: v for key, v in values.items() if v}, row.line, sheet.name or None)
            if _is_spilt(row, head, table.separator):
                problems.append(_spilt(entry, table.separator))
            elif entry.values and not _is_aside(row, head):
                entries.append(entry)
    if len(found) > 1:
        read = ", ".join(f"“{sheet.name}”" for sheet, _ in parts)
        message = f"The deck was read from {read}."
        advice = "Hide any sheet that is no part of it. Each part needs the column names."
        problems.append(WHOLE_DECK.problem("several_sheets", "note", message, advice))
    return RawDeck(game, name, WHOLE_DECK, tuple(entries), tuple(problems), table, header.columns)


def _head(sheet: Sheet) -> tuple[Game, Header] | None:
    headers = [
        (game, _with_text(header) if game == "sentences" else header)
        for game, columns in COLUMNS.items()
        if (header := find_header(sheet, columns))
    ]
    best = min(
        headers, key=lambda each: (len(_missing(*each)), -len(each[1].columns)), default=None
    )
    if (best is None or _missing(*best)) and (bare := _without_header(sheet)):
        return "sentences", bare
    return best if best and len(_missing(*best)) < 2 else None


def _with_text(header: Header) -> Header:
    """Where no column is "text", the one headed "words" holds the cards."""
    if "text" in header.columns:
        return header
    columns = {"text" if name == "words" else name: at for name, at in header.columns.items()}
    return replace(header, columns=columns)


def _without_header(sheet: Sheet) -> Header | None:
    """Rows of a text, a type and perhaps a count need no heading."""
    top = sheet.rows[:20]
    typed = [row for row in top if key_of(row.cell(1)) in set(TYPES.values())]
    if not top or top[0] not in typed or len(typed) * 2 <= len(top):
        return None
    columns = {"text": 0, "type": 1, "count": 2}
    return Header(Row(0, tuple(columns), 0), columns, (), sheet.rows)


def _missing(game: Game, header: Header) -> list[str]:
    return [name for name in _NEEDED[game] if name not in header.columns]


def _heading_problems(game: Game, header: Header, sheet: str | None) -> Iterator[DeckProblem]:
    place = Entry(line=header.row.line, sheet=sheet)
    for name in header.repeated:
        yield place.problem(
            "repeated_column",
            "error",
            f"More than one column gives the {name}.",
            "Keep one of them, and remove or rename the rest.",
            column=name,
        )
    unused = [name for name in COLUMNS[game] if name not in header.columns]
    for at, cell in enumerate(header.row.cells):
        if at not in header.columns.values() and (meant := mistyped(key_of(cell), unused)):
            message = (
                f"Column {column_letter(at)} is not read, because it is headed “{key_of(cell)}”."
            )
            yield place.problem("unknown_field", "warning", message, f"Did you mean “{meant}”?")


def _is_aside(row: Row, header: Header) -> bool:
    """A comment, or the headings again, as where two sheets were pasted together."""
    if len(row.cells) == 1:
        return row.cells[0].startswith("#")
    places = header.columns.values()
    return all(heading_key(row.cell(at)[:200]) == heading_key(header.row.cell(at)) for at in places)


def _is_spilt(row: Row, header: Header, separator: str | None) -> bool:
    """Whether a comma that was typed in a card has pushed its words into the next column."""
    if separator not in (",", ";") or "text" not in header.columns:
        return False
    text, kind = header.columns["text"], header.columns["type"]
    if text < kind:
        cell = row.cell(kind)
        return cell[:1] == " " and key_of(cell) not in TYPES and key_of(row.cell(kind + 1)) in TYPES
    return len(row.cells) > len(header.row.cells) and row.cell(text + 1)[:1] == " "


def _spilt(entry: Entry, separator: str | None) -> DeckProblem:
    return entry.problem(
        "split_cell",
        "error",
        f"A “{separator}” in this card's text has split it over two columns.",
        f'Put the text in double quotes, as in "Oh{separator} no!".',
        column="text",
    )
