"""Ten games on one worker, idle and then while 30 pupils check stories and 2 class files run."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median, quantiles

import orjson

from benchmarks.decks import distinct_cards
from benchmarks.games import bot_game
from benchmarks.harness import Figure, Server, serving
from benchmarks.plays import ROUTE, new_words, redealt_plays
from benchmarks.rooms import Connection, Table
from benchmarks.writing import class_file, pupils_sentences
from judge.decks.shelf import built_in_file, find_deck

GAMES, PUPILS, CLASS_FILES = 10, 30, 2
SECONDS = 15
# Each game calls about ten times a second, which is more than children do.
PAUSE_SECONDS = 0.1
STORY_SENTENCES, FILE_SENTENCES = 12, 5_000
# From an answer to the pupil's next try.
REWRITING_SECONDS = 3
BIG_DECK = 1_000
MOVES = 40

Calls = dict[str, tuple[str, Iterator[object]]]
Waits = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    with serving(keep_alive_seconds=600) as server:
        yield from asyncio.run(_school(server, _calls(server)))


def _calls(server: Server) -> Calls:
    """Each kind of call with its bodies. The worker has met them, but for the new cards."""
    cards = [{"text": text, "type": kind} for text, kind in distinct_cards(BIG_DECK)]
    moves = list(islice(bot_game("sentences", 1), MOVES))
    big_moves = list(
        islice(bot_game("sentences", 1, find_deck({"format": 1, "cards": cards})), MOVES)
    )
    bots = [
        {"state": each["state"], "seat": each["move"]["seat"], "level": "hard"} for each in moves
    ]
    plays = [{"cards": play} for play in islice(redealt_plays(), 300)]
    starter = orjson.loads(built_in_file("starter").read_bytes())
    game = "/v1/games/sentences"
    known = {
        "a ruling": (ROUTE, plays),
        "a ruling with an inline deck": (ROUTE, [play | {"deck": starter} for play in plays[:50]]),
        "a move": (f"{game}/moves", moves),
        f"a move with {BIG_DECK:,} cards": (f"{game}/moves", big_moves),
        "a bot's move": (f"{game}/bot", bots),
    }
    calls: Calls = {}
    for kind, (path, bodies) in known.items():
        for body in bodies:
            server.post(path, body)
        calls[kind] = path, cycle(map(orjson.dumps, bodies))
    new = ({"cards": [f"a purple {word}", "blasted off"]} for word in new_words())
    return calls | {"a ruling with a new card": (ROUTE, new)}


async def _school(server: Server, calls: Calls) -> list[Figure]:
    idle = await _games(server, calls)

    # The helpers load their models now, so that they are checking for all of the busy spell.
    first = await _check(server, "/v1/checks", {"text": "My frend is here."})
    warming = class_file(pupils_sentences(STORY_SENTENCES))
    await asyncio.gather(*(_check(server, "/v1/checks/file", warming) for _ in range(CLASS_FILES)))

    stories: list[float] = []
    texts, file = (
        cycle(pupils_sentences(FILE_SENTENCES)),
        class_file(pupils_sentences(FILE_SENTENCES)),
    )
    async with asyncio.TaskGroup() as school:
        teachers = [school.create_task(_teacher(server, file)) for _ in range(CLASS_FILES)]
        pupils = (_pupil(server, texts, stories) for _ in range(PUPILS))
        stories_done = asyncio.gather(*pupils)
        busy = await _games(server, calls)
        await stories_done
        megabytes = server.megabytes()
        for teacher in teachers:
            teacher.cancel()
    return [
        *(_slowing(kind, idle[kind], busy[kind]) for kind in idle),
        Figure(
            f"seconds for a story of {STORY_SENTENCES} sentences meanwhile: median",
            median(stories),
            f"{max(stories):.1f} s at worst; {len(stories)} stories",
        ),
        Figure("seconds for a worker's first check, which starts a helper", first),
        Figure("MB of the busy worker with its three helpers", megabytes),
    ]


async def _games(server: Server, calls: Calls) -> Waits:
    waits: Waits = defaultdict(list)
    end = time.monotonic() + SECONDS

    async def play(chance: random.Random) -> None:
        http = await Connection.to(server)
        table = await Table.opened(http, "sentences")
        while time.monotonic() < end:
            for kind, (path, bodies) in calls.items():
                await asyncio.sleep(chance.uniform(0, 2 * PAUSE_SECONDS))
                await http.fetch(path, next(bodies))
                waits[kind].append(http.seconds * 1000)
            if table.room["stage"] == "over":
                await table.deal(http)
            await table.move(http, {"seat": table.room["view"]["turn"], "type": "end_turn"})
            waits["a move in a room"].append(http.seconds * 1000)
        http.writer.close()

    await asyncio.gather(*(play(random.Random(seed)) for seed in range(GAMES)))
    return waits


async def _check(server: Server, path: str, body: object) -> float:
    http = await Connection.to(server)
    try:
        await http.fetch(path, body)
    finally:
        http.writer.close()
    return http.seconds


async def _teacher(server: Server, file: bytes) -> None:
    while True:
        await _check(server, "/v1/checks/file", file)


async def _pupil(server: Server, texts: Iterator[str], waits: list[float]) -> None:
    """All begin at the same moment, and each waits for the last answer."""
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        story = {"text": " ".join(islice(texts, STORY_SENTENCES))}
        waits.append(await _check(server, "/v1/checks", story))
        await asyncio.sleep(REWRITING_SECONDS)


def _slowing(kind: str, idle: list[float], busy: list[float]) -> Figure:
    before, during = (quantiles(each, n=100, method="inclusive")[-1] for each in (idle, busy))
    medians = f"medians {median(busy):.1f} and {median(idle):.1f}"
    note = f"{during:.1f} ms to {before:.1f} ms; {medians}; {len(busy)} calls"
    return Figure(f"{kind}: p99 when busy / when idle", during / before, note, at_most=10)
