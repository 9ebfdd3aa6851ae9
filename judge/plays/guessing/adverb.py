"""Reads a fragment that says how, when or where without a preposition."""

from judge.english import (
    can_be,
    forms,
    is_adverb,
    is_particle,
    is_preposition,
    listed,
)
from judge.plays.categories import Category, Reading, Slot, describing
from judge.plays.guessing.ending import ending
from judge.plays.guessing.head import is_time
from judge.plays.guessing.phrase import CardWords, Guess, guesses

_ADVERB = Reading(Category.ADVERB, offers=Slot.ADVERB)
_INTENSIFIER = (
    Reading(Category.ADVERB, wants=Slot.ADVERB, offers=Slot.ADVERB),
    Reading(Category.ADJECTIVE, wants=Slot.ADJECTIVE, offers=Slot.ADJECTIVE),
    *describing(Slot.ONE, Slot.MANY, Slot.NAME),
)


def guess_adverb(phrase: CardWords) -> list[Guess]:
    """The card's readings as an adverb: "very slowly", "upstairs", "last Tuesday"."""
    text = phrase.text
    if is_time(phrase) or _is_doubled(phrase.words):
        return guesses([Reading(Category.ADVERB)])
    if text in listed("so", "but", "wh_words") or text in ("when", "as", "while", "whenever"):
        return []
    if text not in listed("intensifiers"):
        return guesses(_whole(phrase))
    stands_alone = text.endswith("ly") or text in listed("adverbs")
    return guesses([*_INTENSIFIER, _ADVERB] if stands_alone else _INTENSIFIER)


def leads_in(word: str) -> bool:
    """Whether the word can go before a fragment's main word, as in "right after lunch"."""
    if is_preposition(word) or word in listed("subordinators") - {"once"}:
        return False
    return is_adverb(word) or word in listed("particles", "intensifiers", "lead_ins")


def _whole(phrase: CardWords) -> list[Reading]:
    *before, last = words = phrase.words
    if phrase.is_capital(0) and (not forms(words[0]) or words[0] in listed("titles")):
        return []
    if phrase.text in listed("place_adverbs"):
        return [Reading(Category.PHRASE)]
    if phrase.text in listed("adverbs"):
        return [_ADVERB]
    if "than" in words[1:3] and (can_be(words[0], "RBR", "JJR") or words[0] in ("more", "less")):
        return ending(phrase, Category.ADVERB)
    if not all(leads_in(word) or is_adverb(word) or word in ("and", "but") for word in before):
        return []
    if last in listed("place_adverbs", "particles"):
        return [Reading(Category.PHRASE)]
    led = before and can_be(last, "RB") and not is_preposition(last)
    return [_ADVERB] if led or is_adverb(last) else []


def _is_doubled(words: tuple[str, ...]) -> bool:
    """As "side by side" and "round and round" are."""
    if len(words) != 3 or words[0] != words[2]:
        return False
    return is_particle(words[0]) if words[1] == "and" else is_preposition(words[1])
