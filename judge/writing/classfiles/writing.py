"""What is found in a class's files, before anything is checked."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from judge.errors import LimitError
from judge.problems import Severity
from judge.text import printable
from judge.writing.classfiles.results import Column, PassageKind
from judge.writing.splitting import split_sentences

MOST_SENTENCES = 500_000
MOST_PUPILS = 100_000
NAME_CHARACTERS = 100

_BREAK = re.compile(r"\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff\x00\x1a]")


class Place(NamedTuple):
    file: str | None = None
    sheet: str | None = None
    line: int = 0
    column: str | None = None
    page: int | None = None


@dataclass(slots=True, eq=False)
class Writer:
    """A name where it stands once in a file, with what could tell it from a namesake's.

    `pupil` is the name that results show, which is settled when all the files are read.
    """

    name: str
    place: Place
    group: str = ""
    account: str = ""
    pupil: str | None = None


@dataclass(slots=True, eq=False)
class Found:
    """A passage. `lines` has the line on which each of its sentences begins."""

    text: str
    kind: PassageKind
    writer: Writer | None
    place: Place
    sentences: tuple[str, ...]
    lines: tuple[int, ...]
    # Whether it is from a column of answers, where no worksheet's own words stand.
    in_column: bool = False


class Note(NamedTuple):
    """Something passed over or guessed. A message with `lines` lacks its end, which names them."""

    code: str
    severity: Severity
    message: str
    place: Place
    lines: tuple[int, ...] = ()
    passages: Sequence[Found] = ()
    question: bool = False


@dataclass
class ClassWriting:
    """The passages and the writers in order, and a word on all that was passed over or guessed."""

    passages: list[Found] = field(default_factory=list)
    writers: list[Writer] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    sentences: int = 0

    def enrol(
        self, name: str, place: Place, *, group: str = "", account: str = ""
    ) -> Writer | None:
        if not (name := one_line(name, NAME_CHARACTERS)):
            return None
        self.writers.append(Writer(name, place, one_line(group, 60), one_line(account, 100)))
        return self.writers[-1]

    def add(
        self,
        text: str,
        kind: PassageKind,
        writer: Writer | None,
        place: Place,
        lines: Sequence[int] = (),
    ) -> Found:
        """Add a passage of plain text. `lines` numbers its lines, if they are the file's own."""
        sentences = tuple(split_sentences(text))
        self.sentences += len(sentences)
        if self.sentences > MOST_SENTENCES:
            message = f"Should have at most {MOST_SENTENCES:,} sentences. Split it up."
            raise LimitError(message, "file")
        starts = (
            _starts(text, sentences, lines) if len(lines) > 1 else (place.line,) * len(sentences)
        )
        self.passages.append(Found(text.strip(), kind, writer, place, sentences, starts))
        return self.passages[-1]

    def note(
        self,
        code: str,
        message: str,
        place: Place,
        *,
        severity: Severity = "note",
        lines: Iterable[int] | None = None,
    ) -> None:
        """Record a problem. One about lines is left out if there are none."""
        numbers = tuple(dict.fromkeys(lines or ()))
        if numbers or lines is None:
            self.notes.append(Note(code, severity, message, place, numbers))

    def ask(self, code: str, message: str, passages: Sequence[Found]) -> None:
        """Record a guess about some passages that only the teacher can settle."""
        if passages := list(dict.fromkeys(passages)):
            self.notes.append(Note(code, "warning", message, passages[0].place, (), passages, True))

    def ask_if_names(self, names: Iterable[str], passages: Sequence[Found]) -> None:
        distinct = list(dict.fromkeys(names))
        listed = ", ".join(map(quote, distinct[:8])) + "…" * (len(distinct) > 8)
        self.ask("unsure_name", f"Pupils' names, or titles? Read as names: {listed}.", passages)

    def note_unanswered(self, writer: Writer) -> None:
        self.note("no_answer", "No writing to check", writer.place, lines=[writer.place.line])


def _starts(text: str, sentences: Sequence[str], lines: Sequence[int]) -> tuple[int, ...]:
    """Each sentence's first line. Splitting changes the spaces, so they are not counted."""
    squeezed = ["".join(line.split()) for line in text.split("\n")]
    whole, ends, place = "".join(squeezed), list(accumulate(map(len, squeezed))), 0
    starts = []
    for sentence in sentences:
        letters = "".join(sentence.split())
        start = max(place, whole.find(letters, place, place + len(letters) + 100))
        place = start + len(letters)
        starts.append(lines[min(bisect_right(ends, start), len(lines) - 1)])
    return tuple(starts)


def plain(text: str) -> str:
    """A file's text with one kind of line end, and nothing that could act on a terminal."""
    return printable(_BREAK.sub("\n", _INVISIBLE.sub("", text)))


def one_line(text: str, most: int) -> str:
    line = unicodedata.normalize("NFC", " ".join(plain(text).split()))
    return line if len(line) <= most else f"{line[: most - 1]}…"


def quote(text: str) -> str:
    return f"“{one_line(text[:400], 60)}”"
