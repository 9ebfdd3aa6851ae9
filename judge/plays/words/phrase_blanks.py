"""A blank that holds one whole, faultless phrase counts as a printed card with those words.

The encoder then reads the blank once, and not in every play that it is part of. settling.py says in
which plays that is enough.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from judge.decks import Card
from judge.english import Person, homophones, is_lower_case_word, is_name, listed, proofread
from judge.plays.automaton import Shape
from judge.plays.categories import Category, Reading, Slot, nouns
from judge.plays.classifier import BLANK, ReadCard, read
from judge.plays.guessing.phrase import CardWords
from judge.plays.routing import route_of
from judge.plays.words.blanks import is_verb_as_preposition, sound_alikes, tidied
from judge.plays.words.classes import is_closed
from judge.plays.words.inspection import reads_as
from judge.plays.words.parts import cost_alone
from judge.plays.words.pieces import WORD
from judge.plays.words.rules import UNUSUAL

_MOST_WORDS = 5
_BEYOND_DOUBT = 0.1
# These lean on another card: "made him | to eat", "the girls | who loves", "a bag | left here".
_LEANING = {
    Category.PARTICIPLE,
    Category.INFINITIVE,
    Category.ADJECTIVE,
    Category.RELATIVE,
    Category.SEQUEL,
}
_CARRIERS = {"noun": "I saw {}.", "fragment": "We sang {}.", "connector": "We sang {} they danced."}


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class PhraseBlank(ReadCard):
    """`heard` has the readings of words that sound the same, and `mended` adds other forms."""

    heard: Shape
    mended: Shape


@lru_cache(maxsize=1024)
def as_phrase(card: ReadCard) -> PhraseBlank | None:
    """The blank as a printed card, if the grammar finds one whole phrase on it."""
    if card.type is None or not _is_as_printed(card) or _leans(card):
        return None
    (finished,) = read([Card(_finished(card), "blank")])
    # A noun may be more of a stretch, as "a talking dog" is, and still be only a noun.
    is_plain = cost_alone(finished, card.type) < 2 * UNUSUAL
    if not (is_plain or (card.type == "noun" and reads_as(finished, "noun"))):
        return None
    own = {r: cost for r, cost in card.shape.readings if r.card_type == card.type}
    shape = Shape.of(own)
    heard = [r for other in read([*_heard(card.text)]) for r, _ in other.shape.readings]
    mended = [*heard, *(r for r, _ in card.shape.readings), *_other_forms([*own])]
    return PhraseBlank(
        card.card,
        card.text,
        shape,
        card.type,
        card.types,
        route=route_of(Card(card.text, card.type), CardWords.of(card.text), shape),
        heard=Shape.of(dict.fromkeys(heard, 0)),
        mended=Shape.of(dict.fromkeys(mended, 0)),
    )


def _is_as_printed(card: ReadCard) -> bool:
    """Whether the words are few, and are written just as they would be on a printed card."""
    words = WORD.findall(card.text)
    if not 0 < len(words) <= _MOST_WORDS or tidied(" ".join(words), is_last=False) != card.text:
        return False
    # "Pip" is a name with or without its capital, and "Rose" may be one.
    is_lone = len(words) == 1 and card.text.islower()
    may_be_name = is_lone if card.type == "noun" else words[0].istitle()
    return not may_be_name and all(map(_is_spelt, words))


def _leans(card: ReadCard) -> bool:
    """Whether it depends on another card: "did not see | nobody", "got eaten by | Pip"."""
    words = card.text.lower().split()
    return (
        not listed("negatives", "subject_pronouns", "object_pronouns").isdisjoint(words)
        or (card.type != "connector" and words[-1] in listed("stranded_prepositions"))
        or any(word.endswith("n't") for word in words)
        or any(reading.category in _LEANING for reading, _ in card.shape.readings)
    )


def _is_spelt(word: str) -> bool:
    """A capital must be a known name's, or else it may hide a misspelling or keyboard mash."""
    if word.istitle():
        return is_name(word.lower()) or word.lower() in listed("titles", "family")
    return word.islower() and is_lower_case_word(word)


def _finished(card: ReadCard) -> str:
    """The card's words, and a noun if they stop short of one, as "on top of the" does."""
    return card.text + " box" * (Slot.ONE in card.wanted)


def _heard(text: str) -> Iterator[Card]:
    """The phrase with one word spelt another way. A small word is in doubt only at its edges."""
    for found in WORD.finditer(text):
        word, start, end = found[0], *found.span()
        if is_closed(word) and start and end < len(text):
            continue
        for other in {*sound_alikes(word), *(() if is_closed(word) else homophones(word))}:
            if start or not is_verb_as_preposition(word, other):
                yield Card(text[:start] + other + text[end:], "blank")


def _other_forms(own: Sequence[Reading]) -> Iterator[Reading]:
    """What a noun or a verb could be with another ending."""
    alike = {(r.card_type, r.frame, r.wants) for r in own if r.card_type in ("noun", "verb")}
    yield from (r for r, _ in BLANK.shape.readings if (r.card_type, r.frame, r.wants) in alike)
    if any(r.person == Person.PLURAL and r.category == Category.SUBJECT for r in own):
        for slot in (Slot.ONE, Slot.MANY):
            yield from nouns(Person.EITHER, wants=slot)  # "my mums | car"
    if any(r.category == Category.BASE for r in own):
        yield Reading(Category.OBJECT)  # "is good at | draw horses"


def is_faultless(card: ReadCard) -> bool:
    """The encoder reads sentences, so the phrase is set in one."""
    is_singular = any(
        r.person & Person.SINGULAR for r, _ in card.shape.readings if r.category == Category.VERB
    )
    carrier = _CARRIERS.get(card.type or "") or ("Then he {}." if is_singular else "Then they {}.")
    (proof,) = proofread([carrier.format(_finished(card))], fixes=False)
    return not proof.edits and proof.doubt < _BEYOND_DOUBT
