"""Card rulings and hints, beside one spaCy parse of the joined cards and an empty endpoint."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, product
from pathlib import Path
from statistics import mean

from benchmarks.harness import (
    FEW_ROUNDS,
    HTTP_ROUNDS,
    WRK_SECONDS,
    Figure,
    compare,
    in_turns,
    rate,
    ratio,
    serving,
)
from judge import hint_sentence, load_deck, rule_sentence
from judge.english.nlp import pipeline
from judge.plays import warm_up

Play = list[dict[str, str]]

ROUTE = "/v1/rulings/sentence"
TYPES = {
    "n": "noun",
    "v": "verb",
    "f": "fragment",
    "c": "connector",
    "b": "blank",
    "x": "exclamation",
}
SHAPES = ("nvff", "fnvf", "fnvfx", "ncnvf", "nvcvf", "nvcnv", "nncnv", "fnvcv", "bvfcv", "fnncnvf")
SHUFFLED = 0.25
HAND = "nnnnnvvvvvffffccbbbb"
# A blank takes one choice from each part. Some are misspelt, and some are bad grammar.
BLANK_PARTS = (
    "ate,threw,licked,sat on,hid under,tickled,kickt,jumpt over,wants to hug,found,buyed,can sees",
    "a,the,my,his,your,that",
    "big,smelly,purple,tiny,grumpy,wet,hairy,sticky,funny,giant,hapy,scary",
    "sock,banana,robot,teacher,toilet,dragon,pizza,worm,potato,monkey,dinosor,shoes",
)
LABELLED = Path(__file__).parents[1] / "tests" / "data" / "plays.jsonl"


def measure() -> Iterator[Figure]:
    warm_up()
    mixes = {"mostly valid plays": known_plays(), "mostly refused plays": redealt_plays()}
    yield from shares_refused(mixes, "at first")
    yield from in_process(mixes["mostly valid plays"])
    yield from over_http(mixes)
    yield from shares_refused(mixes, "at the end")


def shares_refused(mixes: dict[str, Iterator[Play]], when: str) -> Iterator[Figure]:
    """No play comes twice, so the short ones run out, and a mix grows harder as it is used."""
    for mix, plays in mixes.items():
        sample = list(islice(plays, 5_000))
        refused = mean(rule_sentence(play).verdict == "invalid" for play in sample)
        cards = f"{mean(map(len, sample)):.1f} cards each"
        yield Figure(f"{mix}: share refused {when}", refused, cards)


def in_process(plays: Iterator[Play]) -> Iterator[Figure]:
    def parses(source: Iterator[Play] = plays) -> float:
        texts = (" ".join(card.get("text", "someone") for card in play) for play in source)
        return rate(pipeline(), texts, 100)

    yield compare(
        "known cards: rulings per spaCy parse",
        lambda: rate(rule_sentence, plays, 5_000),
        parses,
        at_least=10,
    )
    unseen = unseen_plays()
    yield compare(
        "all cards unseen: cost in spaCy parses",
        lambda: parses(unseen),
        lambda: rate(rule_sentence, unseen, 100),
        at_most=2,
    )
    yield compare(
        "64 blanks: cost in spaCy parses",
        parses,
        lambda: rate(rule_sentence, [[{"type": "blank"}] * 64], 1),
        at_most=100,
    )
    hands = known_plays(shapes=(HAND,))
    yield compare(
        "hints, 20 cards with 4 blanks: cost in spaCy parses",
        parses,
        lambda: rate(hint_sentence, hands, 5),
        at_most=100,
    )


def over_http(mixes: dict[str, Iterator[Play]]) -> Iterator[Figure]:
    def bodies(plays: Iterator[Play], size: int) -> list[object]:
        return [{"cards": play} for play in islice(plays, size)]

    with (
        serving() as judge,
        serving("benchmarks.baselines:app") as stock,
        serving("benchmarks.baselines:create_app") as own,
    ):
        sample = [body for plays in mixes.values() for body in bodies(plays, 1_000)]
        for body in sample:
            judge.post(ROUTE, body)
        stock.post("/spacy", sample[0])
        own_empty = partial(own.rate, "/empty", sample, may_repeat=True)
        enough = int(1.5 * WRK_SECONDS * own_empty())

        rulings = {
            mix: judge.rates(ROUTE, ({"cards": play} for play in plays), enough).__next__
            for mix, plays in mixes.items()
        }
        first, second = mixes
        rates = in_turns(
            HTTP_ROUNDS,
            **{first: rulings[first]},
            stock=partial(stock.rate, "/empty", sample, may_repeat=True),
            **{second: rulings[second]},
            own=own_empty,
        )
        for mix in mixes:
            yield from shares_of_empty(mix, rates, at_least=0.75)
        anew = refilled(mixes[second], new_blanks())
        yield compare(
            "HTTP, the same with new words on every blank: share of stock FastAPI's empty route",
            lambda: judge.rate(ROUTE, bodies(anew, enough // 4)),
            partial(stock.rate, "/empty", sample, may_repeat=True),
        )
        yield compare(
            "HTTP: times an endpoint that parses with spaCy",
            rulings[second],
            partial(stock.rate, "/spacy", sample, may_repeat=True),
            at_least=10,
            turns=FEW_ROUNDS,
        )


def shares_of_empty(
    load: str, rates: dict[str, list[float]], at_least: float | None
) -> Iterator[Figure]:
    name = f"HTTP, {load}: share of"
    yield ratio(
        f"{name} stock FastAPI's empty route", rates[load], rates["stock"], at_least=at_least
    )
    yield ratio(f"{name} an empty route on our own path", rates[load], rates["own"])


def known_plays(shapes: tuple[str, ...] = SHAPES) -> Iterator[Play]:
    """Plays from the starter deck in sound shapes, of which a quarter are shuffled, to fail."""
    deck = load_deck("starter")
    cards = [
        {"type": card.type, **({"text": card.text} if card.text else {})} for card in deck.cards
    ]
    return _dealt(cards, [[TYPES[letter] for letter in shape] for shape in shapes], SHUFFLED)


def redealt_plays() -> Iterator[Play]:
    """The labelled plays, with their cards dealt anew. Most are refused, as a child's tries are."""
    plays = [json.loads(line)["cards"] for line in LABELLED.read_text("utf-8").splitlines()]
    shapes = [[card["type"] for card in play] for play in plays]
    return _dealt([card for play in plays for card in play], shapes, shuffled=0)


def is_filled_blank(card: dict[str, str]) -> bool:
    return card["type"] == "blank" and "text" in card


def new_blanks() -> Iterator[dict[str, str]]:
    """Blanks whose words have not come up before."""
    texts = [*map(" ".join, product(*(part.split(",") for part in BLANK_PARTS)))]
    random.Random(1).shuffle(texts)
    return ({"text": text, "type": "blank"} for text in texts)


def refilled(plays: Iterator[Play], blanks: Iterator[dict[str, str]]) -> Iterator[Play]:
    """The plays, with the next of `blanks` in place of each filled blank."""
    return ([next(blanks) if is_filled_blank(card) else card for card in play] for play in plays)


def _dealt(cards: Play, shapes: list[list[str]], shuffled: float) -> Iterator[Play]:
    """Each play has the types of one of the shapes, and none comes twice."""
    chance = random.Random(1)
    piles: dict[str, Play] = defaultdict(list)
    for card in cards:
        piles[card["type"]].append(card)
    seen = set()
    while True:
        play = [chance.choice(piles[kind]) for kind in chance.choice(shapes)]
        if chance.random() < shuffled:
            chance.shuffle(play)
        key = tuple(card.get("text") for card in play)
        if key not in seen:
            seen.add(key)
            yield play


def new_words() -> Iterator[str]:
    sounds = [first + second for first in "bdfgklmnprtvz" for second in "aeiou"]
    return ("".join(parts) for size in count(3) for parts in product(sounds, repeat=size))


def unseen_plays() -> Iterator[Play]:
    """Plays of four cards, each of which holds a word that has never come up before."""
    words = new_words()
    while True:
        yield [
            {"text": f"at the {next(words)}", "type": "fragment"},
            {"text": f"a purple {next(words)}", "type": "noun"},
            {"text": f"tickled my {next(words)}", "type": "verb"},
            {"text": f"with a {next(words)}", "type": "fragment"},
        ]
