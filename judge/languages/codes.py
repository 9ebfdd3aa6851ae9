"""The languages in which the syllable game is printed."""

from typing import Literal, get_args

from judge.text import check_choice

Language = Literal["en", "de", "fr", "nl"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def check_language(value: object) -> Language:
    return check_choice(value, "language", LANGUAGES)
