"""Reads a card as a connector."""

from judge.english import is_adverb, listed
from judge.plays.reading.phrase import Guess, Odds, Phrase, guesses
from judge.plays.readings import Kind, Reading

_LISTS = {
    "and": Kind.AND,
    "or": Kind.OR,
    "but": Kind.BUT,
    "so": Kind.SO,
    "then": Kind.THEN,
    "subordinators": Kind.BECAUSE,
}


def read_connector(phrase: Phrase) -> list[Guess]:
    """The card's readings as a connector."""
    if phrase.text == "that":
        return guesses([Reading(Kind.THAT)], Odds.POSSIBLE)
    if found := [Reading(kind) for name, kind in _LISTS.items() if phrase.text in listed(name)]:
        return guesses(found)
    # "But sadly" and "and also" join as their first word does.
    first, *rest = phrase.words
    if rest and all(map(is_adverb, rest)):
        found = [Reading(kind) for name, kind in _LISTS.items() if first in listed(name)]
    return guesses(found, Odds.POSSIBLE)
