"""The person and number of a subject. Where usage differs, it has each of them."""

from judge.english import (
    Person,
    can_be,
    counted_number,
    forms,
    is_compound,
    is_count,
    is_name,
    listed,
    noun_number,
    pronoun_person,
    thing,
)
from judge.writing.analysis.phrases import Phrase, phrase_starting
from judge.writing.analysis.words import Word

_ALWAYS_ONE = ("each", "every", "one", "another")


def person_of(phrase: Phrase) -> Person:
    """Every person that the phrase could rightly be taken for."""
    head, first = phrase.head, phrase.first
    if phrase.joined:
        return _joined_person(phrase)
    if head.tag == "VBG":
        return Person.SINGULAR
    if first.tag == "VBG":
        return Person.EITHER
    if first.lower == "the" and head.before is first and head.is_in("peoples"):
        return Person.EITHER  # "the rich are"
    if head.after.lower == "of" and (amount := _amount_person(head)):
        return amount
    if head.lower in _ALWAYS_ONE:
        return Person.SINGULAR
    if not head.is_noun or head.is_in("singular_pronouns"):
        return pronoun_person(head.lower) or (
            Person.PLURAL
            if is_count(head.lower) and head.lower.isalpha() and head.after.lower == "of"
            else Person.ANY
        )
    if head.is_name or (head.shown[0].isupper() and head.index > 0):
        return _name_person(phrase)
    number = noun_number(head.lower)
    if (
        head.is_in("group_nouns") and head.lower not in ("school", "kind", "sort", "type")
    ) or not forms(head.lower):
        return (
            Person.EITHER
            if forms(head.lower) or not head.shown[0].isupper()
            else _name_person(phrase)
        )
    if number == Person.PLURAL and head.lower.removesuffix("s") in listed("measures"):
        return (
            Person.EITHER
            if first is not head and first.lower not in ("the", "these", "those")
            else number
        )
    counted = counted_number([first.lower, first.after.lower]) if first is not head else None
    if counted and not any(
        word.tag == "POS" and word.index > first.index for word in head.backwards()
    ):
        return counted if number == Person.EITHER else number | counted
    return number


def _amount_person(head: Word) -> Person | None:
    """As in "A lot of bees are", "a lot of honey is", "a bunch of bees is" or "are"."""
    if (
        (head.is_in("groupings", "group_nouns") and head.lower not in ("type", "kind", "sort"))
        or head.lower in ("none", "neither", "either", "any")
        or (head.tag == "CD" and head.lower != "one")
    ):
        return Person.EITHER
    if head.is_in("amounts") or head.lower in ("more", "much", "part", "dozens"):
        counted = phrase_starting(head.after.after)
        if head.lower == "part":
            return Person.SINGULAR | (person_of(counted) if counted else Person.PLURAL)
        if not counted:
            return Person.EITHER
        person = person_of(counted)
        return person | Person.PLURAL if head.lower.endswith("s") else person
    return None


def _name_person(phrase: Phrase) -> Person:
    head = phrase.head
    if head.index == 0 and can_be(head.lower, "NN") and not head.is_in("first_names"):
        number = noun_number(head.lower)
        return Person.EITHER if number == Person.PLURAL and is_name(head.lower) else number
    if head.is_in("first_names") or (head.before.is_in("titles") and not head.lower.endswith("s")):
        return Person.SINGULAR
    # Titles, teams and peoples: "Cars is a film", "the French are".
    has_the = (
        phrase.first.lower == "the" and not thing(head.lower) and not phrase.first.before.is_name
    )
    is_open = head.lower.endswith("s") or has_the or noun_number(head.lower) != Person.SINGULAR
    return (
        Person.EITHER
        if is_open or head.token.text.isupper() or head.is_in("teams")
        else Person.SINGULAR
    )


def _joined_person(phrase: Phrase) -> Person:
    head, last = phrase.head, phrase.last
    if head.after.lower != "and" or phrase.first.lower in _ALWAYS_ONE:
        return Person.ANY
    second = head.after.after
    if head.is_name and second.after.tag == "POS":
        return Person.EITHER  # "Sam and Alex's dog"
    if head.before.is_noun and head.can_be("VBZ"):
        return Person.EITHER  # "The dog barks and the cat hides" may have been misread
    if (
        is_compound(head.lower, last.lower)
        or "food" in (thing(head.lower), thing(last.lower))
        or head.is_in("foods")
    ):
        return Person.EITHER  # "Fish and chips is my favourite."
    are_two = head.tag == "PRP" or second.tag in ("PRP", "DT", "PRP$") or head.tag == "NNS"
    are_people = (
        (head.is_name and last.is_name and not can_be(last.lower, "NN"))
        or head.is_in("first_names")
        or (
            thing(head.lower) in ("person", "animal")
            and (phrase.first is head or thing(head.lower) == "animal" or last.is_in("family"))
        )
    )
    return Person.PLURAL if are_two or are_people else Person.EITHER
