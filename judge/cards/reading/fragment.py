"""Reads a card as a fragment: where, when, how, or a describing word."""

from judge.cards.reading.adjective import read_adjective
from judge.cards.reading.adverb import read_adverb
from judge.cards.reading.ending import ending
from judge.cards.reading.led import read_led
from judge.cards.reading.phrase import Guess, Odds, Phrase, guesses
from judge.cards.reading.verbal import read_verbal
from judge.cards.readings import Kind
from judge.english.lexicon import is_nearly_always
from judge.english.verbs import is_finite


def read_fragment(phrase: Phrase) -> list[Guess]:
    """The card's readings as a fragment."""
    found = read_led(phrase) + read_adverb(phrase) + read_adjective(phrase) + read_verbal(phrase)
    first = phrase.words[0]
    if found or (is_finite(first) and is_nearly_always(first, "VB")):
        return found
    # Idioms take every form ("full speed ahead", "the whole way"), so the card's colour decides.
    return guesses(ending(phrase, Kind.ADVERB), Odds.IF_DECLARED)
