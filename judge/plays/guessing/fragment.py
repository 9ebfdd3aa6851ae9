"""Reads a card as a fragment: where, when, how, or a describing word."""

from judge.english import is_finite, is_nearly_always
from judge.plays.categories import Category
from judge.plays.guessing.adjective import guess_adjective
from judge.plays.guessing.adverb import guess_adverb
from judge.plays.guessing.ending import ending
from judge.plays.guessing.led import guess_led
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses
from judge.plays.guessing.verbal import guess_verbal


def guess_fragment(phrase: CardWords) -> list[Guess]:
    """The card's readings as a fragment."""
    found = (
        guess_led(phrase) + guess_adverb(phrase) + guess_adjective(phrase) + guess_verbal(phrase)
    )
    first = phrase.words[0]
    if found or (is_finite(first) and is_nearly_always(first, "VB")):
        return found
    # Idioms take every form ("full speed ahead", "the whole way"), so the card's colour decides.
    return guesses(ending(phrase, Category.ADVERB), Likelihood.IF_DECLARED)
