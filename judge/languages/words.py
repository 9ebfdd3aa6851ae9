"""How a language makes words: which are real, what they name, and what forms they take.

Forms are made from a name, never by trimming the player's word, so "cared" is no form of "car".
Irregular ones come from the dictionary when a word is ruled on.
"""

import gzip
import re
import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from corpora import ROOT
from judge.languages.data import read_list
from judge.languages.lexicon import (
    Concept,
    ConceptKind,
    ConceptNames,
    concepts,
    easy_concepts,
    read_names,
)

# One short vowel and one consonant, which an ending may double: running, bommen.
SHORT_END = re.compile(r"(?<![aeiou])[aeiou][bdfgklmnprst]$")
_ACCENT = re.compile("[\u0300-\u036f]")
_DOUBLED = re.compile(r"(.)\1+")

ConceptIndex = dict[str, list[tuple[str, Concept]]]


class Sense(NamedTuple):
    synonyms: list[str]
    broader: list[str]
    plurals: list[str]


def folded(word: str) -> str:
    """A word as it is looked up: without capitals, ß or ligatures."""
    if word.isascii():
        return word.lower()
    return (
        word.casefold().replace("œ", "oe").replace("æ", "ae").replace("ĳ", "ij").replace("’", "'")
    )


def unaccented(word: str) -> str:
    return word if word.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", word))


class Words(ABC):
    """Each language's `words.py` has a subclass, which needs only `other_forms`."""

    joins_compounds = False  # whether it writes them as one word: Kirschbaum
    # Patterns and what replaces each, in order, so that spellings which sound alike become one.
    sound_rules: tuple[tuple[str, str], ...] = ()
    # Changes that leave the sound exactly as it is, so that they hold for real words too.
    homophone_rules: tuple[tuple[str, str], ...] = ()

    def __init__(self, language: str) -> None:
        self.language = language

    @cached_property
    def dictionary(self) -> Mapping[str, str]:
        """Each spelling that simplemma knows, with one of its base forms."""
        # The streamed lists stay packed; as plain dicts, German alone is over a million entries.
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        return StreamDictionaryFactory().get_dictionary(self.language)

    @cached_property
    def uninflected(self) -> frozenset[str]:
        """Real words that simplemma lacks, as it does most with only one form."""
        packed = (ROOT / self.language / "uninflected.txt.gz").read_bytes()
        return frozenset(gzip.decompress(packed).decode().split())

    @cached_property
    def general(self) -> frozenset[str]:
        """Words that fit any picture."""
        return frozenset(read_list(self.language, "general.txt"))

    @cached_property
    def names(self) -> Mapping[str, ConceptNames]:
        """Each concept's names, by its id."""
        return read_names(self.language)

    @cached_property
    def easy(self) -> frozenset[str]:
        """The names that a five-year-old knows."""
        return frozenset(name for key in easy_concepts() for name in self.names[key].words[:1])

    @cached_property
    def by_name(self) -> ConceptIndex:
        """Concepts by their folded names. A usual name hides the rarer senses."""
        usual: ConceptIndex = defaultdict(list)
        other: ConceptIndex = defaultdict(list)
        for key, concept in concepts().items():
            for place, name in enumerate(self.names[key].words):
                (other if place else usual)[folded(name)].append((name, concept))
            for phrase in self.names[key].phrases:
                other[folded(phrase)].append((phrase, concept))
        return {**other, **usual}

    @cached_property
    def by_form(self) -> ConceptIndex:
        """Concepts by the other forms of their names."""
        forms: ConceptIndex = defaultdict(list)
        for key, entries in self.by_name.items():
            for entry in entries:
                for form in self.other_forms(key, entry[1].kind):
                    forms[form].append(entry)
        return dict(forms)

    def sounds(self, spellings: Iterable[str]) -> list[str]:
        """A rough key to the sound of each folded spelling: "elefant" has that of "elephant"."""
        # A line each, since a rule runs far quicker over one text than over many.
        text = "".join(f"{each}\n" for each in spellings).replace("-", "").replace("'", "")
        for pattern, replacement in self._sound_rules:
            text = pattern.sub(replacement, text)
        return _DOUBLED.sub(r"\1", unaccented(text)).split("\n")[:-1]

    def homophones(self, spelling: str) -> list[str]:
        """Other folded spellings that are said exactly as this one is."""
        rules = self._homophone_rules
        return [pattern.sub(new, spelling) for pattern, new in rules if pattern.search(spelling)]

    @cached_property
    def _homophone_rules(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(old), new) for old, new in self.homophone_rules]

    @cached_property
    def _sound_rules(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(old, re.MULTILINE), new) for old, new in self.sound_rules]

    @abstractmethod
    def other_forms(self, name: str, kind: ConceptKind) -> list[str]:
        """A folded name's plurals and diminutives, or its endings as an adjective or a verb."""

    def guesses_forms(self, kind: ConceptKind) -> bool:
        """Whether `other_forms` only guesses, so that `confirms_guess` must be asked."""
        return False

    def confirms_guess(self, word: str, name: str) -> bool:
        """Whether a guessed form of a name is one, and not a non-word or a word of its own."""
        return True

    def base_form(self, word: str) -> str | None:
        """The base of a word in lower case, or None for a non-word."""
        return self.dictionary.get(word)

    def second_base(self, word: str) -> str | None:
        """Another base that the word may have, where `base_form` had to choose."""
        return None

    def trusts_base(self, word: str, base: str, kind: ConceptKind) -> bool:
        """Whether the dictionary's base of a word may be taken for a name of this kind."""
        return True

    def is_proper_name(self, word: str) -> bool:
        """Whether the word is known with a capital, as Paris is."""
        return word.capitalize() in self.dictionary

    def is_elided(self, word: str) -> bool:
        """Whether it is two words that an apostrophe joins."""
        return False

    def sense(self, word: str, kind: ConceptKind) -> Sense | None:
        """The word's commonest sense, if the language has a thesaurus."""
        return None

    def hides_action(self, name: str) -> bool:
        """Whether a name for both a thing and an action means only the thing."""
        return False

    def classify(self, listed: str) -> tuple[str, list[ConceptKind]]:
        """The base of a word that the lexicon lacks, and the kinds of concept that it may name."""
        return self.base_form(listed.lower()) or listed.lower(), ["thing"]

    def head(self, phrase: list[str]) -> str:
        """The word of a phrase that says what it is."""
        return phrase[-1]

    def head_names_phrase(self, rest: list[str], qualities: list[str]) -> bool:
        """Whether a phrase is a kind of its head, given the `rest` and the qualities among them."""
        return True
