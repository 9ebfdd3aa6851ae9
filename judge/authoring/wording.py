"""A for an, and likely misspellings. Invented names and words are the point of the game."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from judge.decks import CardType, DeckProblem, Entry
from judge.english import (
    article_for,
    can_be,
    forms,
    is_particle,
    is_small_word,
    is_word,
    suggestions,
)

_ARTICLE = re.compile(r"(?<![\w'’.-])(an?) [“\"‘']?(?=(\w[\w,-]*))", re.IGNORECASE)
_AFTER_LETTER = ("and", "or", "is", "of", "as", "at", "in", "into")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
# The only names that everyone is expected to spell in one way.
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DRAWN_OUT = re.compile(r"(.)\1\1")
_PLAYFUL_ENDING = re.compile(r"(?:ish|like|less|iest|ier|y)$")
# Looking for what was meant is slow, and a deck with more than this is not in English.
_MOST_LOOKUPS = 500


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


class Speller:
    """Checks the cards of one deck, whose own list of `allowed` words is never questioned."""

    def __init__(self, allowed: Collection[str]) -> None:
        self._allowed = {_plain(word) for entry in allowed for word in _WORD.findall(entry)}
        self._meant: dict[str, tuple[str, ...]] = {}

    def check(self, entry: Entry, text: str, kind: CardType | None) -> Iterator[DeckProblem]:
        common = set(_common_words(text, kind))
        for word in dict.fromkeys(_WORD.findall(text)):
            if meant := self._meant_by(_plain(word), is_common=word in common):
                guesses = " or ".join(f"“{guess}”" for guess in meant[:2])
                advice = f"Did you mean {guesses}? If it is made up, add it to the deck's “words”."
                message = f"“{word}” looks misspelt."
                yield entry.problem("spelling", "warning", message, advice, column="text")

    def _meant_by(self, word: str, *, is_common: bool) -> tuple[str, ...]:
        if len(word) < 3 or not (word.isascii() and word.replace("'", "").isalpha()):
            return ()
        if {word, word.removesuffix("s")} & self._allowed or is_word(word):
            return ()
        if word.removesuffix("s").endswith("day") and (
            days := get_close_matches(word.title(), _DAYS, n=1, cutoff=0.74)
        ):
            return tuple(days)
        if not is_common or _is_playful(word):
            return ()
        if word not in self._meant and len(self._meant) < _MOST_LOOKUPS:
            self._meant[word] = suggestions(word)
        return self._meant.get(word, ())


def _plain(word: str) -> str:
    return word.lower().replace("’", "'").removesuffix("'s")


def _common_words(text: str, kind: CardType | None) -> Iterator[str]:
    """The words that are not names or noises."""
    for at, word in enumerate(_WORD.findall(text) if kind != "action" else ()):
        begins_card = at == 0 and kind in ("verb", "fragment", "connector")
        if begins_card or (word.islower() and (at > 0 or kind != "exclamation")):
            yield word


def _is_playful(word: str) -> bool:
    """Drawn out, as "sooo" is, or freely made from a real word, as "burpish" is."""
    if _DRAWN_OUT.search(word) and not is_word(_DRAWN_OUT.sub(r"\1\1", word)):
        return True
    stem = _PLAYFUL_ENDING.sub("", word)
    # "Realy" and "stinkey" are slips, so the stem must be a noun and the word like no other.
    is_noun = len(stem) > 3 and any(form.tag == "NN" for form in forms(stem))
    return stem != word and is_noun and not any(g.endswith("y") for g in suggestions(word))
