"""Every spelling that fits a picture, worked out once so that a ruling is a look-up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from judge.languages import (
    ConceptKind,
    Words,
    concepts,
    folded,
    lineage,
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
from judge.pictures.scenes import Figure, Scene, Thing, find_scene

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


class Entry(NamedTuple):
    """One name that fits: folded, without its accents, and in its other forms."""

    key: str
    plain: str
    fit: Fit
    forms: tuple[str, ...]
    inflected: Fit


@dataclass(frozen=True)
class Vocabulary:
    """What a built-in card, or one word of a caller's card, accepts."""

    fits: dict[str, Fit]  # by folded spelling
    hyphenated: dict[str, str]  # spellings with hyphens, by their letters
    names: dict[str, str]  # base forms as written, by their letters without accents
    words: Words
    scene: Scene | None = None  # of a built-in card

    def is_sure_of(self, key: str) -> bool:
        return key in self.fits and not self.fits[key].is_guess

    @cached_property
    def accented(self) -> dict[str, str]:
        """The spellings that have accents, by their letters without them."""
        return {unaccented(key): key for key in reversed(self.fits) if not key.isascii()}

    def sounding(self, sounds: str) -> list[str]:
        """The spellings that have these sounds."""
        spellings, lines = self._sounds
        found, at = [], -1
        while (at := lines.find(f"\n{sounds}\n", at + 1)) >= 0:
            found.append(spellings[lines.count("\n", 0, at)])
        return found

    @cached_property
    def _sounds(self) -> tuple[list[str], str]:
        """The spellings, and a line of sounds for each. A dict would take ten times the memory."""
        sounds = self.words.sounds([*self.fits, *self.accented])
        return [*self.fits, *self.accented.values()], "\n".join(["", *sounds, ""])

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
    shown = (*sorted(scene.concepts), *sorted(scene.details))
    entries = (entry for key in shown for entry in _of_concept(key, words))
    return replace(_gather(entries, words), scene=scene)


@cache  # so that the cards share these
def _of_concept(key: str, words: Words) -> tuple[Entry, ...]:
    return tuple(_entries(drawn_names(concepts()[key], words), words))


@lru_cache(maxsize=2048)
def _of_word(word: str, words: Words) -> Vocabulary:
    return _gather(_entries(listed_names(word, words), words), words)


@lru_cache(maxsize=16_384)
def _spellings(name: str, kind: ConceptKind, words: Words) -> tuple[str, str, tuple[str, ...]]:
    # Cached so that vocabularies share these strings.
    key = folded(name)
    return key, unaccented(key), tuple(words.other_forms(key, kind))


def _entries(names: Iterable[Name], words: Words) -> Iterator[Entry]:
    for word, kind, relation, source in names:
        key, plain, forms = _spellings(word, kind, words)
        if " " in key or (relation in ("broader", "part") and key in words.general):
            continue
        rank, match = _RANKS[relation], Match(source, relation)
        as_form = match if rank else Match(source, "form")
        inflected = Fit(rank + 1, word, kind, words.guesses_forms(kind), as_form)
        yield Entry(key, plain, Fit(rank, word, kind, False, match), forms, inflected)


def _gather(entries: Iterable[Entry], words: Words) -> Vocabulary:
    fits: dict[str, Fit] = {}
    written: dict[str, str] = {}
    for key, plain, fit, forms, inflected in sorted(entries, key=lambda entry: entry.fit.rank):
        written.setdefault(plain, fit.name)
        if key not in fits or fits[key].is_guess or fit.rank < fits[key].rank:
            fits[key] = fit
        for form in forms:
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
        fit = _compound(word, among, words, is_real=False)
        return fit, fit is not None
    fit = _best(folded(base), among)
    if not fit and (verb := words.second_base(word)):
        fit, base = _best(folded(verb), among), verb
    if fit is None or fit.is_guess:
        is_own_name = folded(word) in words.by_name
        return None if is_own_name else _compound(base, among, words, is_real=True), True
    if not words.trusts_base(word, base, fit.kind):
        return None, True
    return fit if fit.rank else fit._replace(match=Match(fit.match.word, "form")), True


def _compound(word: str, among: list[Vocabulary], words: Words, is_real: bool) -> Fit | None:
    """How a word fits whose halves both do. In a made-up word they must belong together."""
    key = folded(word)
    if not words.joins_compounds or key in words.by_name:
        return None
    for cut in range(_SHORTEST_WORD, len(key) - _SHORTEST_WORD + 1):
        head = _best(key[cut:], among)
        if not head or (head.is_guess and not words.confirms_guess(key[cut:], folded(head.name))):
            continue
        front = _best(key[:cut], among) or _best(key[:cut].removesuffix("s"), among)  # stadsbus
        if not front or folded(front.name) == folded(head.name):
            continue
        name = key[:cut] + folded(head.name)
        if name in words.by_name:
            continue
        if is_part_compound(folded(front.name), folded(head.name), words):
            return Fit(_RANKS["part"], name, "thing", False, Match(front.match.word, "part"))
        is_plain = is_real and _is_plain_half(front, words) and _is_plain_half(head, words)
        if is_plain or _belongs_to(head, front, among[0]):  # Parkbank, Ritterschwert
            return head._replace(name=name, match=Match(head.match.word, "synonym"))
    return None


def _belongs_to(head: Fit, front: Fit, card: Vocabulary) -> bool:
    """Whether `front` is the card's setting, or one drawing on it shows both."""
    scene = card.scene
    if scene is None or head.kind != "thing":
        return False

    def relations(keys: Iterable[str], fit: Fit) -> set[str]:
        entries = (entry for key in keys for entry in _of_concept(key, card.words))
        return {entry.fit.match.relation for entry in entries if entry.fit.name == fit.name}

    if relations(scene.setting, front) & {"same", "synonym"} and head.rank < _RANKS["broader"]:
        return True
    drawings = [*map(_drawn_with, scene.things), *((key,) for key in scene.details)]
    # A part seldom keeps its meaning in front: Fingerhut, Armbrust.
    return any(
        relations(shown, front) - {"part", "action"} and relations(shown, head)
        for shown in drawings
    )


def _drawn_with(thing: Thing) -> tuple[str, ...]:
    parts = thing.art.parts if isinstance(thing.art, Figure) else ()
    return (*thing.shows, *(detail for part, _ in parts for detail in part.details))


def _is_plain_half(fit: Fit, words: Words) -> bool:
    """Whether it keeps its meaning in a compound. Parts and people don't: Fingerhut, Sandmann."""
    senses = words.by_name.get(folded(fit.name), ())
    is_person = any(each.id == "person" for _, sense in senses for each in lineage(sense.id))
    return fit.kind == "thing" and fit.rank < _RANKS["part"] and not is_person


def offered_words(picture: PictureLike, language: str) -> list[str]:
    """The base forms that fit a picture, closest matches first."""
    among = vocabularies(check_picture(picture), words_of(language))
    fits = (each.fits[folded(name)] for each in among for name in each.names.values())
    return list(
        dict.fromkeys(
            fit.name for fit in sorted(fits, key=lambda fit: (fit.rank, fit.kind != "thing"))
        )
    )
