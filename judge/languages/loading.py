"""A language's rules, imported on first use from the folder named after its code."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from judge.languages.speech import Speech
    from judge.languages.words import Words


@cache
def speech_of(language: str) -> "Speech":
    return cast("Speech", import_module(f"judge.languages.{language}.speech").SPEECH)


@cache
def words_of(language: str) -> "Words":
    return cast("Words", import_module(f"judge.languages.{language}.words").WORDS)
