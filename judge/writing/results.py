"""What a check of pupils' writing answers with."""

from dataclasses import dataclass

from judge.problems import Problem, Verdict


@dataclass(frozen=True)
class TextProblem(Problem):
    """A problem at `text[start:end]`. `fix` replaces that span, and is given only where safe.

    `suggestions` are up to three replacements for the span, likeliest first. `clue` is a hint
    that does not give the answer away, as `message` may.
    """

    start: int
    end: int
    fix: str | None = None
    suggestions: tuple[str, ...] = ()
    clue: str | None = None


@dataclass(frozen=True)
class CheckedSentence:
    """One sentence as it was written. `corrected` has every safe fix applied."""

    id: str | int | None
    text: str
    verdict: Verdict
    corrected: str
    problems: tuple[TextProblem, ...]


@dataclass(frozen=True)
class Summary:
    """How many sentences got each verdict, and how many problems have each code."""

    sentences: int
    valid: int
    invalid: int
    unsure: int
    codes: dict[str, int]


@dataclass(frozen=True)
class Checks:
    results: tuple[CheckedSentence, ...]
    summary: Summary
