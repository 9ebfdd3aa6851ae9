"""Why a word cannot be counted, in the language of the game."""

import re
import unicodedata

from judge.languages import Language, messages
from judge.limits import WORD_CHARACTERS
from judge.problems import Problem
from judge.text import printable

LETTERS = "A-Za-zÀ-ÖØ-öø-ƿǄ-ɏḀ-ỿ"
_LETTER = re.compile(f"[{LETTERS}]")
_STRANGER = re.compile(f"""[^{LETTERS} '\\-.,!?"“”„«»]""")


def refusal(word: str, language: Language) -> Problem | None:
    """The problem with a clean word, if it has one."""
    if not (code := _code(word)):
        return None
    message = messages(language)["syllables"][code].format(
        word=printable(word), limit=WORD_CHARACTERS
    )
    return Problem(code, "error", message)


def _code(word: str) -> str | None:
    if not word:
        return "empty_word"
    if len(word) > WORD_CHARACTERS:
        return "word_too_long"
    strangers = _STRANGER.findall(word)
    if not strangers and _LETTER.search(word):
        return None
    kinds = {unicodedata.category(sign)[0] for sign in strangers}
    return "has_digits" if "N" in kinds else "other_script" if "L" in kinds else "not_letters"
