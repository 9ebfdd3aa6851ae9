"""Whether a row of cards is in English at all."""

from collections.abc import Sequence

from judge.english import is_english, tokenise
from judge.plays.classifier import ReadCard
from judge.plays.words.blanks import is_mash, own_words


def is_foreign(play: Sequence[ReadCard]) -> bool:
    if len(play) < 2 or not any(card.seems_foreign for card in play):
        return False
    words = " ".join(card.text for card in play if not card.is_outside).split()
    if is_english(tokenise(" ".join(words)), own_words()):
        return False
    # Letters at random are no language.
    return not any(is_mash(word, is_near_a_word=True) for word in words)
