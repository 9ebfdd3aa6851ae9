"""Plays that are read word by word, and hints for word cards, beside one spaCy parse."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import mean

from benchmarks.harness import Figure, compare, rate
from benchmarks.plays import SHUFFLED, Play, is_filled_blank, new_blanks, redealt_plays, refilled
from judge import hint_sentence, load_deck, rule_sentence
from judge.english.nlp import pipeline

# The places in a sentence of word cards. Each name is a type of card, or else a word.
SHAPES = (
    "determiner adjective noun verb preposition the noun",
    "pronoun ran preposition determiner adjective noun",
    "the noun saw determiner noun",
    "the adjective noun sat preposition my noun",
    "my noun and your noun played adverb",
    "can the adjective noun see the noun",
    "pronoun had the adjective noun",
)
HAND = 10
WARM_UP = 200


def measure() -> Iterator[Figure]:
    blanks = new_blanks()
    with_blanks = (play for play in redealt_plays() if any(map(is_filled_blank, play)))
    for name, plays, at_most in (
        ("a newly filled blank", filled_blanks(blanks), 6),
        ("the same blanks among cards dealt at random", refilled(with_blanks, blanks), None),
        ("word cards", word_cards(), 6),
    ):
        sample = [rule_sentence(play).verdict == "invalid" for play in islice(plays, WARM_UP)]
        yield Figure(f"{name}: share refused", mean(sample))
        yield _cost(name, plays, at_most)
    hands = word_hands()
    yield compare(
        f"hints, {HAND} word cards: cost in spaCy parses",
        lambda: _parses(hands),
        lambda: rate(hint_sentence, hands, 10),
        at_most=100,
    )


def _cost(name: str, plays: Iterator[Play], at_most: float | None) -> Figure:
    return compare(
        f"{name}: cost in spaCy parses",
        lambda: _parses(plays),
        lambda: rate(rule_sentence, plays, 100),
        at_most=at_most,
    )


def _parses(plays: Iterator[Play]) -> float:
    texts = (" ".join(card.get("text", "someone") for card in play) for play in plays)
    return rate(pipeline(), texts, 100)


def _piles(deck: str) -> dict[str, Play]:
    piles: dict[str, Play] = defaultdict(list)
    for card in load_deck(deck).cards:
        if card.text and card.type not in ("action", "exclamation"):
            for name in (card.type, card.text, "all"):
                piles[name] += [{"text": card.text, "type": card.type}] * card.count
    return piles


def filled_blanks(blanks: Iterator[dict[str, str]]) -> Iterator[Play]:
    """A noun, a blank whose words have not come up before, and a fragment."""
    chance, piles = random.Random(1), _piles("starter")
    for blank in blanks:
        yield [chance.choice(piles["noun"]), blank, chance.choice(piles["fragment"])]


def word_cards() -> Iterator[Play]:
    """Plays from the deck of first words, never the same twice. A quarter are shuffled."""
    chance, piles, seen = random.Random(1), _piles("first-words"), set()
    while True:
        play = [chance.choice(piles[name]) for name in chance.choice(SHAPES).split()]
        if chance.random() < SHUFFLED:
            chance.shuffle(play)
        key = tuple(card["text"] for card in play)
        if key not in seen:
            seen.add(key)
            yield play


def word_hands() -> Iterator[Play]:
    chance, pile = random.Random(1), _piles("first-words")["all"]
    while True:
        yield chance.sample(pile, HAND)
