"""Which grammar a card calls for. A play of plain phrase cards takes the short way."""

from enum import IntEnum

from judge.decks import WORD_TYPES, Card
from judge.english import can_be, is_determiner, is_particle, listed, verb_forms
from judge.plays.automaton import Shape
from judge.plays.categories import Category
from judge.plays.guessing.phrase import CardWords


class Route(IntEnum):
    """A play goes by the last route that any of its cards calls for."""

    PHRASES = 0
    # "Is" or "can": what the phrase grammar refuses may be a question, if this card comes first.
    MAY_ASK = 1
    # One word with no type, which matters only if every card is like it.
    ONE_WORD = 2
    # What the phrase grammar refuses may still be a sentence that only the word grammar knows.
    EITHER = 3
    WORDS = 4


_NESTING = (Category.INFINITIVE, Category.RELATIVE)
_SMALL_WORDS = ("wh_words", "intensifiers", "word_cards")


def route_of(card: Card, phrase: CardWords, shape: Shape) -> Route:
    if card.type == "blank" or card.type in WORD_TYPES:
        return Route.WORDS
    if not phrase.words:
        return Route.PHRASES
    first = phrase.words[0]
    if len(phrase.words) > 1:
        nests = any(r.category in _NESTING for r, cost in shape.readings if not cost)
        is_open = first in listed("wh_words", "word_cards") and card.type != "fragment"
        ends_in_article = phrase.words[-1] in ("a", "an")
        is_either = nests or is_open or ends_in_article or ("'" in first and card.type != "noun")
        has_subject = phrase.words[1] in listed("subject_pronouns") | {"you", "it", "there"}
        asks = _helps(first) and (has_subject or shape.wanted or card.type != "verb")
        return Route.EITHER if is_either else Route.MAY_ASK if asks else Route.PHRASES
    is_small = is_determiner(first) or is_particle(first) or first in listed(*_SMALL_WORDS)
    is_verb = card.type == "verb" and can_be(first, "VB")  # "like"
    if (is_small and not is_verb) or ("'" in first and not _helps(first)):
        return Route.EITHER if card.type else Route.WORDS
    if first in listed("and"):
        return Route.PHRASES
    if can_be(first, "VBG") or first in listed("subordinators") - {"because"}:
        return Route.EITHER
    if _helps(first):
        return Route.MAY_ASK
    return Route.PHRASES if card.type else Route.ONE_WORD


def _helps(word: str) -> bool:
    return any(f.tag == "MD" or f.lemma in ("be", "have", "do") for f in verb_forms(word))
