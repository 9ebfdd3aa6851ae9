"""Reads a card as a connector."""

from judge.english import is_adverb, listed
from judge.plays.categories import Category, Reading
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses

_LISTS = {
    "and": Category.AND,
    "or": Category.OR,
    "but": Category.BUT,
    "so": Category.SO,
    "then": Category.THEN,
    "subordinators": Category.BECAUSE,
}


def guess_connector(phrase: CardWords) -> list[Guess]:
    """The card's readings as a connector."""
    if phrase.text == "that":
        return guesses([Reading(Category.THAT)], Likelihood.POSSIBLE)
    if found := [
        Reading(category) for name, category in _LISTS.items() if phrase.text in listed(name)
    ]:
        return guesses(found)
    # "But sadly" and "and also" join as their first word does.
    first, *rest = phrase.words
    if rest and all(map(is_adverb, rest)):
        found = [Reading(category) for name, category in _LISTS.items() if first in listed(name)]
    return guesses(found, Likelihood.POSSIBLE)
