"""What a check finds, before the teacher's options make a problem of it."""

from dataclasses import dataclass

from judge.english import Edit, Token
from judge.writing.analysis.words import Word


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault at `text[start:end]`. One that is not `sure` is left to the teacher."""

    code: str
    message: str
    start: int
    end: int
    fix: str | None = None
    sure: bool = True
    suggestions: tuple[str, ...] = ()


def from_edit(edit: Edit) -> Finding:
    return Finding(edit.code, edit.hint, edit.start, edit.end, edit.fix, True, edit.suggestions)


def span(first: Word | Token, last: Word | Token | None = None) -> tuple[int, int]:
    """Where these words start and end in the text."""
    start, end = (item.token if isinstance(item, Word) else item for item in (first, last or first))
    return start.start, end.end


def gap_after(word: Word) -> tuple[int, int]:
    """The empty span where a mark would follow this word."""
    return word.token.end, word.token.end
