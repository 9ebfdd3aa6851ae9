"""Words that a player could say about a picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from judge import limits
from judge.errors import InputError
from judge.languages import Language, check_language, concepts, words_of
from judge.pictures.meanings import concept_names
from judge.pictures.picture import Picture, PictureLike, check_picture
from judge.pictures.ruling import check_die, count_on, meets, rule_word
from judge.pictures.scenes import find_scene
from judge.pictures.vocabulary import offered_words
from judge.text import quoted


@dataclass(frozen=True)
class WordHints:
    """The plainest words come first: what is shown, then synonyms, broader words and parts."""

    words: tuple[str, ...]


def hint_word(
    picture: PictureLike, *, language: str = "en", die: int | None = None, limit: int = 10
) -> WordHints:
    """Find valid words that a five-year-old knows, and one harder word if there is none.

    With `die`, it finds only words whose usual count meets the throw.
    """
    language = check_language(language)
    card = check_picture(picture)
    check_die(die)
    if type(limit) is not int or not 1 <= limit <= limits.LIST_ITEMS:
        raise InputError(f"Should be 1 to {limits.LIST_ITEMS:,}, not {quoted(limit)}.", "limit")
    if easy := tuple(islice(_sayable(_easy_words(card, language), card, language, die), limit)):
        return WordHints(easy)
    return WordHints(tuple(islice(_sayable(offered_words(card, language), card, language, die), 1)))


def is_easy(word: str, card: str | Picture, language: Language) -> bool:
    """Whether a five-year-old knows a name. Authors know their children, so their words count."""
    return word in words_of(language).easy or (not isinstance(card, str) and word in card.words)


def _easy_words(card: str | Picture, language: Language) -> Iterable[str]:
    if isinstance(card, str):
        return _easy_on_card(card, language)
    return [word for word in offered_words(card, language) if is_easy(word, card, language)]


@cache  # an unknown id raises, so this holds at most the cards times the languages
def _easy_on_card(picture: str, language: Language) -> tuple[str, ...]:
    """The largest things first, then the rest of what is drawn, then parts and broader words."""
    scene, words = find_scene(picture), words_of(language)
    largest = [thing.shows[0] for thing in sorted(scene.things, key=lambda thing: -thing.size)]
    shown = (concepts()[key] for key in (*largest, *sorted(scene.concepts)))
    names = [name for each in shown for name in concept_names(each, words)]
    names.sort(key=lambda name: name.relation not in ("same", "synonym"))
    return tuple(dict.fromkeys(name.word for name in names if name.word in words.easy))


def _sayable(
    words: Iterable[str], card: str | Picture, language: Language, die: int | None
) -> Iterator[str]:
    for word in words:
        count = count_on(card, word, language).count
        if count is None or (die is not None and not meets(count, die)):
            continue
        # A caller may list what no player can say, such as "cat/dog".
        if word.isalpha() or rule_word(word, picture=card, language=language).verdict == "valid":
            yield word
