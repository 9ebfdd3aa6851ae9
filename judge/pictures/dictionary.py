"""simplemma's word lists, which tell a real word from a typo and know irregular forms."""

from collections.abc import Mapping
from functools import cache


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


def is_name(word: str, language: str) -> bool:
    """Whether the word is known with a capital, as Paris is."""
    return language != "de" and word.capitalize() in dictionary(language)
