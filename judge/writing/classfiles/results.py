"""What a check of a class file answers with."""

from dataclasses import dataclass
from typing import Literal

from judge.problems import Problem
from judge.writing.results import CheckedSentence, Summary

Group = Literal["grammar", "mechanics"]
"""Mechanics are spelling and punctuation, and the slips of the pen that go with them."""


@dataclass(frozen=True)
class PupilSentence(CheckedSentence):
    """A sentence, its writer and its place. `id` counts the file's sentences from 1.

    `line` is a line of text, a sheet's row, or a paragraph or table row of a Word document.
    """

    id: int
    pupil: str | None
    sheet: str | None
    line: int
    column: str | None
    overruled: bool


@dataclass(frozen=True)
class FileProblem(Problem):
    """Something in the file that was not checked, or that was read in one of two ways."""

    sheet: str | None
    lines: tuple[int, ...]


@dataclass(frozen=True)
class Column:
    """A column of the file and what it was read as. Either `letter` or `heading` can choose it."""

    sheet: str | None
    letter: str
    heading: str | None
    role: Literal["name", "text"] | None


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
