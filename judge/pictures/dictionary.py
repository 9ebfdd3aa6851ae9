"""simplemma's word lists, which tell a real word from a typo and know irregular forms."""

import gzip
from collections.abc import Mapping
from functools import cache

from corpora import ROOT


@cache
def dictionary(language: str) -> Mapping[str, str]:
    """Each known spelling, with one of its base forms."""
    # The streamed lists stay packed; as plain dicts, German alone is over a million entries.
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(language)


def base_form(word: str, language: str) -> str | None:
    """The base of a word in lower case, or None for a non-word. A German noun's has its capital."""
    words = dictionary(language)
    if language == "de":
        return words.get(word.capitalize()) or words.get(word)
    return words.get(word)


def is_uninflected(word: str, language: str) -> bool:
    """Whether it is a real word that simplemma lacks, as it does most with only one form."""
    return word in _uninflected(language)


@cache
def _uninflected(language: str) -> frozenset[str]:
    packed = (ROOT / "pictures" / "uninflected.tsv.gz").read_bytes()
    rows = dict(row.split("\t", 1) for row in gzip.decompress(packed).decode().split("\n"))
    return frozenset(rows.get(language, "").split())


def is_name(word: str, language: str) -> bool:
    """Whether the word is known with a capital, as Paris is."""
    return language != "de" and word.capitalize() in dictionary(language)
