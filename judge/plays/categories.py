"""What the grammar knows of a card: its readings, each with a syntactic category."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from judge.decks import CardType
from judge.english import Frame, Person


class Category(IntEnum):
    """The part that a card can play."""

    SUBJECT = auto()  # she
    OBJECT = auto()  # her; most nouns are both
    RECIPIENT = auto()  # someone for whom a thing can be baked or bought
    SPARE_NOUN = auto()  # "giggles", which is a noun only where nothing else will do
    VERB = auto()  # sings, sang
    BASE = auto()  # sing, after "can"
    PERFECT = auto()  # sung, after "has"
    PARTICIPLE = auto()  # singing, chased, after "was"
    INFINITIVE = auto()  # to sing
    ADJECTIVE = auto()  # very hungry
    PHRASE = auto()  # at a castle
    SHARED_PHRASE = auto()  # with a tuba, which "and Pip" can extend
    ADVERB = auto()  # very slowly, last Tuesday
    ASIDE = auto()  # while wearing pajamas
    CLAUSE = auto()  # when the bell rang
    MOOD = auto()  # full of beans, set off by commas before the verb
    RELATIVE = auto()  # who loves cheese
    SEQUEL = auto()  # and fell over
    AND = auto()
    OR = auto()
    BUT = auto()
    SO = auto()
    THEN = auto()
    THAT = auto()
    BECAUSE = auto()  # and every other word that makes a clause depend on another

    @property
    def card_type(self) -> CardType:
        """The colour of card that usually plays this part."""
        if self <= Category.SPARE_NOUN:
            return "noun"
        if self <= Category.PARTICIPLE:
            return "verb"
        return "fragment" if self < Category.AND else "connector"


class Slot(IntEnum):
    """What an unfinished card wants next, and what a card offers to finish one."""

    NONE = 0
    NOUN = auto()  # next to | an alien
    ONE = auto()  # in a | wheelbarrow
    MANY = auto()  # chocolate | pancakes
    NAME = auto()  # Grumpy | Mimi
    ADJECTIVE = auto()  # very | hungry
    ADVERB = auto()  # very | slowly
    DOING = auto()  # while | singing


class Reading(NamedTuple):
    """One way to read a card. `person` is a subject's, or those that a verb agrees with."""

    category: Category
    person: Person = Person.ANY
    frame: Frame = Frame.NOTHING
    wants: Slot = Slot.NONE
    offers: Slot = Slot.NONE

    @property
    def card_type(self) -> CardType:
        """The colour of card that is usually read so. A describing word counts as a fragment."""
        return "fragment" if self.describes else self.category.card_type

    @property
    def describes(self) -> bool:
        """Whether this is a describing word, which begins a noun that the next card ends."""
        return self.wants == self.offers != Slot.NONE and self.category <= Category.SPARE_NOUN

    def finishes(self, wanted: Slot) -> bool:
        """Whether this card can follow one that still wants something."""
        if wanted == Slot.NOUN:
            return self.category in (Category.OBJECT, Category.SPARE_NOUN)
        return self.offers == wanted


def nouns(person: Person, wants: Slot = Slot.NONE, offers: Slot = Slot.NONE) -> list[Reading]:
    """A noun's readings, as a subject and as an object."""
    subjects = (Reading(Category.SUBJECT, each, wants=wants, offers=offers) for each in person)
    return [*subjects, Reading(Category.OBJECT, wants=wants, offers=offers)]


def as_spare(readings: Iterable[Reading]) -> list[Reading]:
    """A noun's readings where it joins no list: that would hide a verb that does not agree."""
    whole = (
        reading
        for reading in readings
        if reading.category == Category.SUBJECT and not reading.wants
    )
    return [reading._replace(category=Category.SPARE_NOUN) for reading in whole]


def describing(*slots: Slot) -> list[Reading]:
    """The readings of a word that goes before a noun of these sorts."""
    return [reading for slot in slots for reading in nouns(person_of(slot), slot, slot)]


def person_of(slot: Slot) -> Person:
    """The person of a noun that ends in this slot."""
    return Person.PLURAL if slot == Slot.MANY else Person.SINGULAR
