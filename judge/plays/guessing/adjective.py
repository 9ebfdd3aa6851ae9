"""Reads a card as a describing word."""

from judge.english import (
    can_be,
    forms,
    is_adjective,
    is_adverb,
    is_finite,
    is_mostly,
    is_preposition,
    is_small_word,
    listed,
)
from judge.plays.categories import Category, Reading, Slot, describing
from judge.plays.guessing.adverb import leads_in
from judge.plays.guessing.ending import ending
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses

_AFTER_VERB = Reading(Category.ADJECTIVE, offers=Slot.ADJECTIVE)
_ANYWHERE = (_AFTER_VERB, *describing(Slot.ONE, Slot.MANY, Slot.NAME))
_MOOD = (Reading(Category.MOOD),)


def guess_adjective(phrase: CardWords) -> list[Guess]:
    """The card's readings as an adjective: "very hungry", "afraid of bees"."""
    if phrase.text in listed("intensifiers") - {"pretty", "super"}:
        return []
    first, *rest = words = _without_intensifiers(phrase.words)
    if is_adjective(words[-1]) and all(is_adjective(w) or w in ("and", "but") for w in words):
        return _plain(phrase)
    if not rest:
        plausible = (can_be(first, "JJ") or not forms(first)) and not is_small_word(first)
        return guesses(_ANYWHERE if plausible else (), Likelihood.IF_DECLARED)
    if not (is_adjective(first) and is_preposition(rest[0])) or leads_in(first):
        return []
    is_verb = is_finite(first) and rest[0] not in ("of", "than")
    if is_verb or is_mostly(first, "NN"):
        return guesses(ending(phrase, Category.ADJECTIVE), Likelihood.POSSIBLE)
    return guesses(ending(phrase, Category.ADJECTIVE) + ending(phrase, Category.MOOD))


def _without_intensifiers(words: tuple[str, ...]) -> tuple[str, ...]:
    if len(words) > 2 and " ".join(words[:2]) in listed("intensifiers"):
        words = words[2:]
    while len(words) > 1 and (words[0] in listed("intensifiers") or is_adverb(words[0])):
        words = words[1:]
    return words


def _plain(phrase: CardWords) -> list[Guess]:
    last = phrase.words[-1]
    is_name = phrase.is_capital(-1)
    if is_name and not forms(last):
        return []
    readings = (_AFTER_VERB,) if last in listed("predicate_adjectives") else _ANYWHERE
    is_verb = is_finite(last) and is_mostly(last, "VB")
    if len(phrase.words) == 1 and (is_name or is_verb or is_mostly(last, "NN")):
        return guesses(readings, Likelihood.POSSIBLE) + guesses(_MOOD, Likelihood.IF_DECLARED)
    return guesses(readings) + guesses(_MOOD, Likelihood.POSSIBLE)
