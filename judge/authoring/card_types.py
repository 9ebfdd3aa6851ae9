"""Cards that are not of their type, and cards that stop short, by the judge's own reading.

The classifier says what a card's words most likely are. A warning needs more than that, because the
author's word counts too. So none is given if the word grammar can read the card as its own type, as
it can "cooked carrots" as a noun and "head over heels" as a fragment.
"""

from collections.abc import Iterator, Sequence

from judge.decks import CARD_TYPES, WORD_TYPES, CardType, DeckProblem, Entry
from judge.english import (
    can_be,
    forms,
    is_determiner,
    is_particle,
    listed,
)
from judge.plays import CardWords, ReadCard, Slot, reads_as, reads_as_sentence

Words = Sequence[str]

_IN_SENTENCE = ("noun", "verb", "fragment", "connector")


def check_type(entry: Entry, card: ReadCard, written: str) -> Iterator[DeckProblem]:
    """`card` is in plain case, and `written` is its text as the deck has it."""
    phrase = CardWords.of(card.text)
    declared, words = card.card.type, phrase.words
    if not words or declared in ("blank", "action"):
        return
    if likely := _other_type(card, phrase):
        message = f"“{written}” reads as {_a(likely)}, not as {_a(declared or '')}."
        advice = f"Change its type to {likely}, or reword it."
        yield entry.problem("wrong_type", "warning", message, advice, column="type")
    elif declared in _IN_SENTENCE and not card.types and reads_as_sentence(card):
        message = f"“{written}” is a whole sentence, not {_a(declared or '')}."
        advice = "Make two cards of it, a noun and a verb."
        yield entry.problem("wrong_type", "warning", message, advice, column="text")
    if declared in _IN_SENTENCE and _is_unfinished(card, words):
        message = f"“{written}” stops before it is finished."
        advice = f"Add what comes after “{phrase.written[-1]}”, or end the card sooner."
        yield entry.problem("unfinished", "warning", message, advice, column="text")


def _a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


def _other_type(card: ReadCard, phrase: CardWords) -> CardType | None:
    declared, words = card.card.type, phrase.words
    if declared == "exclamation":
        plain = card.text[0].islower() and card.text[-1].isalpha() and len(words) > 1
        return "noun" if plain and words[0] in ("a", "an", "the") else None
    if phrase.text in listed("actions") and phrase.is_capital(0):
        return "action"
    if phrase.text in listed("interjections") and (card.text[-1] == "!" or declared != "verb"):
        return "exclamation" if declared != "word" else None
    # "Swims in custard" could be a noun, but only just.
    is_verb = declared == "noun" and can_be(words[0], "VBZ")
    if declared is None or declared in ("word", *card.types):
        return None
    if reads_as(card, declared, plainly=is_verb):
        return None
    if declared in WORD_TYPES:
        kinds = ("determiner", "preposition", "adjective", "adverb", "verb", "noun", "fragment")
        plainly = (
            kind for kind in CARD_TYPES if kind in kinds and reads_as(card, kind, plainly=True)
        )
        return (
            "connector" if card.type == "connector" else min(plainly, key=kinds.index, default=None)
        )
    likely = next(iter(card.types), None)
    if declared == "connector" and likely == "fragment" and len(words) < 3:
        return None
    return likely


def _is_unfinished(card: ReadCard, words: Words) -> bool:
    """The rules let the next card complete a fragment such as "next to" or "very"."""
    if len(words) > 1 and words[-1] in ("and", "or", "but", "because"):
        return card.card.type != "connector"
    if card.wanted == {Slot.NOUN}:
        return card.type == "noun"
    if not card.wanted or not card.wanted <= {Slot.ONE, Slot.MANY}:
        return False
    if len(words) == 1:
        return is_determiner(words[0])
    # "In the wild", "for the better".
    idiom = len(words) > 2 and words[-2] == "the" and is_particle(words[-3])
    return not (idiom and any(form.tag == "NN" for form in forms(words[-1])))
