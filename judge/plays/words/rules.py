"""Reads corpora/english/grammar.txt, a weighted context-free grammar, and says how its rules begin.

A *symbol* is a rule's name, a *terminal* or a *mark*. A terminal stands for one word: it is a class
such as NOUN.s, or a word in quotes. A mark stands for no word, and notes a role or a comma.
Features are written out when the file is read, so that the parser sees only plain symbols.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from corpora import ROOT
from judge.english import listed

Symbols = tuple[str, ...]

# As good English as any, but not the first guess. It only chooses between roles and commas.
SECOND = 1
# Good English that a pile of cards often makes by chance, such as one noun describing another.
# Hints and bots keep below this.
UNUSUAL = 10
# Right in some sentences and wrong in most, so the encoder must be content with the whole.
RARE = 25
# Nearly always a mistake, such as "dog" with no "the". The encoder must be very sure.
DOUBTFUL = 50

_COSTS = {"~second": SECOND, "~unusual": UNUSUAL, "~rare": RARE, "~doubtful": DOUBTFUL}
_FEATURE = re.compile(r"\$[A-Z]")


class Way(NamedTuple):
    """Some symbols, what it costs to have come to them, and the marks that were passed."""

    symbols: Symbols
    cost: int
    marks: Symbols = ()


def literal(word: str) -> str:
    """The terminal that only this word matches."""
    return f'"{word}"'


def _is_terminal(symbol: str) -> bool:
    return symbol[0].isupper() or symbol[0] == '"'


def _is_mark(symbol: str) -> bool:
    return symbol[0] in "<,;"


def _written_rules() -> Iterator[tuple[str, str]]:
    """Each way of each rule, once for each value of its features."""
    text = (ROOT / "english" / "grammar.txt").read_text(encoding="utf-8")
    features: dict[str, list[str]] = {}
    for line in re.sub(r"\n +\|", " |", re.sub(r"(?m)^#.*", "", text)).splitlines():
        name, _, ways = line.partition(" = ")
        if name.startswith("$"):
            features[name] = ways.split()
            continue
        for way in ways.split(" | ") if name else ():
            used = sorted(set(_FEATURE.findall(name + way)))
            for values in product(*(features[feature] for feature in used)):
                filled = f"{name}={way}"
                for feature, value in zip(used, values, strict=True):
                    filled = filled.replace(feature, value)
                yield filled.partition("=")[::2]


def _shorthand(symbol: str) -> list[Way] | None:
    """The ways of a symbol that needs no rule of its own."""
    if symbol.endswith("?"):
        return [Way((), 0), Way((symbol[:-1],), 0)]
    if symbol.startswith("@"):
        return [Way(tuple(map(literal, entry.split())), 0) for entry in sorted(listed(symbol[1:]))]
    if symbol.startswith('"') and "/" in symbol:
        return [Way((literal(word),), 0) for word in symbol.strip('"').split("/")]
    return None


@cache
def _rules() -> dict[str, list[Way]]:
    rules = defaultdict(list)
    for name, way in _written_rules():
        symbols = [symbol for symbol in way.split() if symbol != "-"]
        cost = _COSTS[symbols.pop()] if way.rpartition(" ")[2].startswith("~") else 0
        rules[name].append(Way(tuple(symbols), cost))
    waiting = [symbol for ways in rules.values() for way in ways for symbol in way.symbols]
    for symbol in waiting:
        if symbol not in rules and (ways := _shorthand(symbol)):
            rules[symbol] = ways
            waiting += [inner for way in ways for inner in way.symbols]
    stems = {name.partition(".")[0] for name in rules}
    unknown = {s for s in waiting if s[0].islower() and s.partition(".")[0] not in stems}
    if unknown:
        raise ValueError(f"grammar.txt has no rule for {', '.join(sorted(unknown))}.")

    # Some values of a feature have no rule: a verb that takes nothing leaves no gap.
    def is_live(way: Way) -> bool:
        return all(symbol in rules or not symbol[0].islower() for symbol in way.symbols)

    return {name: list(filter(is_live, ways)) for name, ways in rules.items()}


@cache
def terminals() -> frozenset[str]:
    """Every terminal that some rule uses."""
    symbols = {symbol for ways in _rules().values() for way in ways for symbol in way.symbols}
    return frozenset(filter(_is_terminal, symbols - _rules().keys()))


@cache
def when_empty(symbol: str) -> Way | None:
    """The cheapest way for a symbol to stand for no words, if it can."""
    if _is_mark(symbol):
        return Way((), 0, (symbol,))
    found = []
    for symbols, cost, _ in _rules().get(symbol, ()):
        if (rest := all_empty(symbols)) is not None:
            found.append(Way((), cost + rest))
    return min(found, key=lambda way: way.cost, default=None)


def all_empty(symbols: Symbols) -> int | None:
    """What it costs for all these symbols to stand for no words, if they can."""
    cost = 0
    for symbol in symbols:
        if (way := when_empty(symbol)) is None:
            return None
        cost += way.cost
    return cost


@cache
def first_terminals(symbol: str) -> frozenset[str]:
    """The terminals that a symbol can begin with."""
    if symbol not in _rules():
        return frozenset([symbol] if _is_terminal(symbol) else [])
    found: set[str] = set()
    for way in _rules()[symbol]:
        for inner in way.symbols:
            found |= first_terminals(inner)
            if when_empty(inner) is None:
                break
    return frozenset(found)


@cache
def beginnings(symbol: str, terminal: str) -> tuple[Way, ...]:
    """Each way for a symbol to begin with a terminal, as the symbols that must follow it."""
    if symbol == terminal:
        return (Way((), 0),)
    best: dict[Symbols, Way] = {}
    for symbols, cost, marks in _rules().get(symbol, ()):
        for at, inner in enumerate(symbols):
            for way in beginnings(inner, terminal) if terminal in first_terminals(inner) else ():
                rest = way.symbols + symbols[at + 1 :]
                if rest not in best or cost + way.cost < best[rest].cost:
                    best[rest] = Way(rest, cost + way.cost, marks + way.marks)
            if (empty := when_empty(inner)) is None:
                break
            cost, marks = cost + empty.cost, marks + empty.marks  # noqa: PLW2901
    return tuple(best.values())


@cache
def fewest_words(symbol: str) -> int:
    """Roughly how many more words a symbol needs: none, one, or a whole clause's worth."""
    if when_empty(symbol):
        return 0
    return 2 if symbol in ("plain_clause", "plain_question") else 1
