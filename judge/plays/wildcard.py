"""The readings of an empty blank: whatever any noun, verb, fragment or connector could be."""

from collections.abc import Iterator

from judge.english import Frame, Person
from judge.plays.categories import Category, Reading, Slot, describing, nouns, person_of

_HEADS = (Slot.ONE, Slot.MANY)
_FRAGMENTS = [category for category in Category if Category.INFINITIVE < category < Category.AND]
_PLAIN = {Category.SUBJECT, Category.OBJECT, Category.VERB, Category.PHRASE, Category.AND}


def _readings() -> Iterator[Reading]:
    yield from nouns(Person.ANY)
    yield Reading(Category.RECIPIENT)
    yield from nouns(Person.EITHER, wants=Slot.NOUN)
    yield from describing(*_HEADS, Slot.NAME)
    for slot in (*_HEADS, Slot.NAME):
        yield Reading(Category.OBJECT, offers=slot)
    for slot in _HEADS:
        yield from nouns(person_of(slot), wants=slot)
        yield from nouns(Person.EITHER, wants=slot)
    for category in (
        Category.VERB,
        Category.BASE,
        Category.PERFECT,
        Category.PARTICIPLE,
        Category.INFINITIVE,
    ):
        yield from (Reading(category, frame=frame) for frame in Frame)
        yield from (Reading(category, frame=Frame.OBJECT_INSIDE, wants=slot) for slot in _HEADS)
    for category in _FRAGMENTS:
        yield from (Reading(category, wants=slot) for slot in (Slot.NONE, Slot.NOUN, *_HEADS))
    for category, slot in ((Category.ADJECTIVE, Slot.ADJECTIVE), (Category.ADVERB, Slot.ADVERB)):
        yield Reading(category, offers=slot)
        yield Reading(category, wants=slot, offers=slot)
    yield Reading(Category.ASIDE, wants=Slot.DOING)
    for slot in (Slot.NONE, Slot.NOUN, *_HEADS):
        yield Reading(Category.ASIDE, wants=slot, offers=Slot.DOING)
    # Wherever "so" or "then" fits, another connector or a fragment does.
    yield from map(
        Reading, (Category.AND, Category.OR, Category.BUT, Category.THAT, Category.BECAUSE)
    )


def _cost(reading: Reading) -> int:
    """A blank is shown as the plainest card that fits."""
    unusual = reading.category not in _PLAIN or reading.wants != Slot.NONE
    return 3 * unusual + (reading.frame != Frame.NOTHING)


WILD_READINGS = {reading: _cost(reading) for reading in _readings()}
