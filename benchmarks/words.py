"""Word rulings: their rate over HTTP beside an empty endpoint, and the memory of four languages."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from benchmarks.harness import FEW_ROUNDS, HTTP_ROUNDS, Figure, Server, compare, in_turns, serving
from benchmarks.plays import known_plays, shares_of_empty
from judge.languages import LANGUAGES, words_of
from judge.pictures.scenes import all_scenes
from judge.pictures.vocabulary import offered_words

ROUTE = "/v1/rulings/word"
BATCH = 20_000
FITTING_SHARE = 0.7

Body = dict[str, object]


def measure() -> Iterator[Figure]:
    with (
        serving() as judge,
        serving("benchmarks.baselines:app") as stock,
        serving("benchmarks.baselines:create_app") as own,
    ):
        yield memory(judge)

        def rulings(bodies: Iterator[Body]) -> Callable[[], float]:
            return lambda: judge.rate(ROUTE, list(islice(bodies, BATCH)))

        sample, built_in = list(islice(plays(), 2_000)), rulings(plays())
        targets = {"built-in pictures": 0.75, "own pictures": 0.6, "new and wrong words": None}
        loads = (built_in, rulings(own_pictures()), rulings(strangers()))
        rates = in_turns(
            HTTP_ROUNDS,
            stock=partial(stock.rate, "/empty", sample, may_repeat=True),
            **dict(zip(targets, loads, strict=True)),
            own=partial(own.rate, "/empty", sample, may_repeat=True),
        )
        for load, target in targets.items():
            yield from shares_of_empty(load, rates, target)
        cards = [{"cards": play} for play in islice(known_plays(), 5_000)]
        stock.post("/spacy", cards[0])
        yield compare(
            "HTTP: times an endpoint that parses with spaCy",
            built_in,
            partial(stock.rate, "/spacy", cards),
            at_least=10,
            turns=FEW_ROUNDS,
        )


def memory(judge: Server) -> Figure:
    judge.post("/v1/rulings/sentence", {"cards": ["Pip", "ran"]})
    before = judge.megabytes()
    for language in LANGUAGES:
        for picture in [*all_scenes(), {"words": ["toucan"]}]:
            judge.post(ROUTE, {"word": "banana", "picture": picture, "language": language})
    added = judge.megabytes() - before
    note = f"with WordNet and all {len(all_scenes())} cards"
    return Figure("four languages: MB added", added, note, at_most=150)


def names(language: str) -> list[str]:
    return [name for each in words_of(language).names.values() for name in each.words]


def plays() -> Iterator[Body]:
    """Children's words on the built-in cards. Words recur, as in a game, but no request does."""
    chance = random.Random(1)
    cards = [(card, code, offered_words(card, code)) for card in all_scenes() for code in LANGUAGES]
    anything = {language: names(language) for language in LANGUAGES}
    seen = set()
    while True:
        card, language, fitting = chance.choice(cards)
        word = chance.choice(fitting if chance.random() < FITTING_SHARE else anything[language])
        play = (word, card, language, chance.randrange(6) or None, chance.randrange(5) or None)
        if play not in seen:
            seen.add(play)
            yield dict(zip(("word", "picture", "language", "sounded", "die"), play, strict=True))


def own_pictures() -> Iterator[Body]:
    """Eight of a teacher's 300 words, drawn anew for each request."""
    chance = random.Random(2)
    stock = {language: chance.sample(names(language), 300) for language in LANGUAGES}
    while True:
        language = chance.choice(LANGUAGES)
        words = chance.sample(stock[language], 8)
        word = chance.choice(words if chance.random() < FITTING_SHARE else stock[language])
        yield {"word": word, "picture": {"words": words}, "language": language}


def strangers() -> Iterator[Body]:
    """The worst case: each word must be counted and looked up for the first time."""
    chance = random.Random(3)
    words = [
        (word, code) for code in LANGUAGES for word in words_of(code).dictionary if len(word) < 13
    ]
    chance.shuffle(words)
    cards = list(all_scenes())
    for word, language in words:
        yield {"word": word, "picture": chance.choice(cards), "language": language}
