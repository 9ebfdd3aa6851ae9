"""Reads the words on a blank as the child meant them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from judge.english import (
    Edit,
    cased_like,
    forms,
    is_close,
    is_common,
    is_finite,
    is_lower_case_word,
    is_mostly,
    is_word,
    listed,
    suggestions,
    verb_forms,
)
from judge.plays.words.classes import is_closed, is_drawn_out, true_pasts
from judge.plays.words.pieces import WORD, with_apostrophe

# These never cost a point. The proofreader's other edits are about grammar.
SPELLING = ("spelling", "wrong_word", "apostrophe", "capital")

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_RUNS = re.compile(
    "|".join(
        keys[at : at + length]
        for row, length in zip(_KEY_ROWS, (5, 4, 4), strict=True)
        for keys in (row, row[::-1])
        for at in range(len(keys) - length + 1)
    )
)
_SHORT_KEY_RUNS = re.compile(
    "|".join(row[at : at + 3] for row in _KEY_ROWS for at in range(len(row) - 2))
)
_SOUND_ALIKE = (
    ("f", "ph", "th", "v", "t", "d", "b", "p"),
    tuple("aeiou"),
    tuple("ckqszx"),
    tuple("gj"),
    tuple("rw"),
)
_SHORTEST_SLANG, _SHORTEST_MADE_UP = 4, 6
_SURE = 0.5
_ENDS_IN_VOWEL = re.compile(r"(?:[aiouyrwh]|[aeiouyr]e|^.{1,2}e)$")
_ONE_SOUND = re.compile(r"[cpstw]h|ck|ght?|ng|(?<=.)s$")


class Mark(NamedTuple):
    """A proofreader's edit, at `start` and `end` in the words of the card at `at`."""

    at: int
    start: int
    end: int
    edit: Edit


def is_mash(word: str, *, is_near_a_word: bool) -> bool:
    """Whether keys were hit at random. A made-up word can be said aloud, and this cannot."""
    word = word.lower()
    if not (word.isascii() and word.isalpha()) or is_word(word) or word in listed("slang"):
        return False
    if len(set(word)) < 3:
        # "Aaah", "zzzz" and "grrr" are noises.
        return len(word) > 3 and not set(word) & set("aeoumzrh")
    if len(_SHORT_KEY_RUNS.findall(word)) > 1:
        return True
    sounds = _ONE_SOUND.sub("k", re.sub(r"(.)\1+", r"\1", word))
    in_a_row = max(map(len, re.split("[aeiouy]", sounds)))
    return bool(_KEY_RUNS.search(word)) or in_a_row >= (5 if is_near_a_word else 4)


def is_slip(edit: Edit) -> bool:
    """Whether this mends a spelling. A child hears a word's first sound, so "yeeted" is slang."""
    if edit.code not in SPELLING or not edit.suggestions:
        return False
    written, meant = _change(edit)
    if _is_same_aloud(written, meant):
        return True
    if with_apostrophe(written) != written:
        return False
    # "With he" and "two cat" are no slips of spelling, though one letter would mend them.
    if is_closed(written) or true_pasts(written) or _lemmas(written) & _lemmas(meant):
        return False
    if is_common(written) and not is_close(written, meant):
        return False
    # A last "a", "i" or "o" is heard, so "Femi" is no "fame", nor "biryani" a "brain".
    if written.endswith(("a", "i", "o")) and not _ENDS_IN_VOWEL.search(meant):
        return False
    return _first_sound(written) == _first_sound(meant) or len(written) < _SHORTEST_SLANG


def is_plain_slip(edit: Edit) -> bool:
    """Whether a slip is mended even where the sentence reads as it is.

    Children are silly, so "wedgie" is no slip for "wedge", nor "zorblat" for "cobalt".
    """
    written, meant = _change(edit)
    if " " in meant and " " not in written:
        return any(map(is_closed, meant.split()))  # "alot"
    # The dictionary has "Luvs" as a name, but a name is no verb.
    is_real = (
        is_lower_case_word if edit.probability >= _SURE and is_mostly(meant, "VB") else is_word
    )
    is_near = is_close(written, meant) or is_close(written.replace("j", "g"), meant)  # "jiant"
    return _is_same_aloud(written, meant) or (is_near and not is_real(written))


def by_ear(mark: Mark) -> Mark:
    """A child spells by ear, so a word that sounds just the same is the first guess."""
    written, meant = _change(mark.edit)
    if _is_same_aloud(written, meant) or not (alike := sound_alikes(written)):
        return mark
    guesses = (*(cased_like(mark.edit.words, word) for word in alike), *mark.edit.suggestions)
    return mark._replace(edit=replace(mark.edit, suggestions=tuple(dict.fromkeys(guesses))))


def _change(edit: Edit) -> tuple[str, str]:
    return edit.words.lower().replace("’", "'"), edit.suggestions[0].lower().replace("’", "'")


def _is_same_aloud(written: str, meant: str) -> bool:
    is_respaced = re.sub("[' ]", "", written) == re.sub("[' ]", "", meant)
    return is_respaced or meant in sound_alikes(written)


def is_own_word(word: str) -> bool:
    """Whether a word in lower case is slang, a famous name, or made up and like no real word."""
    if word in own_words() or is_drawn_out(word):
        return True
    return (
        len(word) >= _SHORTEST_MADE_UP
        and not word.endswith("day")
        and not (is_word(word) or true_pasts(word) or suggestions(word))
    )


@cache
def own_words() -> frozenset[str]:
    """Slang, noises and famous names, in lower case."""
    names = " ".join(listed("famous_names")).lower().split()
    return listed("slang", "noises").union(word for word in names if not is_common(word))


@cache
def _famous() -> tuple[re.Pattern[str], dict[str, str]]:
    """Finds a famous name in any letter case, and gives its right spelling."""
    spelt = {name.lower(): name for name in listed("famous_names")}
    spelt |= {name.replace("'", ""): right for name, right in spelt.items()}
    names = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    return re.compile(rf"\b(?:{names})\b", re.IGNORECASE | re.ASCII), spelt


@lru_cache(maxsize=4096)
def sound_alikes(word: str) -> list[str]:
    groups = (group.split("/") for group in sorted(listed("sound_alikes")))
    alike = [other for group in groups if word in group for other in group if other != word]
    # To most British ears, "cort" is "caught" and "thort" is "thought".
    heard = (word.replace("ort", spelt) for spelt in ("ought", "aught") if "ort" in word)
    return list(dict.fromkeys((*alike, *filter(is_common, heard))))


def unnoticed_slips(at: int, text: str) -> Iterator[Mark]:
    """Each word on a blank that may have been written for one that sounds like it."""
    for found in WORD.finditer(text):
        is_doubled = f"{found[0]} {found[0]}" in text
        for other in () if is_doubled else sound_alikes(found[0].lower().replace("’", "'")):
            yield Mark(at, *found.span(), Edit("wrong_word", *found.span(), found[0], 0, (other,)))


def is_verb_as_preposition(written: str, meant: str) -> bool:
    """A blank that begins "threw a ball" means no "through a ball"."""
    return meant in listed("everyday_prepositions") and is_finite(written)


def awaits_a_path(text: str) -> bool:
    """Whether the words end in a verb of motion, after which "threw" is "through" after all."""
    return any(form.lemma in listed("motion") for form in verb_forms(text.rpartition(" ")[2]))


def _lemmas(word: str) -> set[str]:
    return {form.lemma for form in forms(word)} if is_common(word) else set()


def _first_sound(word: str) -> str:
    word = re.sub("^[kg](?=n)|^w(?=r)|^h", "", word)
    return next((sounds[0] for sounds in _SOUND_ALIKE if word.startswith(sounds)), word[:1])


def tidied(text: str, *, is_last: bool) -> str:
    """A blank's words without shouting, a stray capital, or a full stop inside the sentence."""
    words = text.split()
    is_styled = text.isupper() or (len(words) > 2 and text.istitle())
    if not is_last and words[-1].lower().rstrip(".") not in listed("title_abbreviations"):
        text = text.rstrip(".!? ") or text

    def plain(found: re.Match[str]) -> str:
        word, lower = found[0], found[0].lower()
        if lower == "i" or lower.startswith(("i'", "i’")):
            return "I" + lower[1:]
        if lower in ("coz", "cos", "cuz"):
            return "because"
        begins_name = found.start() == 0 and len(words) > 1 and words[1][0].isupper()
        # A phone gives the first word a capital by itself.
        is_automatic = found.start() == 0 and not begins_name and len(words) > 1
        if not (is_styled or is_automatic or (word.isupper() and len(word) > 2)):
            return word
        is_everyday = is_common(lower) and lower not in listed("first_names", "titles")
        return lower if is_everyday else word.capitalize() if word.isupper() else word

    pattern, spelt = _famous()
    return pattern.sub(lambda name: spelt[name[0].lower()], WORD.sub(plain, text))


def marks_in(edits: Iterable[Edit], spans: Sequence[tuple[int, int]]) -> list[Mark]:
    """The edits that lie within one card. `spans` are the cards' places in the sentence."""
    return [
        Mark(at, edit.start - start, edit.end - start, edit)
        for edit in edits
        for at, (start, end) in enumerate(spans)
        if start <= edit.start and edit.end <= end
    ]


def as_on_card(written: str, edit: Edit, new: str) -> str:
    """The first card was shown to the proofreader with a capital that it may not have."""
    is_raised = written[:1].islower() and edit.words[:1].isupper()
    return (
        new[:1].lower() + new[1:] if is_raised and is_common(new.lower().partition(" ")[0]) else new
    )


def edited(text: str, changes: Iterable[tuple[Mark, str]]) -> str:
    """A card's words, with each mark's span replaced."""
    for mark, new in sorted(changes, key=lambda change: -change[0].start):
        words = as_on_card(text[mark.start : mark.end], mark.edit, new)
        text = text[: mark.start] + words + text[mark.end :]
    return " ".join(text.split())
