"""What the drafts of both games' decks have in common."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from judge import limits
from judge.decks.readers.fields import Fields
from judge.decks.readers.source import WHOLE_DECK, DeckProblem, Entry, Source
from judge.errors import InputError, LimitError
from judge.text import clean_text, printable

_LIMITS = ("too_many_cards", "text_too_long")


@dataclass
class Draft:
    """All of a deck that could be read, and a problem for all that could not."""

    name: str
    title: str
    problems: list[DeckProblem] = field(default_factory=list)
    is_whole: bool = True

    def stop(self, entry: Entry, limit: int, things: str) -> None:
        """Note that the deck is past a limit, and so is read and checked no further."""
        self.problems.append(too_many(entry, limit, things))
        self.is_whole = False

    def refuse_errors(self) -> None:
        """Raise the first error, for a caller who needs a whole deck."""
        errors = in_order(problem for problem in self.problems if problem.severity == "error")
        if not errors:
            return
        first = errors[0]
        line = f"{first.sheet} row {first.line}" if first.sheet else f"line {first.line}"
        more = f" `judge deck check` lists {len(errors) - 1} more." if len(errors) > 1 else ""
        kind = LimitError if first.code in _LIMITS else InputError
        place = printable(line) if first.line else first.field
        raise kind(f"{first.message} {first.advice}{more}", place)


def begin(source: Source) -> tuple[str, str, list[DeckProblem]]:
    """A deck's name and title, and its problems so far."""
    problems = list(source.problems)
    about = Fields(source.about, problems)
    file_name = printable(source.name)[: limits.WORD_CHARACTERS]
    name = about.text("name") or clean_text(file_name, "name", limits.WORD_CHARACTERS) or "custom"
    if "/" in name:
        message = "The name has a slash, but it is part of the deck's address."
        about.report("bad_value", "name", message, "Use a hyphen.")
    if not source.entries and not any(problem.severity == "error" for problem in problems):
        advice = "Add some. `judge deck new` writes an example."
        problems.append(WHOLE_DECK.problem("no_cards", "error", "The deck has no cards.", advice))
    return name, about.text("title") or name, problems


def too_many(entry: Entry, limit: int, things: str) -> DeckProblem:
    message = f"A deck should have at most {limit:,} {things}, and here it passes that."
    return entry.problem("too_many_cards", "error", message, "Split it into smaller decks.")


def in_order(problems: Iterable[DeckProblem]) -> list[DeckProblem]:
    """Errors of the whole deck, then each line's problems, then the rest of the whole deck's."""
    found = list(problems)
    sheets = {sheet: at for at, sheet in enumerate(dict.fromkeys(each.sheet for each in found))}

    def place(problem: DeckProblem) -> tuple[int, int, int]:
        if problem.line is None and problem.field is None:
            return {"error": 0, "warning": 2, "note": 3}[problem.severity], 0, 0
        return 1, sheets[problem.sheet], problem.line or _index(problem.field or "")

    return sorted(found, key=place)


def _index(path: str) -> int:
    return int(path.partition("[")[2].partition("]")[0] or -1)
