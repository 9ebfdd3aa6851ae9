"""Runs the word grammar from left to right, as a pushdown automaton with a beam.

A *stack* holds the symbols that must still be read to end the sentence. Reading a word replaces the
stack's top by whatever may follow that word, so one clause can wait while another is read inside
it. A *beam* holds the cheapest stacks that the words so far lead to, each with the trail of marks
that gives its roles and commas. Steps are cached by a word's classes, never by its spelling.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from judge.plays.words import rules
from judge.plays.words.rules import DOUBTFUL, RARE, UNUSUAL, Symbols

# No child builds a sentence that keeps more parts waiting.
_DEEPEST = 24
# An empty blank can be read in thousands of ways, and no word in more than this that matter.
_MOST_WAYS = 150


class Token:
    """The terminals that a word matches, with their costs. It hashes by identity, for speed."""

    __slots__ = ("costs",)

    def __init__(self, costs: tuple[tuple[str, int], ...]) -> None:
        self.costs = costs


_token = lru_cache(maxsize=8192)(Token)


def token(costs: Mapping[str, int]) -> Token:
    """The one token with these terminals."""
    used = rules.terminals()
    return _token(tuple(sorted(item for item in costs.items() if item[0] in used)))


class Piece(NamedTuple):
    """A card, or one word of a blank. It is read word by word, or else as one `whole`.

    Each word has one or more ways to be cut: "Pip's" is an owner, or "Pip" and "is".
    """

    words: tuple[tuple[tuple[Token, ...], ...], ...]
    whole: Token | None = None


class Width(NamedTuple):
    """A word is read on from `stacks` at most.

    No stack may cost more than the `ceiling`, or more than `margin` above the cheapest.
    """

    stacks: int
    margin: int
    ceiling: int


# The marks before the last word, and the trail before that. None marks the start of a piece.
Trail = tuple[Symbols | None, "Trail | None"]
# These two are plain tuples, which are quicker to make and which the garbage collector can skip.
# Each begins with a rank, a cost and some symbols. The rank sorts by cost, and then by length.
_Step = tuple[int, int, Symbols, Symbols]
Beam = dict[Symbols, tuple[int, int, Symbols, Trail | None]]
_PER_COST = 100
_rank = itemgetter(0)

WIDE = Width(40, DOUBTFUL + UNUSUAL // 2, 2 * DOUBTFUL - 1)
NARROW = Width(16, UNUSUAL + UNUSUAL // 2, RARE - 1)
PLAIN = Width(12, UNUSUAL, UNUSUAL - 1)
# As quick as NARROW, but it follows a row however far that has strayed.
LOOSE = NARROW._replace(ceiling=WIDE.ceiling)


class Parse(NamedTuple):
    """The cheapest reading of a sentence. `marks` has those before each word of each piece.

    The last of a word's marks is the terminal that it was read as.
    """

    cost: int
    marks: list[list[Symbols]]


def beam_of(stack: Symbols) -> Beam:
    return {stack: (0, 0, stack, None)}


def start(symbol: str = "sentence") -> Beam:
    return beam_of((symbol,))


def costs_in(beam: Beam) -> Iterator[tuple[Symbols, int]]:
    return ((stack, cost) for _, cost, stack, _ in beam.values())


@lru_cache(maxsize=16_384)
def _beginnings(symbol: str, word: Token) -> tuple[tuple[int, Symbols, Symbols], ...]:
    first = rules.first_terminals(symbol)
    return tuple(
        (cost + price, rest, (*marks, terminal))
        for terminal, price in word.costs
        if terminal in first
        for rest, cost, marks in rules.beginnings(symbol, terminal)
    )


@lru_cache(maxsize=16_384)
def _split(stack: Symbols) -> tuple[Symbols, Symbols]:
    """The next word can reach no deeper than the first symbol that needs a word."""
    for depth, symbol in enumerate(stack, start=1):
        if rules.when_empty(symbol) is None:
            return stack[:depth], stack[depth:]
    return stack, ()


@lru_cache(maxsize=16_384)
def _steps(top: Symbols, word: Token) -> tuple[_Step, ...]:
    """What a word turns the top of a stack into, cheapest first."""
    best: dict[Symbols, _Step] = {}
    spent, passed = 0, ()  # type: tuple[int, Symbols]
    for at, symbol in enumerate(top, start=1):
        below = top[at:]
        for price, rest, marks in _beginnings(symbol, word):
            after, cost = rest + below, spent + price
            if (held := best.get(after)) is None or cost < held[1]:
                best[after] = cost * _PER_COST + len(after), cost, after, passed + marks
        if empty := rules.when_empty(symbol):
            spent, passed = spent + empty.cost, passed + empty.marks
    return tuple(sorted(best.values(), key=_rank)[:_MOST_WAYS])


def _read(beam: Beam, word: Token, width: Width, *, begins_piece: bool) -> Beam:
    following: Beam = {}
    room, margin, ceiling = width
    for _, spent, stack, before in sorted(beam.values(), key=_rank):
        if spent > ceiling or not room:
            break
        top, below = _split(stack)
        # A stack that cannot take this word takes no room from one that can.
        if not (ways := _steps(top, word)):
            continue
        room -= 1
        trail = (None, before) if begins_piece else before
        base = spent * _PER_COST + len(below)
        for rank, price, symbols, marks in ways:
            cost = spent + price
            if cost > ceiling:
                break
            after = symbols + below
            held = following.get(after)
            if (held is None or cost < held[1]) and len(after) <= _DEEPEST:
                following[after] = base + rank, cost, after, (marks, trail)
                if cost + margin < ceiling:
                    ceiling = cost + margin
    return {stack: held for stack, held in following.items() if held[1] <= ceiling}


def _merged(first: Beam, second: Beam) -> Beam:
    if not (first and second):
        return first or second
    return first | {
        s: held for s, held in second.items() if s not in first or held[1] < first[s][1]
    }


def advance(beam: Beam, piece: Piece, width: Width = WIDE) -> Beam:
    """The beam after one more piece. It is empty if the piece cannot come next."""
    by_words = beam if piece.words else {}
    for at, cuts in enumerate(piece.words):
        before, by_words = by_words, {}
        for tokens in cuts:
            after = before
            for place, word in enumerate(tokens):
                after = _read(after, word, width, begins_piece=at == place == 0)
            by_words = _merged(by_words, after)
    if piece.whole is None:
        return by_words
    return _merged(by_words, _read(beam, piece.whole, width, begins_piece=True))


def run(beam: Beam, pieces: Iterable[Piece], width: Width = WIDE) -> Beam:
    for piece in pieces:
        if not (beam := advance(beam, piece, width)):
            break
    return beam


ending = lru_cache(maxsize=16_384)(rules.all_empty)


def finish(beam: Beam) -> Parse | None:
    """The cheapest reading, if the sentence may stop here."""
    ends = [
        (cost + more, trail)
        for _, cost, stack, trail in beam.values()
        if (more := ending(stack)) is not None
    ]
    if not ends:
        return None
    cost, trail = min(ends, key=lambda end: end[0])
    pieces: list[list[Symbols]] = [[]]
    while trail:
        marks, trail = trail
        if marks is None:
            pieces.append([])
        else:
            pieces[-1].insert(0, marks)
    return Parse(cost, pieces[-2::-1])


def parse(
    pieces: Iterable[Piece],
    symbol: str = "sentence",
    widths: Sequence[Width] = (PLAIN, NARROW, WIDE),
) -> Parse | None:
    """Most sentences are plain, and a narrow beam finds those quickly."""
    pieces = list(pieces)
    for width in widths:
        found = finish(run(start(symbol), pieces, width))
        if found and found.cost <= width.ceiling:
            return found
    return None
