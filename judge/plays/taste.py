"""What a hint or a bot would offer of phrase cards. It is less than a player is allowed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from judge.english import COMPLETE, Frame, Person, can_be, listed, thing, verb_forms
from judge.plays.automaton import Shape
from judge.plays.categories import Category, Reading
from judge.plays.classifier import BLANK, ReadCard
from judge.plays.outline import outline


class _Laid(NamedTuple):
    """A card in its sentence. `text` is in lower case."""

    card: ReadCard
    text: str
    role: str
    reading: Reading

    @property
    def last_word(self) -> str:
        return self.text.rpartition(" ")[2]


@lru_cache(maxsize=4096)
def usual_shape(card: ReadCard) -> Shape:
    """A player may use "giggles" as a noun, or say "dances a pie" or "finds Pip the mice"."""
    if card is BLANK:
        return card.shape
    verbs = verb_forms(card.text.lower())
    rare = {Frame.RARER_CLAUSE, Frame.FAVOUR}
    if verbs and verbs[0].lemma in listed("seldom_object"):
        rare.add(Frame.OPTIONAL_OBJECT)
    own = ((r, cost) for r, cost in card.shape.readings if r.card_type == card.type)
    return Shape.of({reading: cost for reading, cost in own if reading.frame not in rare})


def sounds_odd(row: Sequence[ReadCard]) -> bool:
    """Whether a valid row is one that no teacher would write on the board."""
    found = outline(tuple(card.shape for card in row))
    each = zip(row, found.roles, found.path, strict=True) if found else ()
    laid = [_Laid(card, card.text.lower(), role, choice.reading) for card, role, choice in each]
    is_odd = _has_odd_subject(laid) or _has_odd_join(laid)
    return is_odd or any(_clash(*pair) for pair in pairwise(laid))


def _has_odd_subject(laid: Sequence[_Laid]) -> bool:
    """As "we and I", "I and Pip" and "Pip, in the rain, and you" are."""
    opening = [card.role for card in takewhile(lambda card: card.role != "verb", laid)]
    if ("fragment", "connector") in pairwise(opening) and opening[-1] == "subject":
        return True
    for _, run in groupby(laid, key=lambda card: card.role in ("subject", "connector", "modifier")):
        *others, last = [card.text for card in run if card.role == "subject"] or [""]
        if others and ("i" in others or {"we", "they"} & {*others, last}):
            return True
        if sum(text in ("he", "she", "you") for text in others) > 1:
            return True
    return False


def _has_odd_join(laid: Sequence[_Laid]) -> bool:
    """As "by accident and inside a whale" and "Pip and Mimi or you" have."""
    for first, join, second in zip(laid, laid[1:], laid[2:], strict=False):
        is_join = (first.role, join.role, second.role) == ("fragment", "connector", "fragment")
        if is_join and BLANK not in (first.card, second.card) and _tells(first) != _tells(second):
            return True
    return {"and", "or"} <= {card.text for card in laid}


def _tells(fragment: _Laid) -> str:
    """Fragments are alike if both say when, or else if they open with the same word."""
    return "when" if _says_when(fragment) else fragment.text.partition(" ")[0]


def _clash(first: _Laid, second: _Laid) -> bool:
    if BLANK in (first.card, second.card):
        return False
    if second.role == "complement":
        return _says_when(second) or (first.role == "verb" and _is_other_number(first, second))
    if (first.role, second.role) == ("verb", "connector"):
        return first.reading.frame not in COMPLETE  # "wants but has the cake"
    if (first.role, second.role) == ("verb", "object"):
        lemmas = {form.lemma for form in verb_forms(first.last_word)}
        return bool(lemmas & listed("takes_words")) and _is_someone(second.last_word)
    return first.text == "but" and second.role == "fragment"


def _says_when(card: _Laid) -> bool:
    """As in "Pip is on Mondays"."""
    leads = card.text.startswith(("before ", "after ", "until ", "during "))
    return leads or card.last_word.rstrip("s") in listed("times")


def _is_other_number(verb: _Laid, complement: _Laid) -> bool:
    """As in "Pip is the wolves"."""
    subjects = (r for r, _ in complement.card.shape.readings if r.category == Category.SUBJECT)
    number = Person.PLURAL if verb.text in ("are", "were") else Person.SINGULAR
    return complement.card.type == "noun" and not any(number in r.person for r in subjects)


def _is_someone(word: str) -> bool:
    return thing(word) in ("person", "animal", "group", "body") or not can_be(word, "NN")
