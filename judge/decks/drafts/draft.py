"""What the drafts of both games' decks have in common."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from judge import limits
from judge.decks.drafts.values import Values
from judge.decks.fields import DEFAULT_NAME, DeckFile, Limit
from judge.decks.readers.entries import WHOLE_DECK, DeckProblem, Entry, RawDeck
from judge.decks.readers.spans import Span, locate
from judge.errors import InputError, LimitError
from judge.text import clean_text, printable

_LIMITS = ("too_many_cards", "text_too_long")


@dataclass
class Draft:
    """All of a deck that could be read, and a problem for all that could not."""

    raw: RawDeck
    is_whole: bool = True

    def __post_init__(self) -> None:
        self.problems = list(self.raw.problems)
        about = Values(self.raw.about, DeckFile, self.problems)
        file_name = printable(self.raw.name)[: limits.WORD_CHARACTERS]
        self.name = (
            about.text("name") or clean_text(file_name, "name", len(file_name)) or DEFAULT_NAME
        )
        if not self.raw.entries and not any(each.severity == "error" for each in self.problems):
            advice = "Add some. `judge deck new` writes an example."
            empty = WHOLE_DECK.problem("no_cards", "error", "The deck has no cards.", advice)
            self.problems.append(empty)
        self.title = about.text("title") or self.name

    def locate(self, text: str, problems: list[DeckProblem]) -> Iterator[Span]:
        """Where each problem's value is written in the text of the deck's file."""
        return locate(text, self.raw, problems)

    def stops(self, limit: Limit, count: int, entry: Entry) -> bool:
        """Whether the deck is past a limit at this entry, and so is read and checked no further."""
        if count > limit.most:
            self.problems.append(entry.broken(limit.passed()))
            self.is_whole = False
        return count > limit.most

    def refuse_errors(self) -> None:
        """Raise the first error, for a caller who needs a whole deck."""
        errors = [problem for problem in self.in_order() if problem.severity == "error"]
        if not errors:
            return
        first = errors[0]
        line = f"{first.sheet} row {first.line}" if first.sheet else f"line {first.line}"
        more = f" `judge deck check` lists {len(errors) - 1} more." if len(errors) > 1 else ""
        kind = LimitError if first.code in _LIMITS else InputError
        place = printable(line) if first.line else first.field
        raise kind(f"{first.message} {first.advice}{more}", place)

    def in_order(self, more: Iterable[DeckProblem] = ()) -> list[DeckProblem]:
        """Errors of the whole deck, then each line's problems, then the whole deck's others."""
        found = [*self.problems, *more]
        sheets = {sheet: at for at, sheet in enumerate(dict.fromkeys(each.sheet for each in found))}

        def place(problem: DeckProblem) -> tuple[int, int, int]:
            if problem.line is None and problem.field is None:
                return {"error": 0, "warning": 2, "note": 3}[problem.severity], 0, 0
            return 1, sheets[problem.sheet], problem.line or _index(problem.field or "")

        return sorted(found, key=place)


def _index(path: str) -> int:
    return int(path.partition("[")[2].partition("]")[0] or -1)
