"""Holds an entry's values to the model. A bad one becomes a problem, and the rest are read too."""

import json
import re
from dataclasses import dataclass, fields
from typing import Any

from judge.decks.deck import COPIES, TYPE_ANSWERING
from judge.decks.fields import RuleError, validate_field
from judge.decks.readers.entries import DeckProblem, Entry
from judge.decks.readers.names import CHOICES, key_of, mistyped
from judge.errors import InputError, LimitError
from judge.problems import Severity
from judge.text import printable, quoted

# Spreadsheets may write 2 as 2.0, or as 2,00.
_WHOLE = re.compile(r"\+?0*([0-9]{1,18})(?:[.,]0{1,2})?")
_WARNINGS = ("unknown_field", "loose_value")


@dataclass
class Values:
    entry: Entry
    model: type
    problems: list[DeckProblem]

    def has(self, column: str) -> bool:
        return self.entry.values.get(column) not in (None, "")

    def report(
        self, code: str, column: str | None, message: str, advice: str, fix: str | None = None
    ) -> None:
        severity: Severity = "warning" if code in _WARNINGS else "error"
        problem = self.entry.problem(code, severity, message, advice, column=column, fix=fix)
        self.problems.append(problem)

    def text(self, column: str, field: str | None = None) -> str | None:
        """The text as the model cleans it: empty if there is none, and None if it is faulty."""
        given = self.entry.values[column] if self.has(column) else ""
        text: str | None = self.checked(given, column, field)
        return text

    def checked(self, given: object, column: str, field: str | None = None) -> Any:
        try:
            return validate_field(self.model, field or column, given) or ""
        except RuleError as error:
            self.problems.append(self.entry.broken(error, column))
        except InputError as error:
            code, advice = "bad_value", "Type it again, as plain text."
            if isinstance(error, LimitError):
                code, advice = "text_too_long", "Shorten it."
            self.report(code, column, f"“{column}” s{error.message[1:]}", advice)
        return None

    def choice(self, column: str) -> Any:
        """The value that the cell names, in any letter case. None if it names none."""
        names, code = CHOICES[column]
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
        self.report(code, column, f"{_shown(given)} is no known {column}.", advice, fix=fix)
        return None

    def count(self) -> int:
        """The number of copies, or 1 if it is faulty, so that a slip hides no row below it."""
        if not self.has("count"):
            return 1
        given = self.entry.values["count"]
        whole = isinstance(given, str | int | float) and _WHOLE.fullmatch(str(given).strip())
        count = int(whole[1]) if whole else 0
        if count:
            self._hold_to_form("count", count)
        try:
            return int(validate_field(self.model, "count", count))
        except LimitError:
            self.problems.append(self.entry.broken(COPIES.passed()))
        except InputError:
            message = f"The count {_shown(given)} is not a whole number from 1 up."
            advice = "Write the number of copies in digits, or leave it empty for one."
            self.report("bad_count", "count", message, advice)
        return 1

    def check_names(self) -> None:
        """A game may keep fields of its own, but "cuont" is a slip."""
        known = [field.name for field in fields(self.model)]
        unused = [name for name in known if name not in self.entry.values]
        for name in self.entry.values if self.entry.path else ():
            if isinstance(name, str) and name not in known:
                key = key_of(name).replace(" ", "_")
                if meant := key if key in unused else mistyped(key, unused):
                    message = f"The field {_shown(name)} is not read."
                    self.report("unknown_field", None, message, f"Did you mean “{meant}”?")

    def _hold_to_form(self, column: str, value: object) -> None:
        """A deck file is also sent in requests, which take each value in one form only."""
        given = self.entry.values[column]
        if column == "type" and given in TYPE_ANSWERING:
            return
        if self.entry.path and (given != value or type(given) is not type(value)):
            message = f"The {column} {_shown(given)} is read from a file, but not in a request."
            advice = f"Write {json.dumps(value)}."
            self.report("loose_value", column, message, advice, _written(value))


def _shown(value: object) -> str:
    """A value that has not been checked, as a message quotes it."""
    if not isinstance(value, str):
        return quoted(value)
    text = printable(" ".join(value[:200].split()))
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
