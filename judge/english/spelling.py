"""Whether a word is spelt right, in British or American English, and what a child meant by it.

Children spell by ear ("sed", "becos"), so a guess may be one slip away or may just sound the same.
"""

import gzip
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from corpora import ROOT
from judge.english.lexicon import forms, homophones, listed
from judge.english.manners import rudeness
from judge.english.neighbours import Neighbours

# SCOWL's sizes: 10 holds the commonest words, and 70 those that only a dictionary knows.
_COMMONEST = 20
_COMMON = 35
_KNOWN = 60
_LONG_WORD = 7
_LONGEST = 24
_SUGGESTIONS = 3
_FURTHEST = 3.2

# Most British children say these alike: "sore" and "saw".
_OR = re.compile(r"o[oau]?re?|a[uw](?:gh)?|ough(?=t)")
_SAME_VOWEL, _SAME_ALOUD = 0.6, 0.35
_ALIKE = dict.fromkeys("aeiouy", "aeiouy") | {"c": "ks", "k": "c", "s": "cz", "z": "s"}

_SOUNDS = [
    (re.compile(spelt, re.MULTILINE), sound)
    for spelt, sound in (
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"^wh", "w"),
        (r"(?<=ou)l(?=d)|(?<=a)l(?=k)|(?<=m)b$|[' ]", ""),
        (r"(?<=s)t(?=m|le|en)", ""),
        (r"^ch(?=r)", "k"),
        (r"ph|(?<=[ao]u)gh$", "f"),
        (r"(?<=.)gh", ""),
        (r"[ts]s?i(?=on)|ci(?=[ao])|sh", "S"),
        (r"(?<=s)ch", "k"),
        (r"t?ch|t(?=ure)", "C"),
        (r"c(?=[eiy])|z", "s"),
        (r"dg|g(?=e$)", "j"),
        (r"qu", "kw"),
        (r"x", "ks"),
        (r"c", "k"),
        (r"(?<=.[pksfSC])ed$", "t"),
        (r"(?<=[aeiou])w|(?<=.)[aeiouy]", ""),
        (r"^[aeiou]", "a"),
        (r"(.)\1+", r"\1"),
    )
]


@cache
def _sizes() -> dict[str, int]:
    rows = gzip.decompress((ROOT / "english" / "spellings.tsv.gz").read_bytes()).decode()
    sizes = {row[:-3]: int(row[-2:]) for row in rows.splitlines()}
    return sizes | dict.fromkeys(listed("newer_words"), _COMMON)


def is_word(word: str) -> bool:
    """Whether this is an English word or a well-known name, in any letter case."""
    parts = word.replace("’", "'").lower().split("-")
    return all(_is_known(part) or _is_known(_without_clitic(part)) for part in parts)


def _is_known(word: str) -> bool:
    return _is_known_as_written(word) or word.title() in _sizes() or word.upper() in _sizes()


def _is_known_as_written(word: str) -> bool:
    # A short rare word is far more often a slip: "wen", "hed", "cud".
    largest = _KNOWN if len(word) < _LONG_WORD else math.inf
    return _sizes().get(word, math.nan) <= largest


def _without_clitic(word: str) -> str:
    return re.sub(r"'(?:s|ll|d|ve)?$", "", word)


def is_common(word: str) -> bool:
    """Whether this, in just this letter case, is an everyday word."""
    return _sizes().get(word, _KNOWN) <= _COMMON


def is_lower_case_word(word: str) -> bool:
    """Whether this is a word that needs no capital."""
    return _is_known_as_written(word)


def is_name(word: str) -> bool:
    """Whether this is a well-known name when it has a capital."""
    return word.title() in _sizes()


def is_near_miss(word: str) -> bool:
    """Whether an everyday word sounds just like this, and is spelt nearly like it."""
    alike = filter(is_common, _by_sound().get(_sound(word), ()))
    return any(guess.islower() and distance(word, guess) <= len(word) / 6 for guess in alike)


def is_close(written: str, meant: str) -> bool:
    """Whether a spelling in lower case sounds like a word, or is a slip or two from it."""
    return _sound(written) == _sound(meant) or distance(written, meant) <= 0.6 + len(written) / 5


@lru_cache(maxsize=4096)
def suggestions(word: str) -> tuple[str, ...]:
    """Up to three words that may have been meant, with no sentence to go by. Likeliest first."""
    word = word.replace("’", "'").lower()
    costs = sorted(
        (distance(word, guess) + rarity(guess), guess)
        for guess in _nearest(word)
        if guess != word and _may_suggest(guess)
    )
    return tuple(guess for cost, guess in costs[:_SUGGESTIONS] if cost <= _FURTHEST)


@lru_cache(maxsize=1024)
def candidates(word: str) -> Mapping[str, float]:
    """All that a word in lower case may have been meant for, each with a rough `distance`."""
    if len(word) > _LONGEST:
        return {}
    reach = 1 + (len(word) > 2) + (len(word) > 6)
    spellings, sounds = _neighbours()
    near_sounds = sounds.within(int(len(word) > 2), _sound(word))
    heard = (guess for sound in near_sounds for guess in _by_sound()[sound])
    near = {guess for guess in heard if OSA.distance(word, guess) <= reach + 1}
    alike = {*_by_sound().get(_sound(word), ()), *homophones(word)}
    said = {other for guess in alike & near for other in homophones(guess)}
    alike |= said
    near.update(_nearest(word), homophones(word), said, spellings.within(reach, word))
    near.update(() if is_common(word) else _as_two_words(word))
    return {
        guess: OSA.distance(word, guess.lower()) * (0.35 if guess in alike else 0.8)
        for guess in sorted(near)
        if guess.lower() != word and _may_suggest(guess)
    }


def _nearest(word: str) -> set[str]:
    """The words that are one slip away, or sound the same."""
    if not 0 < len(word) <= _LONGEST:
        return set()
    near = {guess for guess in _one_slip_from(word) if _sizes().get(guess, _KNOWN) < _KNOWN}
    alike = _by_sound().get(_sound(word), ())
    return near | {guess for guess in alike if abs(len(guess) - len(word)) <= 4}


def _as_two_words(word: str) -> Iterator[str]:
    for cut in range(1, len(word) - 1):
        halves = word[:cut], word[cut:]
        if all(_sizes().get(half, _KNOWN) <= _COMMONEST for half in halves):
            yield " ".join(halves)


@lru_cache(maxsize=65536)
def _may_suggest(guess: str) -> bool:
    letters = (part for part in guess.split() if len(part) == 1)
    return all(letter in "aI" for letter in letters) and not rudeness(guess)


@cache
def _everyday() -> list[str]:
    """Children's words are the commonest ones, the names of things, and days, months and places."""
    words = [
        word
        for word, size in _sizes().items()
        if word.islower() and (size < _COMMON or (size == _COMMON and len(word) <= 12))
    ]
    return [
        *words,
        "I",
        *sorted(listed("contractions")),
        *map(str.title, sorted(listed("proper_words"))),
    ]


@cache
def _neighbours() -> tuple[Neighbours, Neighbours]:
    return Neighbours(_everyday()), Neighbours(list(_by_sound()))


def _one_slip_from(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        left, right = word[:cut], word[cut:]
        yield left + right[1:]
        yield left + right[1:2] + right[:1] + right[2:]
        for letter in ascii_lowercase + "'":
            yield left + letter + right
            yield left + letter + right[1:]


def _heard(lines: str) -> str:
    """Roughly the consonants that are heard, for a word on each line."""
    for spelt, sound in _SOUNDS:
        lines = spelt.sub(sound, lines)
    return lines


_sound = lru_cache(maxsize=4096)(_heard)


@cache
def _by_sound() -> dict[str, list[str]]:
    words = defaultdict(list)
    sounds = _heard("\n".join(_everyday()).lower()).split("\n")
    for word, sound in zip(_everyday(), sounds, strict=True):
        words[sound].append(word)
    return dict(words)


@lru_cache(maxsize=8192)
def rarity(word: str) -> float:
    """A cost for suggesting this word: 0 for the commonest, and about 1 for the rarest."""
    if word in listed("sentence_starters", "never_last", "modals", "subordinators", "prepositions"):
        return 0
    if word not in _sizes() or not word.islower():
        return 0.2
    uses = max((form.uses for form in forms(word)), default=20)
    return _sizes()[word] / 70 + max(0.0, 0.55 - math.log10(uses + 1) / 5) - 0.15


@lru_cache(maxsize=32768)
def distance(written: str, meant: str) -> float:
    """How far a spelling is from a word. It is nearer if the two sound the same."""
    meant = meant.lower()
    # "Wun" is near "won", and so near "one".
    by_ear = (_SAME_ALOUD + _slips(written, other) for other in homophones(meant))
    return min([_slips(written, meant), *by_ear])


def _slips(written: str, meant: str) -> float:
    if written != meant and _OR.sub("or", written) == _OR.sub("or", meant):
        return _SAME_VOWEL
    sounds_other = _sound(written) != _sound(meant)
    return _edit_distance(written, meant) + 0.55 * sounds_other + 0.2 * (written[0] != meant[0])


def _edit_distance(written: str, meant: str) -> float:
    """The slips that children make most cost least."""
    if meant.endswith("ed"):
        # The past tense is written as it sounds: "jumpt", "landid".
        written = re.sub(r"(?<=[pksfhx])t$|id$", "ed", written)
    columns = [
        (wanted, wanted + meant[at - 1] if at else "", _cost_of_leaving_out(wanted, meant[at - 1]))
        for at, wanted in enumerate(meant)
    ]
    earlier = above = [float(column) for column in range(len(meant) + 1)]
    for row, letter in enumerate(written):
        extra = 0.5 if letter in ("e", written[row - 1]) else 0.9
        alike = _ALIKE.get(letter, "")
        pair = written[row - 1] + letter if row else None
        cost = row + 1.0
        costs = [cost]
        for at, (wanted, swapped, left_out) in enumerate(columns):
            changed = 0 if letter == wanted else 0.6 if wanted in alike else 1
            cost = min(above[at + 1] + extra, cost + left_out, above[at] + changed)
            if pair == swapped:
                cost = min(cost, earlier[at - 1] + 0.4)
            costs.append(cost)
        earlier, above = above, costs
    return above[-1]


def _cost_of_leaving_out(letter: str, previous: str) -> float:
    return 0.1 if letter == "'" else 0.45 if letter in "aeiouh " or letter == previous else 0.8
