"""Whether a word takes "a" or "an". Its first sound decides, not its first letter."""

import re
import unicodedata
from typing import Literal

from judge.english.lexicon import listed
from judge.english.spelling import is_common

Article = Literal["a", "an"]

# These begin with the sound of "you" or "won": a unicorn, a ewe, a one-eyed cat.
_GLIDE = re.compile(
    r"eu|ew[e]|one(?!r)|once|oui|uk[ur]|unanim|uni(?!n|m(?!o)|d(?!i)|r|ll)|u[bfgklrstv][aeiou]"
)
_VOWEL_NAMED_LETTERS = "aefhilmnorsx"


def article_for(word: str) -> Article | None:
    """The article that the word takes, or None where speakers differ or its sound is unknown."""
    found = re.match(
        r"\d[\d,]*|[A-Za-z]+", unicodedata.normalize("NFKD", word).replace("\u0301", "")
    )
    if not found:
        return None
    first, lower = found[0], found[0].lower()
    if first[0].isdigit():
        return _for_number(first)
    spelt_out: Article = "an" if lower[0] in _VOWEL_NAMED_LETTERS else "a"
    if len(first) == 1:
        return spelt_out
    spoken = _for_word(lower)
    if (first.isupper() and not (len(first) > 2 and is_common(lower))) or not re.search(
        "[aeiouy]", lower
    ):
        # "An FBI agent" is spelt out and "a NASA rocket" is not.
        return spelt_out if spelt_out == spoken or lower in ("ufo", "usb", "fbi", "uk") else None
    return spoken


def _for_word(word: str) -> Article | None:
    if word.startswith(tuple(listed("either_article"))):
        return None
    if word.startswith((*listed("silent_h"), "xbox")):
        return "an"
    return "an" if word[0] in "aeiou" and not _GLIDE.match(word) else "a"


def _for_number(number: str) -> Article | None:
    digits = number.replace(",", "")
    if digits.startswith(("11", "18")):
        # 1800 is "eighteen hundred" or "one thousand eight hundred".
        return "an" if len(digits) % 3 == 2 else None if len(digits) == 4 else "a"
    return "an" if digits[0] == "8" else "a"
