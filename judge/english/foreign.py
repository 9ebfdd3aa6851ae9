"""Whether a sentence is in English at all. Invented spelling still is."""

from collections.abc import Collection, Sequence

from judge.english.lexicon import listed
from judge.english.phrases import is_determiner
from judge.english.spelling import is_common, is_near_miss, is_word
from judge.english.tokens import Token

_LAST_LATIN_LETTER = "\u024f"


def is_english(tokens: Sequence[Token], allowed: Collection[str]) -> bool:
    """Weigh English words against the little words and the letters of other languages."""
    words = [token.text for token in tokens if token.is_word]
    english = foreign = unknown = 0
    for index, written in enumerate(words):
        word = written.lower()
        if word[0] > _LAST_LATIN_LETTER and not "\u1e00" <= word[0] <= "\u1eff":
            foreign += 1 + len(word) // 3  # some scripts put no spaces between words
        elif word in allowed or word in listed("foreign_or_english"):
            continue
        elif word in listed("foreign_words") and not (
            index and _is_noun(words[index - 1], written)
        ):
            foreign += 1
        elif is_common(word) or word == "i" or word.endswith("ed"):  # even a made-up past
            english += 1
        elif not written[0].isupper() and not is_word(word):
            foreign += not word.isascii()
            unknown += word.isascii() and not is_near_miss(word)
    if foreign:
        return foreign + unknown <= english or english > 2 * foreign
    return unknown < 2 or english * 3 > unknown


def _is_noun(before: str, word: str) -> bool:
    """Whether a foreign little word is a name here, or an English noun: "a den", "the van"."""
    return word[0].isupper() or (is_common(word) and is_determiner(before.lower()))
