"""The word that a child meant, where it was spelt by ear, without its accents or with a slip."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.languages import Words, folded, unaccented
from judge.pictures.vocabulary import Fit, Vocabulary, find_fit

_SHORTEST_WORD = 3
_LONG_WORD = 8
# In fewer sounds than this, one slip too often makes another word.
_SURE_SOUNDS = 6
_MOST_LETTERS_APART = 2


class Meant(NamedTuple):
    word: str
    fit: Fit


def said_alike(word: str, is_real: bool, among: list[Vocabulary], words: Words) -> Meant | None:
    """The fitting word that this is without its accents, or that is said exactly as this is."""
    key = folded(word)
    plain = unaccented(key)
    alike = [each.accented[plain] for each in among if plain in each.accented]
    if alike and is_real:  # a guessed form may be a rare one: "Bote" is not meant for "Böte"
        alike = [one for one in alike if any(each.is_sure_of(one) for each in among)]
    alike += [other for other in words.homophones(key) for each in among if other in each.fits]
    return _closest(key, alike, among, words)


def by_ear(word: str, among: list[Vocabulary], words: Words) -> Meant | None:
    """The fitting word that a non-word sounds like."""
    key = folded(word)
    (sounds,) = words.sounds([key])
    alike = [found for each in among for found in each.sounding(sounds)]
    if not alike and len(sounds) >= _SURE_SOUNDS:
        near = (folded(name) for each in among for name in _near(sounds, each.name_sounds, 1))
        alike = [name for name in near if abs(len(name) - len(key)) <= _MOST_LETTERS_APART]
    return _closest(key, alike, among, words)


def likely_meant(word: str, among: list[Vocabulary]) -> str | None:
    """The fitting word that a non-word is one slip away from, or two if it is long."""
    if len(word) < _SHORTEST_WORD:
        return None
    names = among[0].names
    if len(among) > 1:
        names = {key: name for each in among for key, name in each.names.items()}
    slips = 2 if len(word) >= _LONG_WORD else 1
    if found := next(_near(unaccented(folded(word)), names, slips), None):
        return found
    return likely_meant(word[:-1], among) if word.endswith("s") and word[-2] != "s" else None


def _near(key: str, names: dict[str, str], slips: int) -> Iterator[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if found := process.extractOne(key, names.keys(), scorer=OSA.distance, score_cutoff=slips):
        yield names[found[0]]


def _closest(key: str, found: list[str], among: list[Vocabulary], words: Words) -> Meant | None:
    """Of some folded spellings, the one that fits and looks most like what was typed."""
    if not found:
        return None
    from rapidfuzz.distance import OSA

    for spelling in sorted(found, key=lambda each: (OSA.distance(key, each), len(each), each)):
        name = next(each.fits[spelling].name for each in among if spelling in each.fits)
        word = _written_like(name, spelling)
        if fit := find_fit(word.lower(), among, words)[0]:
            return Meant(word, fit)
    return None


def _written_like(name: str, spelling: str) -> str:
    """A folded form of a name, with the name's capital, ß and œ."""
    if folded(name) == spelling:
        return name
    for letter in set(name) & {"ß", "œ"}:
        spelling = spelling.replace(folded(letter), letter, 1)
    return spelling.capitalize() if name[0].isupper() else spelling
