"""The words on a card, as the judge reads them. Invented words are the point of the game."""

import re
from collections.abc import Collection, Iterator, Mapping

from judge.decks import DeckProblem, Entry
from judge.english import (
    article_for,
    can_be,
    is_particle,
    is_small_word,
    rudeness,
)
from judge.plays import ReadCard, WrongWord, wrong_words

_ARTICLE = re.compile(r"(?<![\w'’.-])(an?) [“\"‘']?(?=(\w[\w,-]*))", re.IGNORECASE)
_AFTER_LETTER = ("and", "or", "is", "of", "as", "at", "in", "into")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def check_articles(entry: Entry, text: str) -> Iterator[DeckProblem]:
    wrong = []

    def mend(found: re.Match[str]) -> str:
        written, word = found.groups()
        is_letter = written == "A" and not _is_article(text[: found.start()], word, text)
        right = None if is_letter or word.lower() in _AFTER_LETTER else article_for(word)
        if right in (None, written.lower()):
            return found[0]
        article = written[0] + ("" if right == "a" else "N" if text.isupper() else "n")
        wrong.append((f"{written} {word}", f"{article} {word}"))
        return article + found[0][len(written) :]

    mended = _ARTICLE.sub(mend, text)
    if wrong:
        written, right = wrong[0]
        message = f"“{written}” should be “{right}”."
        advice = f"Write “{mended}”."
        yield entry.problem("article", "warning", message, advice, column="text", fix=mended)


def _is_article(before: str, word: str, text: str) -> bool:
    """Whether a capital A is one: "Ate A Apple", but not "Grade A Eggs" or "vitamin A oil"."""
    if is_small_word(word.lower()):
        return False
    previous = [each.lower() for each in before.split()[-1:]]
    follows = all(is_particle(each) or can_be(each, "VBD", "VBZ") for each in previous)
    return follows and (not previous or (word[0].isupper() and text[0].isupper()))


def check_words(cards: Mapping[Entry, ReadCard], allowed: Collection[str]) -> Iterator[DeckProblem]:
    """Misspellings and bad grammar. The deck's own `allowed` words are never questioned."""
    plain = {word.lower().replace("’", "'") for entry in allowed for word in _WORD.findall(entry)}
    for entry, found in zip(cards, wrong_words(list(cards.values()), plain), strict=True):
        yield from (_problem(entry, wrong) for wrong in found)


def _problem(entry: Entry, wrong: WrongWord) -> DeckProblem:
    guesses = " or ".join(f"“{guess}”" for guess in wrong.suggestions[:2])
    if wrong.is_misspelt:
        advice = f"Did you mean {guesses}? If it is made up, add it to the deck's “words”."
        code, message = "spelling", f"“{wrong.word}” looks misspelt."
    elif guesses:
        code, message = "grammar", f"“{wrong.word}” does not go with the words beside it."
        advice = f"Did you mean {guesses}?"
    else:
        code, message, advice = "grammar", f"“{wrong.word}” is written twice.", "Take one out."
    return entry.problem(code, "warning", message, advice, column="text")


def check_manners(entry: Entry, text: str) -> Iterator[DeckProblem]:
    if rude := rudeness(text):
        advice = "Reword it. A game with manners on will refuse it."
        yield entry.problem(
            "rude_word", "warning", f"This card has a {rude}.", advice, column="text"
        )
