"""A language's rules, imported on first use from the folder named after its code."""

from functools import cache
from importlib import import_module
from typing import TypeVar

from judge.languages.speech import Speech
from judge.languages.words import Words

Rules = TypeVar("Rules", Speech, Words)


def language_names(language: str) -> tuple[str, ...]:
    """Its English name, then whatever else a deck's author may call it."""
    return tuple(import_module(f"judge.languages.{language}").NAMES)


@cache
def speech_of(language: str) -> Speech:
    return _subclass(Speech, f"judge.languages.{language}.speech")(language)


@cache
def words_of(language: str) -> Words:
    return _subclass(Words, f"judge.languages.{language}.words")(language)  # type: ignore[type-abstract]


def _subclass(base: type[Rules], module: str) -> type[Rules]:
    import_module(module)
    return next(kind for kind in base.__subclasses__() if kind.__module__ == module)
