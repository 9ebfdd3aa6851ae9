"""The person of a written subject: English's own account, widened where the text leaves a doubt."""

from judge.english import (
    NounPhrase,
    Person,
    amount_person,
    can_be,
    forms,
    is_count,
    is_name,
    joined_person,
    noun_number,
    pronoun_person,
    simple_person,
    thing,
)
from judge.writing.analysis.phrases import Phrase, phrase_starting
from judge.writing.analysis.words import Word


def person_of(phrase: Phrase) -> Person:
    """Every person that the phrase could rightly be taken for."""
    head, first = phrase.head, phrase.first
    if phrase.joined:
        return _joined_person(phrase)
    if head.tag == "VBG":
        return Person.SINGULAR
    if first.tag == "VBG":
        return Person.EITHER
    if head.after.lower == "of" and (amount := _amount_person(head)):
        return amount
    if head.is_in("one_by_one"):
        return Person.SINGULAR
    if not head.is_noun or head.is_in("singular_pronouns"):
        counts = is_count(head.lower) and head.lower.isalpha() and head.after.lower == "of"
        return pronoun_person(head.lower) or (Person.PLURAL if counts else Person.ANY)
    if head.is_name or (head.shown[0].isupper() and (head.index > 0 or not forms(head.lower))):
        return _name_person(phrase)
    if not forms(head.lower):
        return Person.EITHER  # it may be misspelt
    person, number = simple_person(_noun_phrase(first, head)), noun_number(head.lower)
    # In "a dogs bark" the fault may lie with the noun, so the verb is not blamed.
    return person if number == Person.EITHER else person | number


def _noun_phrase(first: Word, head: Word, *, named: bool = False) -> NounPhrase:
    leading = [word.lower for word in head.backwards() if word.index >= first.index]
    return NounPhrase((*reversed(leading), head.lower), named)


def _amount_person(head: Word) -> Person | None:
    if head.tag == "CD" and head.lower != "one":
        return Person.EITHER  # "two of them is enough"
    measured = phrase_starting(head.after.after)
    return amount_person(head.lower, lambda: person_of(measured) if measured else Person.EITHER)


def _name_person(phrase: Phrase) -> Person:
    head, first = phrase.head, phrase.first
    if head.index == 0 and can_be(head.lower, "NN") and not head.is_in("first_names"):
        number = noun_number(head.lower)  # the first word has its capital either way
        return Person.EITHER if number == Person.PLURAL and is_name(head.lower) else number
    if head.is_in("first_names") or (head.before.is_in("titles") and not head.lower.endswith("s")):
        return Person.SINGULAR
    # Any of these may name a film, a band or a people that we do not know.
    has_the = first.lower == "the" and not thing(head.lower) and not first.before.is_name
    if has_the or head.lower.endswith("s") or head.token.text.isupper():
        return Person.EITHER
    return simple_person(_noun_phrase(head, head, named=True))


def _joined_person(phrase: Phrase) -> Person:
    head, last = phrase.head, phrase.last
    if head.after.lower != "and" or phrase.first.is_in("one_by_one"):
        return Person.ANY
    second = head.after.after
    if head.is_name and second.after.tag == "POS":
        return Person.EITHER  # "Sam and Alex's dog"
    if head.before.is_noun and head.can_be("VBZ"):
        return Person.EITHER  # "The dog barks and the cat hides" may have been misread
    # "Marks and Spencer" may be one firm, so only a word that is nothing else counts as a name.
    named = last.is_name and not can_be(last.lower, "NN")
    left = _noun_phrase(phrase.first, head, named=head.is_name)
    return joined_person(left, _noun_phrase(second, last, named=named))
