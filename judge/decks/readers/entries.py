"""A deck as it was written, before any of its values is checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from judge.decks.deck import ALLOWED_WORDS, COPIES
from judge.decks.fields import Game, RuleError
from judge.decks.picture_deck import WORDS
from judge.files import Document
from judge.problems import Problem, Severity

# A sentence deck may have a row for each card, and one for each allowed word.
MOST_ROWS: dict[Game, int] = {
    "sentences": COPIES.most + ALLOWED_WORDS.most,
    "syllables": WORDS.most,
}


@dataclass(frozen=True)
class DeckProblem(Problem):
    """Something wrong with a deck. `advice` says how to mend it.

    `line` counts from 1, and is a row number in a `sheet`. It is None for a problem of the whole
    deck. `field` is a column, or a path such as `cards[2].text`. `fix` is a new value for that
    field, and is given only where the change is safe.
    """

    advice: str
    file: str | None = None
    sheet: str | None = None
    line: int | None = None
    field: str | None = None
    fix: str | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    """A row of a table, or an object of a deck file. `path` is empty for a row."""

    values: Mapping[str, object] = field(default_factory=dict)
    line: int | None = None
    sheet: str | None = None
    path: str = ""
    parts: tuple["Entry", ...] = ()

    def problem(
        self,
        code: str,
        severity: Severity,
        message: str,
        advice: str,
        *,
        column: str | None = None,
        fix: str | None = None,
    ) -> DeckProblem:
        place = ".".join(filter(None, (self.path, column))) or None
        return DeckProblem(code, severity, message, advice, None, self.sheet, self.line, place, fix)

    def broken(self, error: RuleError, column: str | None = None) -> DeckProblem:
        """One of the model's rules, as a problem of this entry."""
        column = column or error.field
        return self.problem(error.code, "error", error.fault, error.advice, column=column)

    def seen_from(self, other: "Entry") -> str:
        """Where this is, as a message about another entry says it."""
        if self.line is None or (self.path and self.line == other.line):
            return self.path or "another card"
        if self.sheet == other.sheet:
            return f"{'row' if self.sheet else 'line'} {self.line}"
        return f"row {self.line} of “{self.sheet}”"


WHOLE_DECK = Entry()


@dataclass(frozen=True)
class RawDeck:
    """`about` holds the deck's own fields, and `problems` those of the file's layout.

    A table keeps its `table`, and the `columns` of its first sheet, so that it can be mended.
    """

    game: Game
    name: str
    about: Entry
    entries: tuple[Entry, ...]
    problems: tuple[DeckProblem, ...] = ()
    table: Document | None = None
    columns: Mapping[str, int] = field(default_factory=dict)
