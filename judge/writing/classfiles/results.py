"""What a check of a class file answers with."""

from dataclasses import dataclass
from typing import Literal

from judge.problems import Problem
from judge.writing.results import CheckedSentence, Summary

Group = Literal["grammar", "mechanics"]
"""Mechanics are spelling and punctuation, and the slips of the pen that go with them."""

PassageKind = Literal[
    "writing",
    "name",
    "title",
    "date",
    "greeting",
    "sign_off",
    "label",
    "prompt",
    "short_answer",
    "choice",
    "page_header",
    "outside_table",
    "hidden",
    "copy",
]
"""What a passage was read as. Only `writing` is checked, unless the teacher says otherwise."""


@dataclass(frozen=True)
class PupilSentence(CheckedSentence):
    """A sentence, its writer and its place. `id` counts the file's sentences from 1.

    `line` is a line of text, a sheet's row, or a paragraph or table row of a document.
    `passage` is the id of the preview's passage that holds it.
    """

    id: int
    pupil: str | None
    sheet: str | None
    line: int
    column: str | None
    overruled: bool
    passage: int = 0
    file: str | None = None
    page: int | None = None


@dataclass(frozen=True)
class FileProblem(Problem):
    """Something in the file that was not checked, or that was read in one of two ways.

    It is a `question` while only the teacher can settle it, by correcting one of `passages`.
    """

    sheet: str | None
    lines: tuple[int, ...]
    file: str | None = None
    passages: tuple[int, ...] = ()
    question: bool = False


@dataclass(frozen=True)
class Column:
    """A column of the file and what it was read as. Either `letter` or `heading` can choose it."""

    sheet: str | None
    letter: str
    heading: str | None
    role: Literal["name", "text"] | None
    file: str | None = None


@dataclass(frozen=True)
class Passage:
    """A paragraph, a line or a cell, and what is done with it. `id` counts them from 1."""

    id: int
    text: str
    sentences: tuple[str, ...]
    pupil: str | None
    checked: bool
    kind: PassageKind
    file: str | None
    sheet: str | None
    line: int
    column: str | None
    page: int | None


@dataclass(frozen=True)
class FoundPupil:
    """A pupil, and how many of their sentences will be checked. `name` is None for the unnamed."""

    name: str | None
    sentences: int


@dataclass(frozen=True)
class Preview:
    """Who was found in a class's files and what will be checked, before anything is judged."""

    pupils: tuple[FoundPupil, ...]
    passages: tuple[Passage, ...]
    columns: tuple[Column, ...]
    problems: tuple[FileProblem, ...]


@dataclass(frozen=True)
class SkillTotal:
    """How many sentences and pupils have a fault in one skill. `example` is a sentence's id."""

    skill: str
    title: str
    group: Group
    codes: tuple[str, ...]
    checked: bool
    sentences: int
    pupils: int
    advice: str
    example: int | None


@dataclass(frozen=True)
class PupilTotal:
    """A pupil's sentences: all, those with a fault in each group and skill, and the undecided.

    Sentences with no name share one total, whose `name` is None.
    """

    name: str | None
    sentences: int
    grammar: int
    mechanics: int
    unsure: int
    skills: dict[str, int]


@dataclass(frozen=True)
class ClassTotal:
    """How many sentences have a fault in each group, no fault that was found, or a doubt."""

    grammar: int
    mechanics: int
    faultless: int
    teach_next: tuple[str, ...]
    skills: tuple[SkillTotal, ...]
    pupils: tuple[PupilTotal, ...]
    unsure: int = 0


@dataclass(frozen=True)
class FileChecks:
    """A whole file. `problems` accounts for every row that has no result."""

    results: tuple[PupilSentence, ...]
    summary: Summary
    totals: ClassTotal
    columns: tuple[Column, ...]
    problems: tuple[FileProblem, ...]
