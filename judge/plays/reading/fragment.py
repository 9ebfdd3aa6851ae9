"""Reads a card as a fragment: where, when, how, or a describing word."""

from judge.english import is_finite, is_nearly_always
from judge.plays.reading.adjective import read_adjective
from judge.plays.reading.adverb import read_adverb
from judge.plays.reading.ending import ending
from judge.plays.reading.led import read_led
from judge.plays.reading.phrase import Guess, Odds, Phrase, guesses
from judge.plays.reading.verbal import read_verbal
from judge.plays.readings import Kind


def read_fragment(phrase: Phrase) -> list[Guess]:
    """The card's readings as a fragment."""
    found = read_led(phrase) + read_adverb(phrase) + read_adjective(phrase) + read_verbal(phrase)
    first = phrase.words[0]
    if found or (is_finite(first) and is_nearly_always(first, "VB")):
        return found
    # Idioms take every form ("full speed ahead", "the whole way"), so the card's colour decides.
    return guesses(ending(phrase, Kind.ADVERB), Odds.IF_DECLARED)
