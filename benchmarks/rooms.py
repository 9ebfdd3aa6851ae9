"""One worker with SQLite: many rooms with every stream open, and a move beside a stateless one."""

import asyncio
import resource
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from statistics import median, quantiles
from typing import Any

import orjson
from pydantic import TypeAdapter

from benchmarks.harness import FEW_ROUNDS, Figure, Server, serving
from judge.games.referee import GAMES, GameName, choose_move, view_game
from judge.rooms.view import RoomView

ROOMS = 250
NAMES = ["Amelia", "Ben", "Cy", "Dora"]
MOVES_IN_EACH_ROOM = 6
MOVES_IN_A_ROUND = 300

_ROOM = TypeAdapter(RoomView)


@dataclass
class Connection:
    """Bare HTTP/1.1, so that the client's own work hardly shows in a time."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    seconds: float = 0

    @classmethod
    async def to(cls, server: Server) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", server.port))

    def send(self, method: str, path: str, content: bytes, token: str) -> None:
        head = f"{method} {path} HTTP/1.1\r\nHost: judge\r\nAuthorization: Bearer {token}\r\n"
        self.writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)

    async def call(self, path: str, body: object = None, token: str = "none") -> Any:
        return orjson.loads(await self.fetch(path, body, token))

    async def fetch(self, path: str, body: object = None, token: str = "none") -> bytes:
        content = body if isinstance(body, bytes) else b"" if body is None else orjson.dumps(body)
        start = time.perf_counter()
        self.send("GET" if body is None else "POST", path, content, token)
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        self.seconds = time.perf_counter() - start
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path} answered {answer!r}")
        return answer

    async def hear(self, version: int) -> float:
        """When a stream brings this version."""
        await self.reader.readuntil(b"id: %d\n" % version)
        await self.reader.readuntil(b"\n\n")
        return time.perf_counter()


@dataclass
class Table:
    path: str
    tokens: list[str]
    room: Any = None
    streams: list[Connection] = field(default_factory=list)

    @classmethod
    async def opened(cls, http: Connection, game: GameName) -> "Table":
        host = await http.call("/v1/rooms", {"game": game, "name": NAMES[0]})
        table = cls(f"/v1/rooms/{host['code']}", [host["token"]])
        for name in NAMES[1:]:
            table.tokens.append((await http.call(f"{table.path}/seats", {"name": name}))["token"])
        await table.deal(http)
        return table

    async def deal(self, http: Connection) -> None:
        self.room = await http.call(f"{self.path}/start", {}, self.tokens[0])

    async def choose(self, http: Connection) -> dict[str, Any]:
        if self.room["stage"] == "over":
            await self.deal(http)
        room = await http.call(self.path, token=self.tokens[self.room["view"]["waiting_for"][0]])
        view = _ROOM.validate_python(room).view
        assert view
        return asdict(choose_move(view, "hard"))

    async def move(self, http: Connection, move: dict[str, Any]) -> None:
        body = {"id": self.room["version"], "move": move}
        self.room = await http.call(f"{self.path}/moves", body, self.tokens[move["seat"]])


def measure() -> Iterator[Figure]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, most))
    with serving(keep_alive_seconds=600) as server:
        for game in GAMES:
            yield asyncio.run(beside_stateless(server, game))
        yield from asyncio.run(crowded(server))


async def beside_stateless(server: Server, game: GameName) -> Figure:
    """Two games of hard bots take turns, move by move, on one connection with no stream open.

    Both sides run the referee. The room also loads and saves, and answers with a view, where the
    stateless call reads and writes the state. The deals differ, as a room takes no seed.
    """
    http, path = await Connection.to(server), f"/v1/games/{game}"
    table, step = await Table.opened(http, game), None
    rounds = []
    for _ in range(FEW_ROUNDS + 1):
        in_room = stateless = 0.0
        for _ in range(MOVES_IN_A_ROUND):
            await table.move(http, await table.choose(http))
            in_room += http.seconds
            if step is None or step["winner"] is not None:
                step = await http.call(path, {"players": NAMES, "manners": True})
            await http.call(
                f"{path}/view", {"state": step["state"], "seat": 0}
            )  # As `choose` does.
            move = choose_move(view_game(step["state"], step["waiting_for"][0]), "hard")
            step = await http.call(f"{path}/moves", {"state": step["state"], "move": move})
            stateless += http.seconds
        rounds.append((in_room, stateless))
    del rounds[0]  # It read the deck's cards, and loaded the language.
    http.writer.close()
    ratios = [in_room / stateless for in_room, stateless in rounds]
    above, below = (median(each) * 1000 / MOVES_IN_A_ROUND for each in zip(*rounds, strict=True))
    note = f"{above:.2f} ms to {below:.2f} ms; rounds {min(ratios):.2f} to {max(ratios):.2f}"
    return Figure(f"{game}: a room's move over a stateless one", median(ratios), note, at_most=3)


async def crowded(server: Server) -> list[Figure]:
    """Each room moves in turn. A delay runs from sending a move until all the others have it."""
    http = await Connection.to(server)
    tables = [await Table.opened(http, GAMES[number % 2]) for number in range(ROOMS)]
    for table in tables:
        for token in table.tokens:
            table.streams.append(stream := await Connection.to(server))
            stream.send("GET", f"{table.path}/events", b"", token)
            await stream.hear(table.room["version"])
    delays = []
    for table in tables * MOVES_IN_EACH_ROOM:
        move, start = await table.choose(http), time.perf_counter()
        await table.move(http, move)
        heard = [await stream.hear(table.room["version"]) for stream in table.streams]
        delays.append((max(heard) - start) * 1000)
    megabytes = server.megabytes()
    streams = [stream for table in tables for stream in table.streams]
    for each in (http, *streams):
        each.writer.close()
    return [
        Figure(f"MB with {ROOMS} rooms and {len(streams):,} streams", megabytes, at_most=600),
        Figure("ms from a move to every seat's update: median", median(delays)),
        Figure("the same: p99", quantiles(delays, n=100)[-1], f"{len(delays):,} moves"),
    ]
