"""Reads a fragment that is made from a verb."""

from judge.english import (
    COMPLETE,
    TRANSITIVE,
    can_be,
    forms,
    guess_verb_forms,
    is_adverb,
    is_determiner,
    is_finite,
    is_particle,
    is_small_word,
    listed,
    share,
    verb_forms,
)
from judge.plays.categories import Category, Reading, Slot
from judge.plays.guessing.ending import ending
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses
from judge.plays.guessing.verb import completions, is_passive, verb_index


def guess_verbal(phrase: CardWords) -> list[Guess]:
    """A fragment made from a verb: "to win a prize", "wearing a hat", "covered in slime"."""
    if readings := infinitive(phrase):
        whole = any(reading.frame in COMPLETE and not reading.wants for reading in readings)
        opener = guesses([Reading(Category.MOOD)] if whole else [], Likelihood.POSSIBLE)
        return guesses(readings) + opener
    at = verb_index(phrase)
    word, *rest = phrase.words[at:]
    if readings := doing(phrase, at):
        # "Flying monkeys" and "pudding" are nouns.
        describes = bool(rest) and not is_small_word(rest[0]) and not is_adverb(rest[0])
        needs_object = any(form.lemma in listed("needs_object") for form in verb_forms(word))
        noun = (describes and not needs_object) or (
            phrase.is_capital(-1) and len(phrase.words) == 1
        )
        return guesses(readings, Likelihood.IF_DECLARED if noun else Likelihood.LIKELY)
    if can_be(word, "VBN") and rest and is_particle(rest[0]):
        likely = is_passive(phrase, at) or not is_finite(word)
        return guesses(
            ending(phrase, Category.ASIDE), Likelihood.LIKELY if likely else Likelihood.IF_DECLARED
        )
    return []


def doing(phrase: CardWords, at: int) -> list[Reading]:
    """The readings of an -ing verb at `at`, with the words after it."""
    word = phrase.words[at]
    verbs = verb_forms(word) or (
        () if forms(word) or is_small_word(word) else guess_verb_forms(word)
    )
    like = Reading(Category.ASIDE, offers=Slot.DOING if at == verb_index(phrase) else Slot.NONE)
    return [
        like._replace(wants=Slot.NOUN if reading.frame in TRANSITIVE else reading.wants)
        for form in verbs
        if form.tag == "VBG"
        for reading in completions(phrase, at, form.lemma, like)
        if reading.frame in COMPLETE | TRANSITIVE
    ]


def infinitive(phrase: CardWords) -> list[Reading]:
    """The readings of "to" and a verb."""
    words = phrase.words
    if words == ("to",):
        return completions(phrase, 0, "can", Reading(Category.INFINITIVE))
    if words[0] != "to" or is_determiner(words[1]):
        return []
    is_verb = words[1] == "be" or share(words[1], "VB") >= 0.3 or phrase.tags[1] == "VB"
    if is_verb and not phrase.is_capital(1) and any(f.tag == "VB" for f in verb_forms(words[1])):
        return completions(phrase, 1, words[1], Reading(Category.INFINITIVE))
    return []
