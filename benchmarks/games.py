"""Whole bot games, and their moves over HTTP beside an empty endpoint."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from benchmarks.harness import HTTP_ROUNDS, Figure, compare, serving
from judge.games.referee import GAMES, LEVELS, GameName, bot_move, make_move, start_game
from judge.languages import LANGUAGES

GAMES_PLAYED = 1_000
MOST_MOVES = 3_000
NAMES = ["Amelia", "Ben", "Cy", "Dora"]


def measure() -> Iterator[Figure]:
    for game in GAMES:
        yield over_http(game)
        longest = largest = 0
        for seed in range(GAMES_PLAYED):
            sizes = [len(json.dumps(body["state"])) for body in bot_game(game, seed)]
            longest, largest = max(longest, len(sizes)), max(largest, *sizes)
        yield Figure(f"{game}: most moves in {GAMES_PLAYED:,} games", longest, at_most=MOST_MOVES)
        yield Figure(f"{game}: largest state in KB", largest / 1024, at_most=32)


def over_http(game: GameName) -> Figure:
    route = f"/v1/games/{game}/moves"
    bodies = [body for seed in range(6) for body in bot_game(game, seed)]
    with serving() as judge, serving("benchmarks.baselines:app") as baseline:
        for body in bodies:
            judge.post(route, body)
        return compare(
            f"{game}: a move's share of an empty endpoint",
            partial(judge.rate, route, bodies, may_repeat=True),
            partial(baseline.rate, "/empty", bodies, may_repeat=True),
            at_least=0.25,
            turns=HTTP_ROUNDS,
        )


def bot_game(game: GameName, seed: int) -> Iterator[dict[str, object]]:
    """Each move's request. Opening a state checks that no card is lost or copied."""
    language = LANGUAGES[seed // 6 % len(LANGUAGES)] if game == "syllables" else "en"
    step = start_game(game, NAMES[: 2 + seed % 3], seed=seed, language=language)
    for made in range(MOST_MOVES + 1):
        if step.winner is not None:
            return
        state, seat = step.state, step.waiting_for[made % len(step.waiting_for)]
        move = bot_move(state, seat, level=LEVELS[seed % 2])
        yield {"state": state, "move": asdict(move)}
        step = make_move(state, move)
        if make_move(json.loads(json.dumps(state)), asdict(move)) != step:
            raise RuntimeError(f"{game} with seed {seed} replays differently")
