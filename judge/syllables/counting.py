"""Counting the spoken syllables of words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, pairwise

from judge import limits
from judge.errors import InputError, LimitError
from judge.languages import Language, Pronunciation, check_language, speech_of
from judge.syllables.cleaning import clean
from judge.syllables.refusals import LETTERS, refusal
from judge.syllables.results import SyllableCounts, Syllables
from judge.syllables.splitting import breaks
from judge.text import printable, quoted

_RUN = re.compile(f"[{LETTERS}]+(?:'[{LETTERS}]+)*")
_FOREIGN = re.compile(r"[^\x00-\x7fàáâäåæçèéêëíîïóôöøœùúûüß]")
# Accents count as characters until they are composed, and spaces until they are trimmed.
_LONGEST_TYPED = 4 * limits.WORD_CHARACTERS

Run = tuple[int, str, Pronunciation]


def count_syllables(words: Iterable[str], *, language: str = "en") -> SyllableCounts:
    """Count and split each word. One that cannot be counted gets a problem, not an error."""
    checked = check_language(language)
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise InputError(f"Should be a list of words, not {quoted(words)}.", "words")
    listed = list(islice(words, limits.LIST_ITEMS + 1))
    if len(listed) > limits.LIST_ITEMS:
        raise LimitError(f"Should have at most {limits.LIST_ITEMS:,} items.", "words")
    for place, word in enumerate(listed):
        if not isinstance(word, str):
            raise InputError(f"Should be text, not {quoted(word)}.", f"words[{place}]")
        if len(word) > _LONGEST_TYPED or len(clean(word)) > limits.WORD_CHARACTERS:
            message = f"Should have at most {limits.WORD_CHARACTERS} characters, not {len(word):,}."
            raise LimitError(message, f"words[{place}]")
    return SyllableCounts(tuple(count_word(word, checked) for word in listed))


def count_word(word: str, language: Language) -> Syllables:
    """Count one word as it was typed. A bad word gets a problem, and never raises."""
    return _count(clean(word)[: limits.WORD_CHARACTERS + 1], language)


def split_as(word: str, language: Language, count: int) -> tuple[str, ...]:
    """The split for one of the word's accepted counts. Any other count gets the usual split."""
    usual = count_word(word, language)
    if count == usual.count or count not in usual.counts:
        return usual.split
    runs = _runs(usual.word, language)
    return _split(usual.word, runs, _shares(runs)[count], language)


@lru_cache(maxsize=20_000)
def _count(word: str, language: Language) -> Syllables:
    if problem := refusal(word, language):
        return Syllables(printable(word), None, (), (), None, (problem,))
    runs = _runs(word, language)
    shares = _shares(runs)
    count = next(iter(shares))
    split = _split(word, runs, shares[count], language)
    known = all(said.in_lexicon for _, _, said in runs)
    return Syllables(word, count, tuple(sorted(shares)), split, "lexicon" if known else "rules")


def _runs(word: str, language: Language) -> list[Run]:
    """Each run of letters between hyphens and spaces: where it starts, and how it is said."""
    speech = speech_of(language)
    runs = [(found.start(), _folded(found[0])) for found in _RUN.finditer(word)]
    runs[1:] = [run for run in runs[1:] if run[1] not in speech.links]
    return [(start, letters, speech.pronounce(letters)) for start, letters in runs]


def _folded(letters: str) -> str:
    """In lower case and without other languages' accents, letter for letter."""
    if letters.isascii():
        return letters.lower()
    lower = letters.replace("İ", "i").replace("ı", "i").lower()
    return _FOREIGN.sub(lambda found: unicodedata.normalize("NFD", found[0])[0], lower)


def _shares(runs: list[Run]) -> dict[int, tuple[int, ...]]:
    """For each accepted count, the usual one first, how many syllables each run has."""
    shares: dict[int, tuple[int, ...]] = {0: ()}
    for _, letters, said in runs:
        longer: dict[int, tuple[int, ...]] = {}
        for total, counts in shares.items():
            for count in said.counts:
                fitting = min(count, len(letters))
                longer.setdefault(total + fitting, (*counts, fitting))
        shares = longer
    return shares


def _split(
    word: str, runs: list[Run], counts: tuple[int, ...], language: Language
) -> tuple[str, ...]:
    places = []
    for (start, letters, said), count in zip(runs, counts, strict=True):
        places.append(start)
        places += [start + place for place in breaks(letters, said, count, speech_of(language))]
    return tuple(word[start:end] for start, end in pairwise([0, *places[1:], len(word)]))
