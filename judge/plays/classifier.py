"""Classifies a card: finds its readings and their costs, once, and remembers them.

Every module in `guessing` guesses at the card's words. The declared type is the cheapest reading;
a card's use outside its colour costs more, so it is chosen only where nothing else fits.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from judge import limits
from judge.decks import Card, CardType
from judge.english import Person, agreeing, listed, rudeness
from judge.plays.automaton import Shape
from judge.plays.categories import Category, Reading, Slot, as_spare, nouns
from judge.plays.guessing.connector import guess_connector
from judge.plays.guessing.fragment import guess_fragment
from judge.plays.guessing.noun import guess_noun
from judge.plays.guessing.overrides import overruled
from judge.plays.guessing.phrase import WORD, CardWords, Guess, Likelihood, guesses, tagged
from judge.plays.guessing.verb import guess_verb, verb_index
from judge.plays.wildcard import WILD_READINGS

_REMEMBERED = 20_000
# A doubtful reading costs more than any common step of the grammar, so it is a last resort.
_DOUBT_COST = 3
# The player can see a card's colour, so even a doubtful reading in that colour comes first.
_OFF_COLOUR_COST = 2 * _DOUBT_COST
_PRONOUN_PAIRS = (("I", "me"), ("he", "him"), ("she", "her"), ("we", "us"), ("they", "them"))
_OTHER_CASE = {a.lower(): b for pair in _PRONOUN_PAIRS for a, b in (pair, pair[::-1])}
_BY_TYPE: dict[CardType | None, list[Reading]] = {
    "noun": nouns(Person.EITHER),
    "verb": [Reading(Category.VERB)],
    "fragment": [Reading(Category.PHRASE)],
    "connector": [Reading(Category.BECAUSE)],
}


@dataclass(frozen=True, slots=True, eq=False)
class ReadCard:
    """A card and what the judge makes of it.

    `types` are the types that its words suggest, likeliest first. `type` is the one that it
    counts as in a play: "blank" only for an empty blank, None if its words fit no type.
    `variants` are the card with its verb or pronoun in another form.
    """

    card: Card
    text: str
    shape: Shape
    type: CardType | None
    types: tuple[CardType, ...] = ()
    variants: tuple["ReadCard", ...] = ()
    rudeness: str | None = None

    @property
    def wanted(self) -> frozenset[Slot]:
        """What would finish a card such as "in the". Empty for a card that can be left as it is."""
        return self.shape.wanted


BLANK: Final = ReadCard(Card(type="blank"), "___", Shape.of(WILD_READINGS), "blank")
AND: Final = ReadCard(
    Card("and", "connector"),
    "and",
    Shape.of({Reading(Category.AND): 0}),
    "connector",
    ("connector",),
)

_remembered: dict[Card, ReadCard] = {}
_remembering = threading.Lock()


def are_read(cards: Iterable[Card]) -> bool:
    """Whether the cards can be ruled on without spaCy."""
    return all(map(_remembered.__contains__, cards))


def read(cards: Sequence[Card]) -> list[ReadCard]:
    """What each card can be. New cards go to spaCy in one batch."""
    try:
        return [_remembered[card] for card in cards]
    except KeyError:
        pass
    found = {card: known for card in cards if (known := _remembered.get(card))}
    new = {card: CardWords.of(card.text or "") for card in cards if card not in found}
    for card, phrase in zip(new, tagged(list(new.values())), strict=True):
        found[card] = _read(card, phrase)
        if rude := rudeness(card.text or ""):
            found[card] = replace(found[card], rudeness=rude)
    with _remembering:
        if len(_remembered) + len(new) > _REMEMBERED:
            for card in list(_remembered)[: _REMEMBERED // 2]:
                del _remembered[card]
        _remembered.update(found)
    return [found[card] for card in cards]


def _read(card: Card, phrase: CardWords) -> ReadCard:
    if card.text is None:
        return BLANK
    found = _guess(phrase)
    types = _types(found)
    if outside := _outside_sentence(card, phrase, types):
        return ReadCard(card, card.text, Shape.of({}), outside, (outside,))
    read_card = _weigh(card, found or guesses(_BY_TYPE.get(card.type, ())), types)
    return replace(read_card, variants=_variants(read_card, phrase))


def _guess(phrase: CardWords) -> list[Guess]:
    guessers = (guess_connector, guess_verb, guess_noun, guess_fragment) if phrase.words else ()
    return [guess for guesser in guessers for guess in guesser(phrase)]


def _types(found: list[Guess]) -> tuple[CardType, ...]:
    likely = sorted(
        (guess for guess in found if guess.likelihood < Likelihood.IF_DECLARED),
        key=lambda g: g.likelihood,
    )
    return tuple(dict.fromkeys(guess.reading.card_type for guess in likely))


def _outside_sentence(
    card: Card, phrase: CardWords, types: tuple[CardType, ...]
) -> CardType | None:
    """The type of an exclamation or an action card, declared or not."""
    if card.type in ("exclamation", "action"):
        return card.type
    if card.type not in (None, "blank"):
        return None
    if card.type is None and phrase.text in listed("actions") and phrase.is_capital(0):
        return "action"
    text = card.text or ""
    exclaimed = text.endswith("!") and (text[0].isupper() or types[:1] != ("verb",))
    return "exclamation" if exclaimed or phrase.text in listed("interjections") else None


def _weigh(card: Card, found: list[Guess], types: tuple[CardType, ...]) -> ReadCard:
    """Keeps the readings that the card's colour allows, and prices them."""
    declared = card.type if any(guess.reading.card_type == card.type for guess in found) else None
    if card.type == "connector" and not types:
        found, declared = guesses(_BY_TYPE["connector"]), card.type
    if declared == "verb":
        spare = [
            Guess(each, likelihood) for reading, likelihood in found for each in as_spare([reading])
        ]
        found = spare + [guess for guess in found if guess.reading.category >= Category.SPARE_NOUN]
    costs: dict[Reading, int] = {}
    for guess, likelihood in found:
        in_colour = guess.card_type == declared
        if in_colour or likelihood < Likelihood.IF_DECLARED:
            cost = _DOUBT_COST * min(likelihood, Likelihood.POSSIBLE) + (
                _OFF_COLOUR_COST if declared and not in_colour else 0
            )
            for reading in overruled(card, guess):
                costs[reading] = min(cost, costs.get(reading, cost))
    counts_as = declared or next(iter(types), None)
    return ReadCard(card, card.text or "", Shape.of(costs), counts_as, types)


def _variants(original: ReadCard, phrase: CardWords) -> tuple[ReadCard, ...]:
    card, text = original.card, original.text
    if other := _OTHER_CASE.get(phrase.text):
        cards = [Card(other, "noun")]
    elif original.type == "verb" and phrase.words:
        at = verb_index(phrase)
        start, end = list(WORD.finditer(text))[at].span()
        verbs = dict.fromkeys(agreeing(phrase.words[at], person) for person in Person)
        texts = (text[:start] + verb + text[end:] for verb in verbs if verb != phrase.words[at])
        cards = [
            Card(each, "verb", needs_object=card.needs_object)
            for each in texts
            if len(each) <= limits.CARD_CHARACTERS
        ]
    else:
        return ()
    # Readings in a card's own colour do not depend on tags, so these need no second batch.
    return tuple(
        _weigh(
            each,
            [
                guess
                for guess in _guess(CardWords.of(each.text or ""))
                if guess.reading.card_type == each.type
            ],
            (),
        )
        for each in cards
    )
