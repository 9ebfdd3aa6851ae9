"""Every spelling that fits a picture, worked out once so that a ruling is a look-up."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from judge.languages import (
    ConceptKind,
    Words,
    concepts,
    folded,
    words_of,
)
from judge.pictures.meanings import (
    Name,
    concept_names,
    is_part_compound,
    listed_names,
)
from judge.pictures.picture import Picture, PictureLike, check_picture
from judge.pictures.scenes import find_scene

_RANKS = {"same": 0, "form": 2, "synonym": 4, "broader": 6, "part": 8, "action": 10}
_SHORTEST_WORD = 3
_LONG_WORD = 8


@dataclass(frozen=True)
class Match:
    """What in the picture a word names, and how."""

    word: str
    relation: str


class Fit(NamedTuple):
    """Why a spelling fits. The lowest rank is the closest match."""

    rank: int
    name: str
    kind: ConceptKind
    is_guess: bool
    match: Match


class Vocabulary(NamedTuple):
    """What a built-in card, or one word of a caller's card, accepts."""

    fits: dict[str, Fit]  # by folded spelling
    hyphenated: dict[str, str]  # spellings with hyphens, by their letters
    names: dict[str, str]  # base forms as written, by their letters without accents


def vocabularies(picture: str | Picture, words: Words) -> list[Vocabulary]:
    if isinstance(picture, str):
        return [_of_card(picture, words)]
    return [_of_word(word, words) for word in picture.words]


@cache  # an unknown id raises, so this holds at most the cards times the languages
def _of_card(picture: str, words: Words) -> Vocabulary:
    shown = (concepts()[key] for key in sorted(find_scene(picture).concepts))
    return _gather((name for each in shown for name in concept_names(each, words)), words)


@lru_cache(maxsize=2048)
def _of_word(word: str, words: Words) -> Vocabulary:
    return _gather(listed_names(word, words), words)


@lru_cache(maxsize=16_384)
def _forms(key: str, kind: ConceptKind, words: Words) -> tuple[str, ...]:
    # Cached so that vocabularies share these strings.
    return tuple(words.other_forms(key, kind))


def _gather(names: Iterable[Name], words: Words) -> Vocabulary:
    fits: dict[str, Fit] = {}
    written: dict[str, str] = {}
    for name in sorted(names, key=lambda name: _RANKS[name.relation]):
        key, rank = folded(name.word), _RANKS[name.relation]
        if " " in key or (rank and key in words.general):
            continue
        written.setdefault(_plain(key), name.word)
        match = Match(name.source, name.relation)
        if key not in fits or fits[key].is_guess or rank < fits[key].rank:
            fits[key] = Fit(rank, name.word, name.kind, False, match)
        match = match if rank else Match(name.source, "form")
        inflected = Fit(rank + 1, name.word, name.kind, words.guesses_forms(name.kind), match)
        for form in _forms(key, name.kind, words):
            fits.setdefault(form, inflected)
    hyphenated = {key.replace("-", ""): key for key in fits if "-" in key}
    return Vocabulary(fits, hyphenated, written)


def _plain(key: str) -> str:
    if key.isascii():
        return key
    return "".join(c for c in unicodedata.normalize("NFD", key) if not unicodedata.combining(c))


def _best(key: str, among: list[Vocabulary]) -> Fit | None:
    found = [each.fits[key] for each in among if key in each.fits]
    return min(found, key=lambda fit: (fit.is_guess, fit.rank)) if found else None


def find_fit(word: str, among: list[Vocabulary], words: Words) -> tuple[Fit | None, bool]:
    """How a word in lower case fits, if it does, and whether it is a real word."""
    fit = _best(folded(word), among)
    if fit and (not fit.is_guess or words.confirms_guess(word, folded(fit.name))):
        return fit, True
    base = words.base_form(word)
    if base is None:
        return None, False
    fit = _best(folded(base), among)
    if not fit and (verb := words.dictionary.get(word)):
        fit, base = _best(folded(verb), among), verb
    if fit is None or fit.is_guess:
        return _compound(folded(base), among, words), True
    if not words.trusts_base(word, base, fit.kind):
        return None, True
    return fit if fit.rank else fit._replace(match=Match(fit.match.word, "form")), True


def _compound(key: str, among: list[Vocabulary], words: Words) -> Fit | None:
    if not words.joins_compounds:
        return None
    names = words.by_name
    for cut in range(_SHORTEST_WORD, len(key) - _SHORTEST_WORD + 1):
        if key[cut:] in names and key not in names:
            front, head = _best(key[:cut], among), _best(key[cut:], among)
            if front and head and is_part_compound(folded(front.name), key[cut:], words):
                return Fit(_RANKS["part"], key, "thing", False, Match(front.match.word, "part"))
    return None


def likely_meant(word: str, among: list[Vocabulary]) -> str | None:
    """The fitting word that a non-word is one slip away from, or two if it is long."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if len(word) < _SHORTEST_WORD:
        return None
    names = among[0].names
    if len(among) > 1:
        names = {key: name for each in among for key, name in each.names.items()}
    slips = 2 if len(word) >= _LONG_WORD else 1
    typed = _plain(folded(word))
    found = process.extractOne(typed, names.keys(), scorer=OSA.distance, score_cutoff=slips)
    if found:
        return names[found[0]]
    return likely_meant(word[:-1], among) if word.endswith("s") and word[-2] != "s" else None


def offered_words(picture: PictureLike, language: str) -> list[str]:
    """The base forms that fit a picture, closest matches first."""
    among = vocabularies(check_picture(picture), words_of(language))
    fits = (each.fits[folded(name)] for each in among for name in each.names.values())
    return list(
        dict.fromkeys(
            fit.name for fit in sorted(fits, key=lambda fit: (fit.rank, fit.kind != "thing"))
        )
    )
