"""What is found in a class file, before anything is checked."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.errors import LimitError
from judge.problems import Severity
from judge.text import printable
from judge.writing.classfiles.results import Column, FileProblem

MOST_SENTENCES = 500_000
MOST_PUPILS = 100_000

_NAME_CHARACTERS = 100
_LINES_NAMED = 8
_BREAK = re.compile(r"\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff\x00\x1a]")


class Written(NamedTuple):
    text: str
    pupil: str | None
    sheet: str | None
    line: int
    column: str | None


@dataclass
class ClassWriting:
    """The sentences, the pupils in order, and a word on all that was passed over."""

    sentences: list[Written] = field(default_factory=list)
    pupils: dict[str | None, str | None] = field(default_factory=dict)
    columns: list[Column] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)

    def enrol(self, name: str) -> str | None:
        """A pupil's name as it was first written: "ava " is Ava again."""
        shown = one_line(name, _NAME_CHARACTERS) or None
        if len(self.pupils) > MOST_PUPILS:
            raise LimitError(f"Should have at most {MOST_PUPILS:,} pupils. Split it up.", "file")
        return self.pupils.setdefault(shown and shown.casefold(), shown)

    def add(self, sentence: Written) -> None:
        if len(self.sentences) == MOST_SENTENCES:
            message = f"Should have at most {MOST_SENTENCES:,} sentences. Split it up."
            raise LimitError(message, "file")
        self.sentences.append(sentence)

    def note(
        self,
        code: str,
        message: str,
        *,
        severity: Severity = "note",
        sheet: str | None = None,
        lines: Iterable[int] | None = None,
    ) -> None:
        """Record a problem. One about lines names them, and is left out if there are none."""
        numbers = tuple(lines or ())
        if lines is not None:
            if not numbers:
                return
            more = len(numbers) - _LINES_NAMED
            named = ", ".join(map(str, numbers[:_LINES_NAMED]))
            place = f"line{'s' * (len(numbers) > 1)} {named}{f' and {more:,} more' * (more > 0)}"
            message = f"{message}: {place}{f' of “{sheet}”' if sheet else ''}."
        self.problems.append(FileProblem(code, severity, message, sheet, numbers))


def plain(text: str) -> str:
    """A file's text with one kind of line end, and nothing that could act on a terminal."""
    return printable(_BREAK.sub("\n", _INVISIBLE.sub("", text)))


def one_line(text: str, most: int) -> str:
    line = unicodedata.normalize("NFC", " ".join(plain(text).split()))
    return line if len(line) <= most else f"{line[: most - 1]}…"
