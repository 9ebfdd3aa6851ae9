"""A card's own `number` and `needs_object`, which overrule the judge's reading."""

from judge.decks import Card, Number
from judge.english import COMPLETE, TRANSITIVE, Frame, Person
from judge.plays.categories import Category, Reading, Slot


def overruled(card: Card, reading: Reading) -> list[Reading]:
    """What becomes of a reading on this card."""
    if reading.wants:
        return [reading]
    if card.number:
        reading = _with_number(reading, card.number)
    if card.needs_object is None or reading.card_type != "verb":
        return [reading]
    if card.needs_object:
        # A passive has its object for a subject.
        is_whole = reading.frame in COMPLETE and reading.category != Category.PARTICIPLE
        return [reading._replace(frame=Frame.OBJECT) if is_whole else reading]
    if reading.frame in COMPLETE:
        return [reading]
    frame = Frame.OPTIONAL_OBJECT if reading.frame in TRANSITIVE else reading.frame
    return [reading._replace(frame=frame), reading._replace(frame=Frame.NOTHING)]


def _with_number(reading: Reading, number: Number) -> Reading:
    person = Person.SINGULAR if number == "singular" else Person.PLURAL
    if reading.offers in (Slot.ONE, Slot.MANY):
        reading = reading._replace(offers=Slot.ONE if number == "singular" else Slot.MANY)
    # "I" and "am" are singular, but not as "she" and "is" are.
    if reading.person == Person.FIRST and number == "singular":
        return reading
    if reading.category in (Category.SUBJECT, Category.SPARE_NOUN):
        return reading._replace(person=person)
    if reading.category == Category.VERB and (
        reading.person == Person.ANY or not person & reading.person
    ):
        return reading._replace(person=person | Person.FIRST if number == "plural" else person)
    return reading
