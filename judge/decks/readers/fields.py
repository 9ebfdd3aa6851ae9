"""Reads the values of one entry. A bad value becomes a problem, and the rest are still read."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from judge import limits
from judge.decks.readers.names import key_of, mistyped
from judge.decks.readers.source import DeckProblem, Entry
from judge.errors import InputError, LimitError
from judge.problems import Severity
from judge.text import clean_text, printable, quoted

Value = TypeVar("Value", bound=str | bool)

# Spreadsheets may write 2 as 2.0, or as 2,00.
_WHOLE = re.compile(r"\+?0*([1-9][0-9]{0,17})(?:[.,]0{1,2})?")


class Fields:
    def __init__(self, entry: Entry, problems: list[DeckProblem]) -> None:
        self.entry = entry
        self._problems = problems

    def has(self, column: str) -> bool:
        return self.entry.values.get(column) not in (None, "")

    def report(
        self,
        code: str,
        column: str | None,
        message: str,
        advice: str,
        *,
        severity: Severity = "error",
        fix: str | None = None,
    ) -> None:
        problem = self.entry.problem(code, severity, message, advice, column=column, fix=fix)
        self._problems.append(problem)

    def text(self, column: str, limit: int = limits.CARD_CHARACTERS) -> str | None:
        """The cleaned text, which is empty if there is none. None if it is faulty."""
        return self.cleaned(self.entry.values[column], column, limit) if self.has(column) else ""

    def cleaned(self, value: object, column: str, limit: int) -> str | None:
        try:
            return clean_text(value, column, limit)
        except InputError as error:
            code, advice = "bad_value", "Type it again, as plain text."
            if isinstance(error, LimitError):
                code, advice = "text_too_long", "Shorten it."
            self.report(code, column, f"“{column}” s{error.message[1:]}", advice)
            return None

    def choice(self, column: str, names: Mapping[str, Value], code: str) -> Value | None:
        """The value that the cell names, in any letter case."""
        if not self.has(column):
            return None
        given = self.entry.values[column]
        key = key_of(str(given)) if isinstance(given, str | int) else ""
        if key in names:
            self._hold_to_form(column, names[key])
            return names[key]
        meant = mistyped(key, names)
        fix = _written(names[meant]) if meant else None
        choices = ", ".join(dict.fromkeys(map(_written, names.values())))
        advice = f"Write “{fix}”." if fix else f"Use one of {choices}."
        self.report(code, column, f"{shown(given)} is no known {column}.", advice, fix=fix)
        return None

    def count(self) -> int:
        """The number of copies, or 1 if that cannot be read."""
        if not self.has("count"):
            return 1
        given = self.entry.values["count"]
        if whole := isinstance(given, str | int | float) and _WHOLE.fullmatch(str(given).strip()):
            self._hold_to_form("count", int(whole[1]))
            return int(whole[1])
        message = f"The count {shown(given)} is not a whole number from 1 up."
        advice = "Write the number of copies in digits, or leave it empty for one."
        self.report("bad_count", "count", message, advice)
        return 1

    def check_names(self, known: Iterable[str]) -> None:
        """A game may keep fields of its own, but "cuont" is a slip."""
        unused = [name for name in known if name not in self.entry.values]
        for name in self.entry.values if self.entry.path else ():
            if isinstance(name, str) and name not in known:
                key = key_of(name).replace(" ", "_")
                if meant := key if key in unused else mistyped(key, unused):
                    message = f"The field {shown(name)} is not read."
                    advice = f"Did you mean “{meant}”?"
                    self.report("unknown_field", None, message, advice, severity="warning")

    def _hold_to_form(self, column: str, value: object) -> None:
        """A deck file is also sent in requests, which take each value in one form only."""
        given = self.entry.values[column]
        if self.entry.path and (given != value or type(given) is not type(value)):
            message = f"The {column} {shown(given)} is read from a file, but not in a request."
            advice = f"Write {json.dumps(value)}."
            self.report(
                "loose_value", column, message, advice, severity="warning", fix=_written(value)
            )


def shown(value: object) -> str:
    """A value that has not been checked, as a message quotes it."""
    if not isinstance(value, str):
        return quoted(value)
    text = printable(" ".join(value[:200].split()))
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
