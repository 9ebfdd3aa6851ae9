"""Whether a row of cards is in English at all."""

from collections.abc import Sequence
from functools import lru_cache

from judge.english import is_english, is_word, listed, tokenise
from judge.plays.classifier import ReadCard
from judge.plays.words.blanks import is_mash, own_words


def may_be_foreign(play: Sequence[ReadCard]) -> bool:
    """A quick first look. One made-up word is no sign of another language."""
    return any(card.seems_foreign for card in play) and sum(map(_signs, play)) > 1


@lru_cache(maxsize=1024)
def _signs(card: ReadCard) -> int:
    words = [token.text.lower() for token in tokenise(card.text) if token.is_word]
    is_sign = not card.text.isascii() or not listed("foreign_words").isdisjoint(words)
    return 2 * is_sign + sum(not is_word(word) for word in words)


def is_foreign(play: Sequence[ReadCard]) -> bool:
    if len(play) < 2 or not may_be_foreign(play):
        return False
    words = " ".join(card.text for card in play if not card.is_outside).split()
    if is_english(tokenise(" ".join(words)), own_words()):
        return False
    # Letters at random are no language.
    return not any(is_mash(word, is_near_a_word=True) for word in words)
