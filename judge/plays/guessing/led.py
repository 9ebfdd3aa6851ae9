"""Reads a fragment that begins with a preposition, or a word such as "when" or "who"."""

from judge.english import (
    can_be,
    is_determiner,
    is_finite,
    is_mostly,
    is_particle,
    is_preposition,
    is_small_word,
    listed,
    pronoun_person,
    share,
)
from judge.plays.categories import Category, Reading, Slot
from judge.plays.guessing.adverb import leads_in
from judge.plays.guessing.ending import ending
from judge.plays.guessing.phrase import CardWords, Guess, guesses
from judge.plays.guessing.verbal import doing, infinitive

_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")
_LONGEST_SUBORDINATOR = 3


def guess_led(phrase: CardWords) -> list[Guess]:
    """A fragment that its first small word marks as one."""
    words = phrase.words
    if len(words) > 1 and words[0] in listed("and", "or", "but", "then"):
        if phrase.text in listed("and", "but"):
            return []
        return guesses(ending(phrase, Category.SEQUEL))
    if len(words) > 1 and words[0] in listed("relatives"):
        verb = is_finite(words[1]) and not is_mostly(words[1], "NN")
        if words[0] != "that" or verb or pronoun_person(words[1]):
            return guesses(ending(phrase, Category.RELATIVE))
    # "Right after lunch", "deep in the woods", "even when it rains".
    at = next((i for i, word in enumerate(words) if not leads_in(word)), 0)
    if at and is_mostly(words[0], "VB") and not is_particle(words[0]):
        return []
    return _subordinate(phrase, at) or _prepositional(phrase, at)


def _subordinate(phrase: CardWords, at: int) -> list[Guess]:
    words = phrase.words
    starts = (0, at) if at else (0,)
    spans = (
        (start, start + size) for start in starts for size in range(_LONGEST_SUBORDINATOR, 0, -1)
    )
    leaders = listed("subordinators", "so")
    end = next((e for s, e in spans if e <= len(words) and " ".join(words[s:e]) in leaders), None)
    if end is None:
        return []
    leader, rest = words[end - 1], words[end:]
    if not rest:
        takes_doing = leader in ("while", "when", "whilst")
        return guesses([Reading(Category.ASIDE, wants=Slot.DOING)] if takes_doing else [])
    if rest[0] == "of":
        return guesses(ending(phrase, Category.PHRASE))
    if rest[0].endswith("ing") and not is_determiner(rest[0]) and not pronoun_person(rest[0]):
        return guesses(doing(phrase, end) or ending(phrase, Category.ASIDE))
    if _has_verb(phrase, end + 1) or rest[0] in listed("subject_pronouns"):
        return guesses(ending(phrase, Category.CLAUSE))
    if is_preposition(leader) or leader in ("once", "so", "time"):
        return []
    return guesses(ending(phrase, Category.CLAUSE))


def _prepositional(phrase: CardWords, at: int) -> list[Guess]:
    words = phrase.words
    if not is_preposition(words[at]) or (infinitive(phrase) and share(words[-1], "VB") == 1):
        return []
    if phrase.is_capital(0) and phrase.is_capital(-1) and not is_small_word(words[0]):
        return []
    shared = words[0] in listed("sharing_prepositions") and not any(
        word in ("no", "any") or word in listed("times") for word in words
    )
    open_ended = is_preposition(words[-1])
    return guesses(
        ending(phrase, Category.SHARED_PHRASE if shared or open_ended else Category.PHRASE)
    )


def _has_verb(phrase: CardWords, start: int) -> bool:
    for at in range(start, len(phrase.words)):
        tag = phrase.tags[at]
        is_noun = tag.startswith("NN") or is_determiner(phrase.words[at - 1])
        if tag in _FINITE_TAGS or (can_be(phrase.words[at], "VBD") and not is_noun):
            return True
    return False
