"""A card's words, with spaCy's view of them, and the guesses that readers make from them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from judge.english import Person, awaited_noun, counted_number, is_small_word, tag_words, verb_forms
from judge.plays.categories import Reading, Slot

WORD = re.compile(r"\w+(?:[-'’,]\w+)*(?:(?<=s)['’])?|&")


class Likelihood(IntEnum):
    """How readily words are read in some way."""

    LIKELY = 0
    POSSIBLE = 1  # true of the words, and used where nothing likelier fits
    IF_DECLARED = 2  # only on the word of the card's type


class Guess(NamedTuple):
    """A reading, and how likely it is."""

    reading: Reading
    likelihood: Likelihood


def guesses(readings: Iterable[Reading], likelihood: Likelihood = Likelihood.LIKELY) -> list[Guess]:
    """The readings, all at the same likelihood."""
    return [Guess(reading, likelihood) for reading in readings]


@dataclass(frozen=True)
class CardWords:
    """A card's words as written and in lower case.

    `tags` are spaCy's in "I saw ___." and `verb_tag` is the first word's in "They ___.".
    """

    written: tuple[str, ...]
    words: tuple[str, ...]
    tags: tuple[str, ...]
    verb_tag: str = ""

    @classmethod
    def of(cls, text: str) -> "CardWords":
        """The words of a text, not yet tagged."""
        written = tuple(word.replace("’", "'") for word in WORD.findall(text))
        words = tuple(word.lower() for word in written)
        # A card in capitals says nothing about which words are names.
        shouted = text.isupper() and len(text) > 1
        return cls(words if shouted else written, words, ("",) * len(words))

    @property
    def text(self) -> str:
        """The words in lower case, without punctuation."""
        return " ".join(self.words)

    def is_capital(self, index: int) -> bool:
        """Whether a word is written with a capital letter."""
        return self.written[index][0].isupper()

    def wanted_heads(self) -> list[Slot]:
        """The nouns that would finish "in the" or "ate a big". Empty for a finished phrase."""
        if len(self.words) > 1 and self.words[-1] in ("and", "or"):
            return [Slot.NOUN]
        awaited = awaited_noun(self.words)
        if not awaited or (len(awaited) > 1 and self.is_capital(-1)):
            return []
        if self.written[-1] == "A" and len(self.words) > 1:
            return []
        person = counted_number(awaited) or Person.EITHER
        heads = ((Slot.ONE, Person.SINGULAR), (Slot.MANY, Person.PLURAL))
        return [slot for slot, number in heads if number in person]


def tagged(phrases: Sequence[CardWords]) -> list[CardWords]:
    """The phrases as spaCy tags them inside carrier sentences, all in one batch."""
    carriers = []
    for phrase in phrases:
        carriers.append(("I", "saw", *phrase.written, "."))
        if _may_be_verb(phrase):
            subject = "She" if phrase.words[0].endswith("s") else "They"
            carriers.append((subject, phrase.words[0], *phrase.written[1:], "."))
    tags = iter(tag_words(carriers))
    return [
        replace(
            phrase,
            tags=tuple(next(tags)[2:-1]),
            verb_tag=next(tags)[1] if _may_be_verb(phrase) else "",
        )
        for phrase in phrases
    ]


def _may_be_verb(phrase: CardWords) -> bool:
    return any(verb_forms(word) and not is_small_word(word) for word in phrase.words[:1])
