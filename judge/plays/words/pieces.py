"""Cuts a card into the words that the word grammar reads."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from judge.decks import Card, CardType
from judge.english import (
    COMPLETE,
    Frame,
    Person,
    forms,
    is_common,
    is_lower_case_word,
    is_word,
    listed,
    verb_forms,
)
from judge.plays.categories import Category, Reading, Slot
from judge.plays.classifier import ReadCard
from judge.plays.words.classes import (
    Classes,
    cheapest,
    is_closed,
    name_classes,
    persons,
    word_classes,
)
from judge.plays.words.parser import Piece, Token, token
from judge.plays.words.rules import DOUBTFUL, RARE, SECOND, UNUSUAL, literal

Cuts = tuple[tuple[Token, ...], ...]

_ADDRESS = r"(?:https?://|www\.)\S*\w|\w+\.(?:com|org|net)\b"
WORD = re.compile(_ADDRESS + r"|\w+(?:[-'’]\w+|(?<=\d)[.,:]\d+)*(?:(?<=s)['’])?|&")

_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ll|ve|d))")
_CLITICS = {
    "'s": "is has",
    "'m": "am",
    "'re": "are",
    "'ll": "will",
    "'ve": "have",
    "'d": "would had",
}
_RUN_TOGETHER = {
    "can't": "can n't",
    "cannot": "can not",
    "won't": "will n't",
    "shan't": "shall n't",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "got to",
    "til": "until",
    "dunno": "do n't know",
    "&": "and",
    "1": "one",
}
_IN_COLOUR: dict[CardType | None, tuple[str, ...]] = {
    "noun": (
        "NOUN",
        "NAME",
        "MODIFIER",
        "BEING",
        "LIFELESS",
        "BODY",
        "TIME",
        "OWNER",
        "MORE_NAME",
        "TITLE",
    ),
    "verb": ("VERB", "PASSIVE"),
    "adjective": ("ADJECTIVE", "STATE", "COMPARATIVE", "SUPERLATIVE"),
    "adverb": ("ADVERB", "COMPARATIVE_ADVERB"),
}
_FORMS = {Category.BASE: ("base", "plain"), Category.PERFECT: ("en",)}
_FRAGMENTS = (Category.PHRASE, Category.SHARED_PHRASE, Category.ADVERB, Category.CLAUSE)


def piece_of(card: ReadCard) -> Piece:
    """A printed card: its words, and what the phrase grammar makes of it as a whole."""
    printed, words = card.card, WORD.findall(card.text)
    if card.text.isupper() and len(card.text) > 1:
        words = [word.title() for word in words]
    if len(words) == 1:
        return piece_of_word(replace(printed, text=words[0]))
    whole = token(
        cheapest([each for r, cost in card.shape.readings for each in _whole(card, r, cost)])
    )
    is_overruled = printed.number is not None or printed.needs_object is not None
    # A verb card begins with its verbs: "is eating".
    verbs = sum(1 for _ in takewhile(verb_forms, words)) if printed.type == "verb" else 0
    cuts = (
        _cuts(word, Card(type="verb" if at < min(verbs, 2) else None), is_first=not at)
        for at, word in enumerate(words)
    )
    return Piece(() if is_overruled and whole.costs else tuple(cuts), whole)


def piece_of_word(card: Card) -> Piece:
    """A printed card that holds one word."""
    return Piece((_cuts(card.text or "", card, is_first=True),))


def piece_in_blank(word: str, *, is_first: bool) -> Piece:
    """One word that a player wrote."""
    return Piece((_cuts(word, Card(type="blank"), is_first=is_first),))


def _whole(card: ReadCard, reading: Reading, cost: int) -> Classes:
    """An idiom such as "full speed ahead" has no grammar, so the card's colour vouches for it."""
    if reading.wants or reading.card_type != card.type or (cost and card.card.type != card.type):
        return
    if reading.category == Category.SUBJECT:
        needs_the = reading.offers == Slot.ONE
        names = persons(reading.person & Person.EITHER)
        yield from ((f"NOUN_CARD.{name}", RARE * needs_the) for name in names)
        if reading.offers in (Slot.ONE, Slot.MANY):
            yield from ((f"NOUN.{name}", SECOND) for name in names)
    elif reading.category == Category.RECIPIENT:
        yield "BEING_CARD", 0
    elif reading.category in _FRAGMENTS:
        yield "FRAGMENT", SECOND
    elif reading.frame in COMPLETE or (reading.frame == Frame.OBJECT and card.card.needs_object):
        is_finite = reading.category == Category.VERB
        names = persons(reading.person) if is_finite else [*_FORMS.get(reading.category, ())]
        frames = ("nothing",) if reading.frame in COMPLETE else ("object", "action")
        yield from ((f"VERB.{name}.{frame}", SECOND) for name in names for frame in frames)


@lru_cache(maxsize=4096)
def _cuts(written: str, card: Card, *, is_first: bool) -> Cuts:
    """The ways to read one word. `card` has its colour, and `is_first` its place on that card."""
    word = _undrawn(written.replace("’", "'").lower())
    if card.type == "blank":
        word = with_apostrophe(word)
    if word in _RUN_TOGETHER:
        return (tuple(token(word_classes(part)) for part in _RUN_TOGETHER[word].split()),)
    is_capital = written[0].isupper()
    clitic = _CLITIC.fullmatch(word)
    stem = clitic[1] if clitic else word.removesuffix("'")
    classes = _classes(stem, card, is_capital=is_capital, is_first=is_first)
    cuts: list[tuple[Token, ...]] = []
    if stem != word and word.endswith(("'s", "'")):
        cuts.append((token(cheapest([*_owner(stem, classes)])),))
    if clitic:
        cuts.append((token(classes), _clitic(stem, clitic[2])))
    return tuple(cuts) or ((token(classes),),)


def with_apostrophe(word: str) -> str:
    """The contraction that "dont" stands for. Any other word stays as it is."""
    contraction = re.sub(r"(?<=n)(?=t$)|(?=(?:re|ve|ll)$)", "'", word)
    return contraction if is_common(contraction) and not is_word(word) else word


def _undrawn(word: str) -> str:
    """The word in "sooooo" or "coooool"."""
    shorter = (_DRAWN_OUT.sub(kept, word) for kept in (r"\1\1", r"\1"))
    return next(filter(is_common, shorter), word)


def _clitic(stem: str, clitic: str) -> Token:
    # After a noun, "'s" is far more often an owner's.
    cost = 0 if is_closed(stem) else RARE
    helpers = (t for word in _CLITICS.get(clitic, "").split() for t in word_classes(word))
    finite = (t for t in helpers if re.fullmatch(r"VERB\.[1sp]\.(?:be|have|modal)", t))
    if clitic == "'ve" and stem in listed("modals"):
        return token({"VERB.base.have": 0})  # "should've"
    return token({literal(clitic): 0} | dict.fromkeys(finite, cost))


def _owner(stem: str, classes: dict[str, int]) -> Classes:
    for terminal, cost in classes.items():
        if terminal in ("NOUN.s", "NOUN.p"):
            yield "OWNER", cost
        if terminal in ("NAME.s", "NOUN.p", "NOUN.m"):
            yield "OWNER_NAME", cost
    if stem in listed("someone", "when_adverbs"):
        yield "OWNER_NAME", 0


def _classes(word: str, card: Card, *, is_capital: bool, is_first: bool) -> dict[str, int]:
    found = [*word_classes(word).items()]
    is_written = card.type == "blank"
    if is_capital or is_written or word in listed("family") or not forms(word):
        names = [*name_classes(word, is_capital=is_capital)]
        found += names
        if names:
            found.append(("MORE_NAME", _cost_in_name(word, card, is_capital, is_first)))
        if names and not is_first and (is_capital or names[0][1] < UNUSUAL):
            found.append(("SECOND_NAME", 0))  # "my friend Sam", which two cards may not say
    if is_capital and not is_written and not is_lower_case_word(word) and not forms(word):
        found = [(terminal, cost + RARE * ("NAME" not in terminal)) for terminal, cost in found]
    if is_capital and not is_first and len(word) == 1 and word != "i":
        found += [("MODIFIER", 0), ("SECOND_NAME", 0)]  # "vitamin A"
    if is_written and word.endswith("s") and "NOUN.p" in (classes := word_classes(word)):
        # A missing apostrophe costs no point.
        found.append(("OWNER", UNUSUAL if "BEING" in classes else RARE + UNUSUAL))
    return _overruled(_coloured(word, cheapest(found), card.type), card)


def _cost_in_name(word: str, card: Card, is_capital: bool, is_first: bool) -> int:
    """ "Mr | Brown" is one name, but "Pip | Momo" is two that lack their "and"."""
    if not is_first:
        return 0 if is_capital else UNUSUAL
    is_surname = is_capital and word not in listed("first_names", "family")
    return UNUSUAL if is_surname and forms(word) and card.type != "blank" else 2 * DOUBTFUL


def _coloured(word: str, classes: dict[str, int], colour: CardType | None) -> dict[str, int]:
    """A card's colour is a hint: its own classes cost less, and the others more."""
    own = _IN_COLOUR.get(colour)
    if own is None or is_closed(word):
        return classes
    in_colour = {t: cost for t, cost in classes.items() if t.startswith(own)}
    if not in_colour:
        return classes | {
            terminal: RARE for terminal in own[:2] if colour in ("adjective", "adverb")
        }
    least = min(in_colour.values())
    others = {t: cost + RARE * (t[0] != '"') for t, cost in classes.items()}
    return others | {terminal: cost - least for terminal, cost in in_colour.items()}


def _overruled(classes: dict[str, int], card: Card) -> dict[str, int]:
    """A card's own `number` and `needs_object` outweigh the lexicon."""
    if card.number is None and card.needs_object is None:
        return classes
    return cheapest([(new, cost) for t, cost in classes.items() for new in _as_told(t, card)])


def _as_told(terminal: str, card: Card) -> Iterator[str]:
    kind, *features = terminal.split(".")
    if card.number and features[:1] in (["s"], ["p"]):
        features[0] = card.number[0]
    if kind == "VERB" and card.needs_object is not None and features[1] in ("nothing", "object"):
        frames = ("object", "action") if card.needs_object else ("object", "action", "nothing")
        yield from (f"VERB.{features[0]}.{frame}" for frame in frames)
    else:
        yield ".".join([kind, *features])
