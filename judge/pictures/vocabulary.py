"""Every spelling that fits a picture, worked out once so that a ruling is a look-up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from judge.languages import (
    ConceptKind,
    Words,
    concepts,
    folded,
    unaccented,
    words_of,
)
from judge.pictures.meanings import (
    Name,
    drawn_names,
    is_part_compound,
    listed_names,
)
from judge.pictures.picture import Picture, PictureLike, check_picture
from judge.pictures.scenes import find_scene

_RANKS = {"same": 0, "form": 2, "synonym": 4, "broader": 6, "part": 8, "action": 10, "likeness": 12}
_SHORTEST_WORD = 3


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


@dataclass(frozen=True)
class Vocabulary:
    """What a built-in card, or one word of a caller's card, accepts."""

    fits: dict[str, Fit]  # by folded spelling
    hyphenated: dict[str, str]  # spellings with hyphens, by their letters
    names: dict[str, str]  # base forms as written, by their letters without accents
    words: Words

    def is_sure_of(self, key: str) -> bool:
        return key in self.fits and not self.fits[key].is_guess

    @cached_property
    def accented(self) -> dict[str, str]:
        """The spellings that have accents, by their letters without them."""
        return {unaccented(key): key for key in reversed(self.fits) if not key.isascii()}

    @cached_property
    def by_sound(self) -> dict[str, tuple[str, ...]]:
        """The spellings by how they sound. Only a non-word needs this, so it is made late."""
        spellings = self.accented | {key: key for key in self.fits}
        found: dict[str, tuple[str, ...]] = {}
        for sounds, key in zip(self.words.sounds(spellings), spellings.values(), strict=True):
            found[sounds] = (*found.get(sounds, ()), key)
        return found

    @cached_property
    def name_sounds(self) -> dict[str, str]:
        """The base forms as written, by how they sound."""
        names = list(reversed(self.names.values()))
        return dict(zip(self.words.sounds(map(folded, names)), names, strict=True))


def vocabularies(picture: str | Picture, words: Words) -> list[Vocabulary]:
    if isinstance(picture, str):
        return [_of_card(picture, words)]
    return [_of_word(word, words) for word in picture.words]


@cache  # an unknown id raises, so this holds at most the cards times the languages
def _of_card(picture: str, words: Words) -> Vocabulary:
    scene = find_scene(picture)
    shown = (concepts()[key] for key in (*sorted(scene.concepts), *sorted(scene.details)))
    return _gather((name for each in shown for name in drawn_names(each, words)), words)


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
        if " " in key or (name.relation in ("broader", "part") and key in words.general):
            continue
        written.setdefault(unaccented(key), name.word)
        match = Match(name.source, name.relation)
        if key not in fits or fits[key].is_guess or rank < fits[key].rank:
            fits[key] = Fit(rank, name.word, name.kind, False, match)
        match = match if rank else Match(name.source, "form")
        inflected = Fit(rank + 1, name.word, name.kind, words.guesses_forms(name.kind), match)
        for form in _forms(key, name.kind, words):
            fits.setdefault(form, inflected)
    hyphenated = {key.replace("-", ""): key for key in fits if "-" in key}
    return Vocabulary(fits, hyphenated, written, words)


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
            if not (front and head):
                continue
            if is_part_compound(folded(front.name), key[cut:], words):
                return Fit(_RANKS["part"], key, "thing", False, Match(front.match.word, "part"))
            # A "Parkbank" is a bench in a park, but a part says too little: "Fingerhut".
            if max(front.rank, head.rank) < _RANKS["part"] and front.kind == head.kind == "thing":
                return head._replace(name=key, match=Match(head.match.word, "synonym"))
    return None


def offered_words(picture: PictureLike, language: str) -> list[str]:
    """The base forms that fit a picture, closest matches first."""
    among = vocabularies(check_picture(picture), words_of(language))
    fits = (each.fits[folded(name)] for each in among for name in each.names.values())
    return list(
        dict.fromkeys(
            fit.name for fit in sorted(fits, key=lambda fit: (fit.rank, fit.kind != "thing"))
        )
    )
