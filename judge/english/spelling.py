"""Whether a word is spelt right, in British or American English, and what a child meant by it.

Children spell by ear ("sed", "becos"), so a guess may be one slip away or may just sound the same.
"""

import gzip
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from corpora import ROOT
from judge.english.lexicon import forms, listed, paired

# SCOWL's sizes: 10 holds the commonest words, and 70 those that only a dictionary knows.
_COMMONEST = 20
_COMMON = 35
_KNOWN = 60
_LONG_WORD = 7
_LONGEST = 24
_SUGGESTIONS = 3
_FURTHEST = 3.0

_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in (
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"^wh", "w"),
        (r"(?<=ou)l(?=d)|(?<=a)l(?=k)|(?<=m)b$|'", ""),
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
        (r"(?<=[pksfSC])ed$", "t"),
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
    """Whether one of the commonest words sounds just like this, and is spelt nearly like it."""
    return any(
        _sizes().get(guess, _KNOWN) <= _COMMONEST
        and _sound(guess) == _sound(word)
        and _distance(word, guess) <= len(word) / 6
        for guess in suggestions(word)[:1]
    )


@lru_cache(maxsize=4096)
def suggestions(word: str) -> tuple[str, ...]:
    """Up to three words that may have been meant, likeliest first. Only a name has a capital."""
    word = word.replace("’", "'").lower()
    if not 1 < len(word) <= _LONGEST:
        return ()
    if word in paired("slips"):
        return (paired("slips")[word],)
    alike = _by_sound().get(_sound(word), ())
    near = {guess for guess in _one_slip_from(word) if _sizes().get(guess, _KNOWN) < _KNOWN}
    near.update(guess for guess in alike if abs(len(guess) - len(word)) <= 3)
    costs = sorted(
        (_distance(word, guess) + _rarity(guess) + (0 if guess in alike else 0.45), guess)
        for guess in near - {word}
        if not _is_unkind(guess)
    )
    best = (guess for cost, guess in costs[:_SUGGESTIONS] if cost <= _FURTHEST)
    return tuple(guess.title() if guess in listed("proper_words") else guess for guess in best)


def _one_slip_from(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        left, right = word[:cut], word[cut:]
        yield left + right[1:]
        yield left + right[1:2] + right[:1] + right[2:]
        for letter in ascii_lowercase + "'":
            yield left + letter + right
            yield left + letter + right[1:]


def _sound(word: str) -> str:
    """Roughly the consonants that are heard."""
    for spelt, sound in _SOUNDS:
        word = spelt.sub(sound, word)
    return word


@cache
def _by_sound() -> dict[str, list[str]]:
    words = defaultdict(list)
    for word, size in _sizes().items():
        # Children's words are the commonest ones, and the names of things.
        if word.islower() and (size < _COMMON or (size == _COMMON and len(word) <= 10)):
            words[_sound(word)].append(word)
    for name in listed("proper_words"):
        words[_sound(name)].append(name)
    return dict(words)


def _rarity(word: str) -> float:
    if word in listed("sentence_starters", "never_last", "modals", "subordinators", "prepositions"):
        return 0
    if word in listed("proper_words"):
        return 0.2
    uses = max((form.uses for form in forms(word)), default=20)
    return _sizes()[word] / 70 + max(0.0, 0.55 - math.log10(uses + 1) / 5) - 0.15


def _is_unkind(word: str) -> bool:
    return re.sub(r"(?:s|es|ed|ing|er|ers|y|ty|py|got)$", "", word) in listed("unkind_stems") or (
        word in listed("unkind_stems")
    )


def _distance(written: str, meant: str) -> float:
    """Edit distance, in which the slips that children make most cost least."""
    if meant.endswith("ed"):
        # The past tense is written as it sounds: "jumpt", "landid".
        written = re.sub(r"(?<=[pksfhx])t$|id$", "ed", written)
    rows = [[float(column) for column in range(len(meant) + 1)]]
    for row, letter in enumerate(written, 1):
        above, costs = rows[-1], [float(row)]
        extra = 0.5 if letter == "e" or letter == written[row - 2] else 0.9
        for column, wanted in enumerate(meant, 1):
            quiet = wanted in "aeiouh'" or wanted == meant[column - 2]
            alike = {letter, wanted} <= {*"aeiouy"} or letter + wanted in "ckc csc szs"
            cost = min(
                above[column] + extra,
                costs[-1] + (0.1 if wanted == "'" else 0.45 if quiet else 0.8),
                above[column - 1] + (0 if letter == wanted else 0.6 if alike else 1),
            )
            if row > 1 and column > 1 and letter + written[row - 2] == meant[column - 2 : column]:
                cost = min(cost, rows[-2][column - 2] + 0.4)
            costs.append(cost)
        rows.append(costs)
    return rows[-1][-1]
