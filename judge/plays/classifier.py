"""Classifies a card: finds its readings and their costs, once, and remembers them.

Every module in `guessing` guesses at the card's words. The declared type is the cheapest reading;
a card's use outside its colour costs more, so it is chosen only where nothing else fits.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Final

from judge import limits
from judge.decks import Card, CardType
from judge.english import Person, agreeing, is_word, listed, rudeness
from judge.plays.automaton import Shape
from judge.plays.categories import Category, Reading, Slot, as_spare, nouns
from judge.plays.guessing.connector import guess_connector
from judge.plays.guessing.fragment import guess_fragment
from judge.plays.guessing.noun import guess_noun, stands_bare
from judge.plays.guessing.overrides import overruled
from judge.plays.guessing.phrase import WORD, CardWords, Guess, Likelihood, guesses, tagged
from judge.plays.guessing.verb import guess_verb, verb_index
from judge.plays.routing import Route, route_of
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


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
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
    route: Route = Route.PHRASES
    seems_foreign: bool = False
    # Whether the phrase grammar is all that this card needs. Every ruling asks, so it is stored.
    is_plain: bool = True
    # Whether this is an exclamation or an action card, which is no part of a sentence.
    is_outside: bool = False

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

# A tuple is hashed and compared without running any Python, as a Card is not.
_key = attrgetter(*(field.name for field in fields(Card)))
_remembered: dict[object, ReadCard] = {}
_remembering = threading.Lock()


def recall(cards: Iterable[Card]) -> list[ReadCard] | None:
    """What each card can be, if none of them is new."""
    try:
        return [*map(_remembered.__getitem__, map(_key, cards))]
    except KeyError:
        return None


def read(cards: Sequence[Card]) -> list[ReadCard]:
    """What each card can be. New cards go to spaCy in one batch."""
    if (known_cards := recall(cards)) is not None:
        return known_cards
    found = {card: known for card in cards if (known := _remembered.get(_key(card)))}
    new = {card: CardWords.of(card.text or "") for card in cards if card not in found}
    # A blank's words are read again in their sentence, so spaCy's view of them alone adds nothing.
    if printed := [card for card in new if card.type != "blank"]:
        new.update(zip(printed, tagged([new[card] for card in printed]), strict=True))
    for card, phrase in new.items():
        found[card] = BLANK if card.text is None else _with_route(_read(card, phrase), phrase)
    with _remembering:
        if len(_remembered) + len(new) > _REMEMBERED:
            for key in list(_remembered)[: _REMEMBERED // 2]:
                del _remembered[key]
        _remembered.update((_key(card), known) for card, known in found.items())
    return [found[card] for card in cards]


def _with_route(card: ReadCard, phrase: CardWords) -> ReadCard:
    route = Route.PHRASES if card.is_outside else route_of(card.card, phrase, card.shape)
    rude, foreign = rudeness(card.text), not card.is_outside and _seems_foreign(phrase)
    is_plain = not (route or rude or foreign)
    return replace(card, rudeness=rude, route=route, seems_foreign=foreign, is_plain=is_plain)


def _seems_foreign(phrase: CardWords) -> bool:
    """A first sign, which the whole play must bear out."""
    words = phrase.words
    if not phrase.text.isascii() or not listed("foreign_words").isdisjoint(words):
        return True
    return any(map(str.islower, phrase.written)) and not any(map(is_word, words))


def _read(card: Card, phrase: CardWords) -> ReadCard:
    found = _guess(phrase)
    types = _types(found)
    if outside := _outside_sentence(card, phrase, types):
        return ReadCard(card, card.text or "", Shape.of({}), outside, (outside,), is_outside=True)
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
        nouns_too = found if stands_bare(card.text or "") else ()
        spare = [Guess(each, odds) for reading, odds in nouns_too for each in as_spare([reading])]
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
        real = (verb for verb in verbs if verb != phrase.words[at] and is_word(verb))
        texts = (text[:start] + verb + text[end:] for verb in real)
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
