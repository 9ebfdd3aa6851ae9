"""Every spelling that fits a picture, worked out once so that a ruling is a look-up."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from judge.pictures.dictionary import base_form, dictionary
from judge.pictures.forms import are_guesses, folded, other_forms
from judge.pictures.lexicon import Kind, concepts
from judge.pictures.meanings import (
    Name,
    concept_names,
    index,
    is_german_form,
    is_german_noun_apart,
    is_part_compound,
    listed_names,
)
from judge.pictures.messages import GENERAL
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
    kind: Kind
    is_guess: bool
    match: Match


class Vocabulary(NamedTuple):
    """What a built-in card, or one word of a caller's card, accepts."""

    fits: dict[str, Fit]  # by folded spelling
    hyphenated: dict[str, str]  # spellings with hyphens, by their letters
    names: dict[str, str]  # base forms as written, by their letters without accents


def vocabularies(picture: str | Picture, language: str) -> list[Vocabulary]:
    if isinstance(picture, str):
        return [_of_card(picture, language)]
    return [_of_word(word, language) for word in picture.words]


@cache  # an unknown id raises, so this holds at most the cards times the languages
def _of_card(picture: str, language: str) -> Vocabulary:
    shown = (concepts()[key] for key in sorted(find_scene(picture).concepts))
    return _gather((name for each in shown for name in concept_names(each, language)), language)


@lru_cache(maxsize=2048)
def _of_word(word: str, language: str) -> Vocabulary:
    return _gather(listed_names(word, language), language)


@lru_cache(maxsize=16_384)
def _forms(key: str, kind: Kind, language: str) -> tuple[str, ...]:
    # Cached so that vocabularies share these strings.
    return tuple(other_forms(key, kind, language))


def _gather(names: Iterable[Name], language: str) -> Vocabulary:
    fits: dict[str, Fit] = {}
    written: dict[str, str] = {}
    for name in sorted(names, key=lambda name: _RANKS[name.relation]):
        key, rank = folded(name.word), _RANKS[name.relation]
        if " " in key or (rank and key in GENERAL[language]):
            continue
        written.setdefault(_plain(key), name.word)
        match = Match(name.source, name.relation)
        if key not in fits or fits[key].is_guess or rank < fits[key].rank:
            fits[key] = Fit(rank, name.word, name.kind, False, match)
        match = match if rank else Match(name.source, "form")
        inflected = Fit(rank + 1, name.word, name.kind, are_guesses(name.kind, language), match)
        for form in _forms(key, name.kind, language):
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


def find_fit(word: str, among: list[Vocabulary], language: str) -> tuple[Match | None, bool]:
    """How a word in lower case fits, if it does, and whether it is a real word."""
    fit = _best(folded(word), among)
    if fit and (not fit.is_guess or is_german_form(word, folded(fit.name))):
        return fit.match, True
    base = base_form(word, language)
    if base is None:
        return None, False
    fit = _best(folded(base), among)
    if language == "de" and not fit and (verb := dictionary(language).get(word)):
        fit, base = _best(folded(verb), among), verb
    if fit is None or fit.is_guess:
        return _compound(folded(base), among, language), True
    if language == "de" and is_german_noun_apart(word, folded(base)):
        return None, True
    # "Bore" is no form of the animal, nor "fischte" of a "Fisch".
    if fit.kind == "thing" and (language == "en" or (language == "de" and base.islower())):
        return None, True
    return fit.match if fit.rank else Match(fit.match.word, "form"), True


def _compound(key: str, among: list[Vocabulary], language: str) -> Match | None:
    if language not in ("de", "nl"):
        return None
    names = index(language)[0]
    for cut in range(_SHORTEST_WORD, len(key) - _SHORTEST_WORD + 1):
        if key[cut:] in names and key not in names:
            front, head = _best(key[:cut], among), _best(key[cut:], among)
            if front and head and is_part_compound(folded(front.name), key[cut:], language):
                return Match(front.match.word, "part")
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
    among = vocabularies(check_picture(picture), language)
    fits = (each.fits[folded(name)] for each in among for name in each.names.values())
    return list(
        dict.fromkeys(
            fit.name for fit in sorted(fits, key=lambda fit: (fit.rank, fit.kind != "thing"))
        )
    )
