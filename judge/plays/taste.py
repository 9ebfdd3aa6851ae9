"""What a hint or a bot would offer of phrase cards. It is less than a player is allowed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from judge.english import Frame, can_be, listed, thing, verb_forms
from judge.plays.automaton import Shape
from judge.plays.classifier import BLANK, ReadCard
from judge.plays.outline import outline

_SUBJECTS = ("subject", "connector", "modifier")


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
    """As "We and I sing", "Pip is on Mondays" and "Pip sings the fox" do."""
    found = outline(tuple(card.shape for card in row))
    cards = list(
        zip((card.text.lower() for card in row), found.roles if found else (), strict=False)
    )
    for _, run in groupby(cards, key=lambda card: card[1] in _SUBJECTS):
        subjects = [text for text, role in run if role == "subject"]
        if len(subjects) > 1 and ("i" in subjects[:-1] or {"we", "they"} & set(subjects)):
            return True
        if sum(text in listed("subject_pronouns") | {"you"} for text in subjects[:-1]) > 1:
            return True
    return any(_clash(*first, *second) for first, second in pairwise(cards))


def _clash(first: str, first_role: str, second: str, second_role: str) -> bool:
    if second_role == "complement":
        return _says_when(second)
    if (first_role, second_role) == ("verb", "object"):
        lemmas = {form.lemma for form in verb_forms(first.rpartition(" ")[2])}
        return bool(lemmas & listed("takes_words")) and _is_someone(second.rpartition(" ")[2])
    return first == "but" and second_role == "fragment"


def _is_someone(word: str) -> bool:
    return thing(word) in ("person", "animal", "group", "body") or not can_be(word, "NN")


def _says_when(text: str) -> bool:
    first, *_, last = text.split() * 2
    return first in ("before", "after", "until", "during") or last.rstrip("s") in listed("times")
