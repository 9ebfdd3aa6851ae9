"""Capitals mark names, except in a deck that is written IN CAPITALS or In Title Case."""

from collections.abc import Iterable

from judge.decks import WORD_TYPES, CardType
from judge.english import forms, is_determiner, is_small_word, listed

_MOST = 0.7


def is_styled(texts: Iterable[str]) -> bool:
    """Whether capitals are the deck's style, and so say nothing."""
    several = [words for words in map(str.split, texts) if len(words) > 1]
    capitalised = sum(words[0][0].isupper() and words[-1][0].isupper() for words in several)
    return len(several) > 3 and capitalised >= _MOST * len(several)


def plain_case(text: str, kind: CardType | None, *, styled: bool) -> str:
    """The card as it would be written inside a sentence."""
    first = text.split(maxsplit=1)[0].lower()
    if kind in ("exclamation", "action", "blank"):
        return text
    if kind in WORD_TYPES and first != "i" and (is_small_word(first) or kind != "word"):
        return text.lower()
    if not (styled or (text.isupper() and " " in text)):
        begins = kind != "noun" and kind is not None and first not in listed("titles")
        is_common = bool(forms(first)) or is_small_word(first) or first in listed("modals")
        return text[0].lower() + text[1:] if begins and is_common and first != "i" else text
    # With nothing else to go by, a noun with no "a" or "the" is taken for a name.
    is_name = kind == "noun" and not is_determiner(first) and not _has_object(text)
    return text.title() if is_name or first in listed("titles") else text.lower()


def _has_object(text: str) -> bool:
    return any(word in ("a", "an", "my", "in", "on") for word in text.lower().split())
