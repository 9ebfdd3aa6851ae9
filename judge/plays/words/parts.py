"""A row of cards as the word grammar reads it, and the roles and commas that a parse gives them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from judge.decks import CardType
from judge.english import article_for, is_compound
from judge.plays.classifier import BLANK, ReadCard
from judge.plays.routing import Route
from judge.plays.words.classes import cheapest, is_closed, word_classes
from judge.plays.words.parser import (
    LOOSE,
    NARROW,
    PLAIN,
    Parse,
    Piece,
    advance,
    finish,
    parse,
    run,
    start,
    token,
)
from judge.plays.words.pieces import WORD, piece_in_blank, piece_of
from judge.plays.words.rules import DOUBTFUL, SECOND, UNUSUAL

# "Pip | sang | and | danced" is as likely to be from a deck of phrases, but "is | he | big" is not.
_FEWEST_CUT = 4
# An empty blank is a word such as "is" or "to" only where no other will do.
_SMALL_WORD = 3 * SECOND
_NO_ROLES = ("<modifier>", "<question>")


class Part(NamedTuple):
    """A printed card or one word of a blank. `at` indexes its card, and is None for a new one."""

    at: int | None
    card: ReadCard
    text: str
    piece: Piece

    @property
    def is_written(self) -> bool:
        return is_filled(self.card)


class Layout(NamedTuple):
    """How a sentence is set out. `commas` indexes the cards that a comma follows."""

    roles: Sequence[str]
    commas: Sequence[int]
    is_question: bool = False
    # What the word grammar took the first word of each card for.
    terminals: Sequence[str] = ()


def is_filled(card: ReadCard) -> bool:
    """Whether this is a blank with words on it."""
    return card.card.type == "blank" and card is not BLANK


def has_word_card(cards: Sequence[ReadCard]) -> bool:
    return any(card.route == Route.WORDS and not is_filled(card) for card in cards)


def needs_determiner(card: ReadCard) -> bool:
    """Whether this is a noun such as "dog". A player may lay it bare, but no hint should."""
    if card.type != "noun" or " " in card.text or not card.text.islower():
        return False
    classes = word_classes(card.text)
    return "NOUN.p" not in classes and classes.get("NOUN.m", 0) >= DOUBTFUL


def is_cut_up(cards: Sequence[ReadCard]) -> bool:
    """Whether there are several cards, each with one word and no type."""
    for card in cards:
        if card.card.type is not None or " " in card.text:
            return False
    words = sum(card.type != "connector" for card in cards)
    return words >= _FEWEST_CUT or (words == 3 and cards[0].route == Route.MAY_ASK)


def route(row: Sequence[ReadCard]) -> Route:
    """The phrase grammar, the word grammar, or either."""
    routes = [card.route for card in row]
    if not any(routes):
        return Route.PHRASES
    last = max(routes)
    if last is Route.WORDS or is_cut_up(row):
        return Route.WORDS
    is_either = last is Route.EITHER or routes[0] is Route.MAY_ASK or all(routes)
    return Route.EITHER if is_either else Route.PHRASES


def _any_of(*terminals: str, words: str = "", cost: int = 0) -> dict[str, int]:
    found = [(terminal, 0) for terminal in terminals]
    found += [each for word in words.split() for each in word_classes(word).items()]
    return {terminal: cost for terminal, price in found if price < UNUSUAL}


def _verbs(*frames: str) -> list[str]:
    forms = ("1", "s", "p", "base", "plain", "ing", "en")
    return [f"VERB.{form}.{frame}" for form in forms for frame in frames]


@cache
def _stand_ins() -> list[dict[CardType, dict[str, int]]]:
    """What an empty blank can be: ordinary words of each type, and then the rest."""
    return [
        {
            "noun": _any_of("NOUN_CARD.s", "NOUN_CARD.p", "NOUN.s", "NOUN.p", "BEING_CARD"),
            "verb": _any_of("VERB.1.nothing", "VERB.s.nothing", "VERB.p.nothing"),
            "fragment": _any_of("FRAGMENT"),
            "connector": _any_of('"and"'),
            "determiner": _any_of('"the"', cost=SECOND),
            "adjective": _any_of("ADJECTIVE", "STATE", cost=SECOND),
            "adverb": _any_of("ADVERB", "ADVERB_LY", cost=SECOND),
            "preposition": _any_of('"with"', cost=SECOND),
        },
        {"verb": _any_of(*_verbs("nothing", "object", "action"), cost=SECOND)},
        {
            "verb": _any_of(
                words="is are am can do does has have wants want said let", cost=_SMALL_WORD
            ),
            "connector": _any_of(words="because or nor that if than", cost=_SMALL_WORD),
            "determiner": _any_of(words="a two many", cost=_SMALL_WORD),
            "pronoun": _any_of(words="I me who what", cost=_SMALL_WORD),
            "adverb": _any_of(words="very not there where how", cost=_SMALL_WORD),
            "preposition": _any_of(words="to of up", cost=_SMALL_WORD),
        },
    ]


def _wild(classes: dict[str, int]) -> Piece:
    return Piece((), token(classes))


@cache
def empty_blank(*, is_ordinary: bool = False) -> Piece:
    tiers = _stand_ins()[:1] if is_ordinary else _stand_ins()
    every = (classes for tier in tiers for classes in tier.values())
    return _wild(cheapest([each for classes in every for each in classes.items()]))


@lru_cache(maxsize=4096)
def piece_for(card: ReadCard) -> Piece:
    """The whole card as one piece."""
    if card is BLANK:
        return empty_blank()
    if is_filled(card):
        return Piece(tuple(word for part in parts_of([card]) for word in part.piece.words))
    return piece_of(card)


@lru_cache(maxsize=1024)
def cost_alone(card: ReadCard, kind: str) -> float:
    """What it costs to read a filled blank as one whole card of a type, if that is no stretch."""
    if not is_filled(card) or kind == "connector":
        return 0
    parsed = parse([piece_for(card)], f"any_{kind}", (PLAIN, NARROW))
    return parsed.cost if parsed else inf


def written_parts(at: int | None, card: ReadCard, words: Sequence[str]) -> list[Part]:
    return [
        Part(at, card, word, piece_in_blank(word, is_first=not place))
        for place, word in enumerate(words)
    ]


def parts_of(row: Sequence[ReadCard]) -> list[Part]:
    parts = []
    for at, card in enumerate(row):
        if is_filled(card) and (words := WORD.findall(card.text)):
            parts += written_parts(at, card, words)
        else:
            parts.append(
                Part(at, card, card.text, Piece(()) if is_filled(card) else piece_for(card))
            )
    return _with_compounds(parts)


def _with_compounds(parts: list[Part]) -> list[Part]:
    """A known compound such as "ice cream" is no stretch, and may describe a noun in its turn."""
    for at, (first, second) in enumerate(pairwise(part.text.lower() for part in parts)):
        if is_compound(first, second) and not (is_closed(first) or is_closed(second)):
            parts[at] = _describing(parts[at], SECOND)
            if "NOUN.s" in word_classes(second):
                parts[at + 1] = _describing(parts[at + 1], UNUSUAL)
    return parts


def _describing(part: Part, cost: int) -> Part:
    words = tuple((*cuts, (token({"MODIFIER": cost}),)) for cuts in part.piece.words)
    return part._replace(piece=part.piece._replace(words=words))


def wrong_article(first: str, second: str) -> str | None:
    """The article that should end the first text, where "a" meets "apple"."""
    before, _, last = first.rpartition(" ")
    if last not in ("a", "an") and (before or last.lower() not in ("a", "an")):
        return None
    right = article_for(second)
    return None if right in (None, last.lower()) else last[0] + "n" * (right == "an")


def has_wrong_article(texts: Sequence[str]) -> bool:
    return any(map(wrong_article, texts, texts[1:]))


def lay_out(parts: Sequence[Part], found: Parse, *, oxford: bool) -> Layout:
    """A card has the role of its first word, unless all its words describe a later card."""
    role = "subject"
    roles: dict[int | None, str] = {}
    modifies: dict[int | None, bool] = {}
    terminals: dict[int | None, str] = {}
    commas = []
    for part, words in zip(parts, found.marks, strict=True):
        for marks in words:
            named = [m.strip("<>") for m in marks if m[0] == "<" and m not in _NO_ROLES]
            role = named[-1] if named else role
            if part.at and part.at not in roles and ("," in marks or (";" in marks and oxford)):
                commas.append(part.at - 1)
            roles.setdefault(part.at, role)
            terminals.setdefault(part.at, marks[-1])
            modifies[part.at] = modifies.get(part.at, True) and "<modifier>" in marks
    shown = ["modifier" if modifies[at] else each for at, each in roles.items()]
    return Layout(shown, commas, "<question>" in found.marks[0][0], [*terminals.values()])


def type_of(terminal: str) -> CardType:
    """The type of card that an empty blank stood for, when it was read as this terminal."""
    tiers = _stand_ins()
    return next(kind for tier in tiers for kind, classes in tier.items() if terminal in classes)


def types_that_fit(pieces: Sequence[Piece], at: int) -> tuple[CardType, ...]:
    """The types whose words could take the place of the piece at `at`, and do as well as any."""
    before = run(start(), pieces[:at], LOOSE)
    for tier in _stand_ins():
        costs = {
            kind: found.cost
            for kind, classes in tier.items()
            if (found := finish(run(advance(before, _wild(classes)), pieces[at + 1 :], LOOSE)))
        }
        if costs:
            least = min(costs.values())
            return tuple(kind for kind, cost in costs.items() if cost < least + UNUSUAL // 2)
    return ()
