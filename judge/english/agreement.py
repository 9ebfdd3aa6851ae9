"""Which verbs a subject agrees with. Cards and pupils' writing are both judged by this account.

Each judge finds the parts of a subject in its own way, and asks here what they add up to.
Where usage differs, as in "the herd is" and "the herd are", a subject has both persons.
"""

from collections.abc import Callable
from typing import NamedTuple

from judge.english.lexicon import can_be, forms, is_compound, listed, thing
from judge.english.number import Person, counted_number, noun_number, pronoun_person
from judge.english.phrases import is_determiner, is_possessive


class NounPhrase(NamedTuple):
    """A phrase's words in lower case, up to its main noun: "a big box" of "a big box of frogs"."""

    words: tuple[str, ...]
    is_name: bool = False

    @property
    def head(self) -> str:
        """The main noun."""
        return self.words[-1]

    @property
    def counted(self) -> Person | None:
        """The number that the first words fix. In "a girl's shoes" they count the owner."""
        leading = self.words[:-1]
        return (
            None if not leading or any(map(is_possessive, leading)) else counted_number(self.words)
        )


def simple_person(phrase: NounPhrase) -> Person:
    """The person of a subject with one noun or pronoun."""
    words, head = phrase.words, phrase.head
    if words[0] == "the" and len(words) == 2 and head in listed("peoples"):
        return Person.EITHER  # "the rich are"
    if phrase.is_name:
        return phrase.counted or _name_person(phrase)
    number = pronoun_person(head) or noun_number(head)
    if head in listed("group_nouns") and words[0] not in listed("one_by_one"):
        return Person.EITHER
    is_measure = number == Person.PLURAL and head.removesuffix("s") in listed("measures")
    if is_measure and len(words) > 1 and words[0] not in ("the", "these", "those"):
        return Person.EITHER  # "ten miles is a long way"
    return phrase.counted or number


def _name_person(phrase: NounPhrase) -> Person:
    """A name is one person, but "Bubbles", "the Smiths" and "the French" may be several."""
    first, head = phrase.words[0], phrase.head
    if head in listed("first_names") or (first != head and first in listed("titles")):
        return Person.SINGULAR
    is_nation = first == "the" and can_be(head, "JJ") and not thing(head)
    looks_plural = noun_number(head) != Person.SINGULAR and (forms(head) or is_determiner(first))
    return Person.EITHER if is_nation or looks_plural else Person.SINGULAR


def amount_person(head: str, measured: Callable[[], Person]) -> Person | None:
    """The person of "`head` of ...", or None if `head` is no amount.

    "A lot of bees are" and "a lot of honey is", but "a bunch of bees" takes either verb.
    `measured` works out the person of what follows "of".
    """
    if head in listed("groupings", "group_nouns"):
        return Person.EITHER
    if head == "part":
        return measured() | Person.SINGULAR
    if head in listed("amounts"):
        return measured() | Person.PLURAL if head.endswith("s") else measured()
    return None


def joined_person(left: NounPhrase, right: NounPhrase) -> Person:
    """The person of two phrases joined by "and". They are plural unless they can name one thing."""
    if is_determiner(right.words[0]) or pronoun_person(right.head) or pronoun_person(left.head):
        return Person.PLURAL
    if left.head in listed("first_names"):
        return Person.PLURAL
    is_dish = "food" in (thing(left.head), thing(right.head)) or left.head in listed("foods")
    if is_dish or is_compound(left.head, right.head):
        return Person.EITHER  # "fish and chips is my favourite"
    are_names = left.is_name and right.is_name
    if are_names or Person.PLURAL in (noun_number(left.head), noun_number(right.head)):
        return Person.PLURAL
    # "My friend and neighbour" may be one person, but "my mum and dad" are two.
    are_two = len(left.words) == 1 or right.head in listed("family", "titles")
    sort = "person" if left.head in listed("family") else thing(left.head)
    return Person.PLURAL if sort == "animal" or (sort == "person" and are_two) else Person.EITHER
