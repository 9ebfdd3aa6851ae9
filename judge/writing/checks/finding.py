"""What a check finds, before the teacher's options make a problem of it."""

from dataclasses import dataclass, replace

from judge.english import Token
from judge.writing.analysis.words import Word

_DOUBTED = 0.1
_CONFIRMED = 0.95


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault at `text[start:end]`. One that is not `sure` is left to the teacher."""

    code: str
    message: str
    start: int
    end: int
    fix: str | None = None
    sure: bool = True

    def weighed(self, probability: float) -> "Finding":
        """With the network's probability of this fault, which can raise a doubt or settle one."""
        return replace(self, sure=probability >= (_DOUBTED if self.sure else _CONFIRMED))


def span(first: Word | Token, last: Word | Token | None = None) -> tuple[int, int]:
    """Where these words start and end in the text."""
    start, end = (item.token if isinstance(item, Word) else item for item in (first, last or first))
    return start.start, end.end


def gap_after(word: Word) -> tuple[int, int]:
    """The empty span where a mark would follow this word."""
    return word.token.end, word.token.end


def cased_like(written: str, word: str) -> str:
    """A replacement with the capitals and the apostrophe of the word that it replaces."""
    if "’" in written:
        word = word.replace("'", "’")
    if len(written) > 1 and written.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if written[0].isupper() else word
