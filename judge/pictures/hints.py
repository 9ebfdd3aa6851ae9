"""Words that a player could say about a picture."""

from dataclasses import dataclass

from judge import limits
from judge.errors import InputError
from judge.languages import check_language
from judge.pictures.picture import PictureLike, check_picture
from judge.pictures.ruling import check_die, count_on, meets, rule_word
from judge.pictures.vocabulary import offered_words
from judge.text import quoted


@dataclass(frozen=True)
class WordHints:
    """The plainest words come first: what is shown, then synonyms, broader words and parts."""

    words: tuple[str, ...]


def hint_word(
    picture: PictureLike, *, language: str = "en", die: int | None = None, limit: int = 10
) -> WordHints:
    """Find valid words. With `die`, only those whose usual count meets the throw."""
    language = check_language(language)
    card = check_picture(picture)
    check_die(die)
    if type(limit) is not int or not 1 <= limit <= limits.LIST_ITEMS:
        raise InputError(f"Should be 1 to {limits.LIST_ITEMS:,}, not {quoted(limit)}.", "limit")
    words = []
    for word in offered_words(card, language):
        count = count_on(card, word, language).count
        if count is None or (die is not None and not meets(count, die)):
            continue
        # A caller may list what no player can say, such as "cat/dog".
        if word.isalpha() or rule_word(word, picture=card, language=language).verdict == "valid":
            words.append(word)
        if len(words) == limit:
            break
    return WordHints(tuple(words))
