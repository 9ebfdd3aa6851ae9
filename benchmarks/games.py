"""Whole bot games, and their moves over HTTP beside an empty endpoint."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

import orjson

from benchmarks.harness import HTTP_ROUNDS, Figure, compare, serving
from judge import Deck
from judge.games.referee import GAMES, LEVELS, GameName, bot_move, make_move, start_game
from judge.languages import LANGUAGES

GAMES_PLAYED = 1_000
MOST_MOVES = 3_000
NAMES = ["Amelia", "Ben", "Cy", "Dora"]


def measure() -> Iterator[Figure]:
    with serving() as judge, serving("benchmarks.baselines:app") as stock:
        for game in GAMES:
            route = f"/v1/games/{game}/moves"
            bodies = [body for seed in range(6) for body in bot_game(game, seed)]
            for body in bodies:
                judge.post(route, body)
            yield compare(
                f"HTTP, a move in {game}: share of stock FastAPI's empty route",
                partial(judge.rate, route, bodies, may_repeat=True),
                partial(stock.rate, "/empty", bodies, may_repeat=True),
                at_least=0.25,
                turns=HTTP_ROUNDS,
            )


def measure_on_one_core() -> Iterator[Figure]:
    for game in GAMES:
        longest = largest = 0
        for seed in range(GAMES_PLAYED):
            sizes = [len(json.dumps(body["state"])) for body in bot_game(game, seed)]
            longest, largest = max(longest, len(sizes)), max(largest, *sizes)
        yield Figure(f"{game}: most moves in {GAMES_PLAYED:,} games", longest, at_most=MOST_MOVES)
        yield Figure(f"{game}: largest state in KB", largest / 1024, at_most=32)


def bot_game(game: GameName, seed: int, deck: Deck | None = None) -> Iterator[dict[str, Any]]:
    """Each move's request. Its state is saved and opened, which checks that no card is lost."""
    language = LANGUAGES[seed // 6 % len(LANGUAGES)] if game == "syllables" else "en"
    step = start_game(game, NAMES[: 2 + seed % 3], seed=seed, language=language, deck=deck)
    for made in range(MOST_MOVES + 1):
        if step.winner is not None:
            return
        state = orjson.loads(orjson.dumps(step.state))
        seat = step.waiting_for[made % len(step.waiting_for)]
        move = asdict(bot_move(state, seat, level=LEVELS[seed % 2]))
        yield {"state": state, "move": move}
        step = make_move(state, move)
