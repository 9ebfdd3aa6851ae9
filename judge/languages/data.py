"""Reading a language's folder in corpora/, and checking its messages against the English ones."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from string import Formatter
from typing import Any

from corpora import ROOT


class DataError(ValueError):
    """Every fault in one of a language's files."""

    def __init__(self, language: str, file: str, faults: Iterable[str]) -> None:
        super().__init__(f"corpora/{language}/{file}: {'; '.join(faults)}.")


def read_list(language: str, file: str) -> list[str]:
    return re.sub("#.*", "", (ROOT / language / file).read_text("utf-8")).split()


def read_table(language: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads((ROOT / language / file).read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise DataError(language, file, [str(error)]) from None


def key_faults(given: Mapping[str, Any], wanted: Mapping[str, Any], at: str = "") -> list[str]:
    missing = [f"{at}{key} is missing" for key in wanted if key not in given]
    return missing + [f"{at}{key} is unknown" for key in given if key not in wanted]


@cache
def messages(language: str) -> Mapping[str, Mapping[str, str]]:
    """All that the judge says in a language, by section and key."""
    given = read_table(language, "messages.toml")
    english = given if language == "en" else messages("en")
    if faults := list(_message_faults(given, english)):
        raise DataError(language, "messages.toml", faults)
    return given


def _message_faults(
    given: Mapping[str, Any], english: Mapping[str, Any], at: str = ""
) -> Iterator[str]:
    yield from key_faults(given, english, at)
    for key in filter(english.__contains__, given):
        ours, theirs = given[key], english[key]
        if isinstance(ours, dict) and isinstance(theirs, dict):
            yield from _message_faults(ours, theirs, f"{at}{key}.")
        elif not (ours and isinstance(ours, str) and isinstance(theirs, str)):
            yield f"{at}{key} should be {'a table' if isinstance(theirs, dict) else 'some text'}"
        elif (found := _placeholders(ours)) != (wanted := _placeholders(theirs)):
            yield f"{at}{key} should have {wanted}, but has {found}"


def _placeholders(message: str) -> str:
    try:
        names = {name for _, name, _, _ in Formatter().parse(message) if name is not None}
    except ValueError:
        return "an unmatched brace"
    return " ".join(f"{{{name}}}" for name in sorted(names)) or "no placeholder"
