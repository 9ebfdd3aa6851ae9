"""The grammar of a play, as a weighted finite-state automaton.

A finite-state automaton reads its input from left to right, and remembers nothing but which of a
fixed set of *states* it is in. That is enough here, because a card is a whole phrase and a play
needs no nesting. A state holds the *place* that the sentence has reached, its subject's person,
the series that still owe a conjunction, and the slot that the last card left open.

The input is one *reading* of each card (see categories.py). A *step*, or transition, takes a
reading from one state to the next. It says what the card's role is, and whether a comma is
assumed before it. For "Pip | Mimi | and | I | sang":

    card   reading   place reached   owes   comma before
    Pip    SUBJECT   SUBJECT
    Mimi   SUBJECT   SUBJECT         LIST   always
    and    AND       SUBJECT_AND            Oxford
    I      SUBJECT   SUBJECT                                (the person is now plural)
    sang   VERB      VERB                                   (an end state)

A card has several readings, and a reading may have several steps, so the automaton is
nondeterministic: a play is valid if any path leads from START to an end state. Each step has a
*cost*, and the cheapest path gives the roles and commas. This module holds the steps as a table,
whose rows read "from these places, a card of these categories follows this rule". automaton.py
runs it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from judge.english import Frame, Person
from judge.plays.categories import Category, Reading, Slot


class Place(IntEnum):
    """What has just been read, or what must come next."""

    START = auto()
    NEED_CLAUSE = auto()
    OPENER = auto()
    OPENING_CLAUSE = auto()
    NEED_OPENER = auto()
    SUBJECT = auto()
    SUBJECT_ASIDE = auto()
    SUBJECT_AND = auto()
    SUBJECT_OR = auto()
    VERB_ASIDE = auto()
    NEED_ASIDE = auto()
    NEED_VERB = auto()
    NEED_SHARING_VERB = auto()
    NEED_OBJECT = auto()
    NEED_OPTIONAL_OBJECT = auto()
    NEED_TWO_OBJECTS = auto()
    NEED_RECIPIENT = auto()
    NEED_GIFT = auto()
    NEED_OBJECT_AND_ADJECTIVE = auto()
    NEED_OBJECT_AND_VERB = auto()
    NEED_OBJECT_AND_PLACE = auto()
    NEED_PLACE = auto()
    NEED_NOUN = auto()
    NEED_ADJECTIVE = auto()
    NEED_BE = auto()
    NEED_BASE = auto()
    NEED_PERFECT = auto()
    NEED_INFINITIVE = auto()
    NEED_REPORT = auto()
    NEED_RARER_REPORT = auto()
    NEED_THAT = auto()
    NEED_LISTENER = auto()
    OBJECT_AND = auto()
    DESCRIBED_AND = auto()
    TAIL_AND = auto()
    VERB = auto()
    BASE_VERB = auto()
    OBJECT_INSIDE = auto()
    OBJECT = auto()
    DESCRIBED = auto()
    TAIL = auto()
    TAIL_NOUN = auto()


class Comma(IntEnum):
    """The comma that a step assumes before its card."""

    NONE = 0
    ALWAYS = auto()
    OXFORD = auto()  # before the "and" of a series
    STACKED = auto()  # between fragments, if an "and" makes them a series
    STACK_END = auto()  # before that "and"
    ASIDE = auto()  # round a fragment between subject and verb, unless it reads well without


# What a sentence still owes: the "and" of a series, or the main clause after "because ...".
LIST, VERBS, CLAUSES, MAIN = 1, 2, 4, 8


class State(NamedTuple):
    """How far a sentence has come."""

    place: Place
    person: Person = Person.ANY
    owes: int = 0
    wants: Slot = Slot.NONE


class Step(NamedTuple):
    """One card's effect. `role` is None for a card that finishes the card before it."""

    state: State
    role: str | None
    comma: Comma
    cost: int


@dataclass(frozen=True)
class _Rule:
    """A row of the table. `to` is None for a verb, whose frame decides the place."""

    to: Place | None
    role: str
    comma: Comma = Comma.NONE
    cost: int = 0
    unless: int = LIST
    only_if: int = 0
    opens: int = 0
    closes: int = 0


P, C = Place, Category
_Row = tuple[Iterable[Place], Iterable[Category], _Rule]

START = State(P.START)
_ENDS = (P.VERB, P.BASE_VERB, P.OBJECT_INSIDE, P.OBJECT, P.DESCRIBED, P.TAIL, P.TAIL_NOUN)
_TAILS = (P.TAIL, P.TAIL_NOUN)
_SUBJECTS = (P.SUBJECT, P.SUBJECT_ASIDE)
_PHRASES = (C.PHRASE, C.SHARED_PHRASE)
_FRAGMENTS = (*_PHRASES, C.ADVERB, C.ASIDE, C.CLAUSE)
_AND_OR = (C.AND, C.OR)

# Costs never decide whether a play is valid. They choose its roles and commas.
# Each item of a series assumes a comma that nobody played, so a path without one is preferred.
_SERIES = 2
# A second clause is a bigger thing to assume than one more noun or verb in the first.
_NEW_CLAUSE = 1
# A fragment belongs at the start or the end of a sentence more often than in the middle.
_INTERRUPTION = 1
# After "and", a fragment more likely goes with what came before than with the next verb.
_AFTER_CONJUNCTION = 2
# "Sang and chased | a goose": the object belongs to the last verb, unless the first needs it too.
_SHARED_OBJECT = 1
# A card that can be an adjective or a noun is an adjective after "is" or "became".
_NOUN_COMPLEMENT = 1
# "Wants | to sing": an infinitive completes its verb if it can, and otherwise tells why.
_PURPOSE = 1
# "And | Pip" joins a noun card first, then an object inside a verb card, then a fragment's noun.
_INSIDE_VERB, _INSIDE_FRAGMENT = 1, 2
# "Pip | saw | a dog | sang | and | hid" is three things that Pip did, so this outweighs a series.
_RARER_REPORT = 2 * _SERIES + 1

_AFTER_FRAME = {
    Frame.NOTHING: P.VERB,
    Frame.OBJECT_INSIDE: P.OBJECT_INSIDE,
    Frame.OBJECT: P.NEED_OBJECT,
    Frame.OPTIONAL_OBJECT: P.NEED_OPTIONAL_OBJECT,
    Frame.TWO_OBJECTS: P.NEED_TWO_OBJECTS,
    Frame.FAVOUR: P.NEED_RECIPIENT,
    Frame.OBJECT_AND_ADJECTIVE: P.NEED_OBJECT_AND_ADJECTIVE,
    Frame.OBJECT_AND_VERB: P.NEED_OBJECT_AND_VERB,
    Frame.OBJECT_AND_PLACE: P.NEED_OBJECT_AND_PLACE,
    Frame.NOUN: P.NEED_NOUN,
    Frame.ADJECTIVE: P.NEED_ADJECTIVE,
    Frame.BE: P.NEED_BE,
    Frame.BASE: P.NEED_BASE,
    Frame.PERFECT: P.NEED_PERFECT,
    Frame.INFINITIVE: P.NEED_INFINITIVE,
    Frame.CLAUSE: P.NEED_REPORT,
    Frame.RARER_CLAUSE: P.NEED_RARER_REPORT,
    Frame.THAT_CLAUSE: P.NEED_THAT,
    Frame.OBJECT_AND_CLAUSE: P.NEED_LISTENER,
}
# "Can sing and dance" and "was chased and tickled" repeat the form of the first verb.
_AFTER_WHOLE = {C.BASE: P.BASE_VERB, C.INFINITIVE: P.BASE_VERB, C.PARTICIPLE: P.DESCRIBED}


def _series(rule: _Rule, debt: int) -> _Rule:
    """The rule as a further item of a series, which then owes an "and"."""
    return replace(rule, comma=Comma.ALWAYS, cost=rule.cost + _SERIES, opens=debt)


def _joins(
    places: Iterable[Place], categories: Iterable[Category], rule: _Rule, debt: int
) -> list[_Row]:
    """A conjunction between two items, or before the last item of a series."""
    pair = replace(rule, unless=rule.unless | debt)
    last = replace(rule, comma=Comma.OXFORD, unless=rule.unless & ~debt, only_if=debt, closes=debt)
    return [
        (places, categories, pair),
        (places, [category for category in categories if category in _AND_OR], last),
    ]


def _opening_rows() -> Iterator[_Row]:
    starts, openers = (P.START, P.NEED_CLAUSE), (P.OPENER, P.OPENING_CLAUSE)
    for categories, to in (
        ((*_PHRASES, C.ADVERB, C.ASIDE, C.MOOD), P.OPENER),
        ([C.CLAUSE], openers[1]),
    ):
        yield [P.START, P.NEED_OPENER], categories, _Rule(to, "opener")
        yield [P.NEED_CLAUSE], categories, _Rule(to, "opener", cost=_INTERRUPTION)
        yield openers, categories, _Rule(to, "opener", Comma.ALWAYS)
    yield openers, (*_AND_OR, C.BUT), _Rule(P.NEED_OPENER, "connector", Comma.STACK_END)
    yield [P.START], (C.SO, C.THEN), _Rule(P.NEED_CLAUSE, "connector")
    depending = _Rule(P.NEED_CLAUSE, "connector", opens=MAIN, unless=MAIN)
    yield [P.START], [C.BECAUSE], depending
    yield openers, [C.BECAUSE], replace(depending, comma=Comma.ALWAYS)
    yield [P.OPENING_CLAUSE], [C.AND], replace(depending, cost=_NEW_CLAUSE)
    subject = _Rule(P.SUBJECT, "subject")
    yield (*starts, P.NEED_REPORT), [C.SUBJECT], replace(subject, unless=LIST | VERBS)
    yield starts, [C.SPARE_NOUN], subject
    yield openers, (C.SUBJECT, C.SPARE_NOUN), replace(subject, comma=Comma.ALWAYS)


def _subject_rows() -> Iterator[_Row]:
    subject = _Rule(P.SUBJECT, "subject", unless=0)
    yield _SUBJECTS, [C.SUBJECT], _series(subject, LIST)
    yield from _joins(_SUBJECTS, [C.AND], _Rule(P.SUBJECT_AND, "connector"), LIST)
    yield from _joins(_SUBJECTS, [C.OR], _Rule(P.SUBJECT_OR, "connector"), LIST)
    yield (P.SUBJECT_AND, P.SUBJECT_OR), [C.SUBJECT], subject
    about_noun = (*_PHRASES, C.ASIDE, C.MOOD, C.RELATIVE)
    yield (
        _SUBJECTS,
        about_noun,
        _Rule(P.SUBJECT_ASIDE, "fragment", Comma.ASIDE, cost=_INTERRUPTION, unless=0),
    )
    aside = _Rule(P.VERB_ASIDE, "fragment", Comma.ASIDE, cost=_INTERRUPTION)
    yield (*_SUBJECTS, P.VERB_ASIDE), _FRAGMENTS, aside
    yield (P.SUBJECT_ASIDE, P.VERB_ASIDE), (*_AND_OR, C.BUT), _Rule(P.NEED_ASIDE, "connector")
    yield [P.NEED_ASIDE], (*_FRAGMENTS, C.MOOD), aside
    yield [P.NEED_VERB], _FRAGMENTS, replace(aside, cost=_AFTER_CONJUNCTION)


def _verb_rows() -> Iterator[_Row]:
    verb = _Rule(None, "verb")
    yield (*_SUBJECTS, P.VERB_ASIDE, P.NEED_VERB), [C.VERB], verb
    yield _ENDS, [C.VERB], _series(verb, VERBS)
    yield from _joins(_ENDS, (*_AND_OR, C.BUT), _Rule(P.NEED_VERB, "connector"), VERBS)
    yield _ENDS, [C.THEN], _Rule(P.NEED_VERB, "connector", Comma.ALWAYS, closes=VERBS)
    # "Chased and caught a goose": both verbs take the one object.
    sharing = _Rule(P.NEED_SHARING_VERB, "connector", cost=_SHARED_OBJECT)
    yield from _joins([P.NEED_OBJECT], (*_AND_OR, C.BUT), sharing, LIST)
    yield [P.NEED_OBJECT], [C.VERB], _series(_Rule(P.NEED_OBJECT, "verb", unless=0), LIST)
    yield [P.NEED_SHARING_VERB], [C.VERB], _Rule(P.NEED_OBJECT, "verb")
    yield [P.NEED_BASE], [C.BASE], verb
    yield [P.BASE_VERB], [C.BASE], _series(_Rule(P.BASE_VERB, "verb", unless=0), LIST)
    yield from _joins([P.BASE_VERB], _AND_OR, _Rule(P.NEED_BASE, "connector"), LIST)
    yield [P.NEED_PERFECT], [C.PERFECT], verb
    yield (P.NEED_BE, P.DESCRIBED_AND), [C.PARTICIPLE], verb
    yield [P.NEED_INFINITIVE], [C.INFINITIVE], _Rule(None, "complement")
    for helped in (P.NEED_BE, P.NEED_BASE, P.NEED_PERFECT, P.NEED_NOUN):
        yield [helped], [C.ADVERB], _Rule(helped, "fragment", cost=_INTERRUPTION)


def _object_rows() -> Iterator[_Row]:
    noun = _Rule(P.OBJECT, "object")
    yield [P.NEED_OBJECT], (C.OBJECT, C.SPARE_NOUN), noun
    yield (P.NEED_OPTIONAL_OBJECT, P.NEED_GIFT, P.OBJECT_AND), [C.OBJECT], noun
    yield [P.NEED_NOUN], [C.OBJECT], _Rule(P.OBJECT, "complement", cost=_NOUN_COMPLEMENT)
    yield [P.NEED_TWO_OBJECTS], [C.OBJECT], _Rule(P.NEED_OPTIONAL_OBJECT, "object")
    yield [P.NEED_RECIPIENT], [C.RECIPIENT], _Rule(P.NEED_GIFT, "object")
    yield [P.NEED_LISTENER], [C.RECIPIENT], _Rule(P.NEED_RARER_REPORT, "object")
    yield [P.NEED_OBJECT_AND_ADJECTIVE], [C.OBJECT], _Rule(P.NEED_ADJECTIVE, "object")
    yield [P.NEED_OBJECT_AND_VERB], [C.OBJECT], _Rule(P.NEED_BASE, "object")
    yield [P.NEED_OBJECT_AND_PLACE], [C.OBJECT], _Rule(P.NEED_PLACE, "object")
    yield [P.NEED_PLACE], [C.AND], _Rule(P.NEED_OBJECT_AND_PLACE, "connector")
    yield [P.NEED_PLACE], _PHRASES, _Rule(P.TAIL, "fragment")
    for place, cost in (
        (P.OBJECT, 0),
        (P.OBJECT_INSIDE, _INSIDE_VERB),
        (P.TAIL_NOUN, _INSIDE_FRAGMENT),
    ):
        yield from _joins([place], _AND_OR, _Rule(P.OBJECT_AND, "connector", cost=cost), LIST)
    yield (P.OBJECT, P.OBJECT_INSIDE), [C.OBJECT], _series(replace(noun, unless=0), LIST)
    described = _Rule(P.DESCRIBED, "complement")
    yield (P.NEED_ADJECTIVE, P.NEED_BE, P.DESCRIBED_AND), [C.ADJECTIVE], described
    yield [P.DESCRIBED], (C.ADJECTIVE, C.PARTICIPLE), _series(replace(described, unless=0), LIST)
    yield from _joins([P.DESCRIBED], (*_AND_OR, C.BUT), _Rule(P.DESCRIBED_AND, "connector"), LIST)
    yield (P.NEED_BE, P.DESCRIBED_AND), _PHRASES, _Rule(P.TAIL, "complement")


def _tail_rows() -> Iterator[_Row]:
    untailed = [place for place in _ENDS if place not in _TAILS]
    for places, comma in (((*untailed, P.TAIL_AND), Comma.NONE), (_TAILS, Comma.STACKED)):
        yield places, _FRAGMENTS, _Rule(P.TAIL, "fragment", comma)
        yield places, [C.SHARED_PHRASE], _Rule(P.TAIL_NOUN, "fragment", comma)
    yield [P.OBJECT], (*_PHRASES, C.RELATIVE), _Rule(P.TAIL_NOUN, "fragment")
    yield (P.OBJECT_INSIDE, *_TAILS), [C.RELATIVE], _Rule(P.TAIL, "fragment")
    yield _ENDS, [C.INFINITIVE], _Rule(None, "fragment", cost=_PURPOSE)
    yield _ENDS, [C.SEQUEL], _Rule(P.TAIL, "fragment", unless=LIST | VERBS)
    yield _TAILS, _AND_OR, _Rule(P.TAIL_AND, "connector", Comma.STACK_END)
    yield _TAILS, [C.BUT], _Rule(P.TAIL_AND, "connector")


def _clause_rows() -> Iterator[_Row]:
    join = _Rule(
        P.NEED_CLAUSE, "connector", Comma.ALWAYS, cost=_NEW_CLAUSE, unless=LIST | VERBS | MAIN
    )
    yield from _joins(_ENDS, (*_AND_OR, C.BUT, C.SO, C.THEN), join, CLAUSES)
    inside = replace(join, comma=Comma.NONE, unless=LIST | VERBS)
    yield _ENDS, (*_AND_OR, C.BUT), replace(inside, only_if=MAIN)
    yield _ENDS, [C.BECAUSE], inside
    yield (P.NEED_REPORT, P.NEED_RARER_REPORT, P.NEED_THAT), [C.THAT], inside
    report = _Rule(P.SUBJECT, "subject", cost=_RARER_REPORT, unless=LIST | VERBS)
    yield [P.NEED_RARER_REPORT], [C.SUBJECT], report
    subject = _Rule(P.SUBJECT, "subject", Comma.ALWAYS, unless=LIST | VERBS)
    yield (
        _ENDS,
        [C.SUBJECT],
        _series(replace(subject, cost=_NEW_CLAUSE, unless=join.unless), CLAUSES),
    )
    yield _ENDS, [C.SUBJECT], replace(subject, only_if=MAIN, closes=MAIN)
    yield _ENDS, [C.THEN], replace(inside, comma=Comma.ALWAYS, only_if=MAIN, closes=MAIN)


def _table() -> dict[Place, dict[Category, list[_Rule]]]:
    table: dict[Place, dict[Category, list[_Rule]]] = {place: defaultdict(list) for place in Place}
    parts = (_opening_rows, _subject_rows, _verb_rows, _object_rows, _tail_rows, _clause_rows)
    for places, categories, rule in (row for part in parts for row in part()):
        for place in places:
            for category in categories:
                table[place][category].append(rule)
    return table


_TABLE = _table()


def is_end(state: State) -> bool:
    """Whether a sentence may stop here."""
    return state.place in _ENDS and not state.owes and not state.wants


def lacks_main_clause(state: State) -> bool:
    """Whether only "because the twins ran away" has been said."""
    return state.owes == MAIN and is_end(state._replace(owes=0))


def steps(state: State, reading: Reading) -> list[Step]:
    """Every step that a card, read in this way, can take from a state."""
    if state.wants:
        if not reading.finishes(state.wants):
            return []
        return [Step(State(*state[:3], reading.wants), None, Comma.NONE, 0)]
    rules = _TABLE[state.place].get(reading.category)
    if not rules or (reading.category == C.VERB and state.person not in reading.person):
        return []
    if state.place == P.NEED_GIFT and reading.offers == Slot.NAME:
        return []
    return [
        Step(
            State(to, _person(state, to, reading), owes, reading.wants),
            rule.role,
            rule.comma,
            rule.cost,
        )
        for rule in rules
        if not state.owes & rule.unless and state.owes & rule.only_if == rule.only_if
        for owes in [state.owes & ~rule.closes | rule.opens]
        for to in _places(rule, reading)
    ]


def _places(rule: _Rule, reading: Reading) -> tuple[Place, ...]:
    after = _AFTER_FRAME[reading.frame]
    whole = after in _ENDS
    if rule.to is None:
        repeated = _AFTER_WHOLE.get(reading.category)
        return (after, repeated) if whole and repeated else (after,)
    if rule.to == P.NEED_OBJECT:
        return (rule.to,) if after in (P.NEED_OBJECT, P.NEED_OPTIONAL_OBJECT) else ()
    return (rule.to,) if whole else ()


def _person(state: State, to: Place, reading: Reading) -> Person:
    """The person that the next verb must agree with. After "or" it is the nearer noun's."""
    if to == P.SUBJECT:
        return Person.PLURAL if state.place == P.SUBJECT_AND else reading.person
    return Person.ANY if to in (P.NEED_CLAUSE, P.SUBJECT_AND, P.SUBJECT_OR) else state.person
