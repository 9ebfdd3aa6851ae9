"""Rooms in a SQLite file, which the workers of one machine share.

The file is made when the first room is opened. One thread does all the work, so that a slow disk
or another worker's lock never holds up the event loop.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import orjson

from judge.rooms.stores.base import RECHECK_SECONDS, Store, Versions

Result = TypeVar("Result")

# SQLite cannot call us when another process writes, but asking it costs microseconds.
_POLL_SECONDS = 0.025
_LOCK_SECONDS = 3
# A commit to the write-ahead log outlives a crash of the process, without waiting for the disk.
# A deck has a table of its own, so that a move does not write it again.
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, expires REAL NOT NULL, room BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS decks (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, deck BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS images (
    code TEXT REFERENCES rooms ON DELETE CASCADE, picture TEXT, image BLOB NOT NULL,
    PRIMARY KEY (code, picture)
);
"""


class SqliteStore(Store):
    def __init__(self, path: Path, **limits: Any) -> None:
        super().__init__(**limits)
        self._path = path
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="judge-store")
        self._connection: sqlite3.Connection | None = None

    async def add(self, code: str, room: bytes, deck: bytes) -> bool:
        def insert() -> bool:
            now = time.time()
            with self._connect() as db:
                db.execute("BEGIN IMMEDIATE")
                db.execute("DELETE FROM rooms WHERE expires <= ?", (now,))
                if db.execute("SELECT count(*) FROM rooms").fetchone()[0] >= self.most_rooms:
                    raise self._full()
                row = (code, now + self.lifetime, room)
                if not db.execute("INSERT OR IGNORE INTO rooms VALUES (?, 1, ?, ?)", row).rowcount:
                    return False
                db.execute("INSERT INTO decks VALUES (?, ?)", (code, deck))
                return True

        return await self._run(insert)

    async def replace(self, code: str, version: int, room: bytes) -> bool:
        update = (
            "UPDATE rooms SET version = ?1, expires = ?2, room = ?3 "
            "WHERE code = ?4 AND version = ?1 - 1 RETURNING 1"
        )
        return bool(await self._ask(update, version, time.time() + self.lifetime, room, code))

    async def load(self, code: str) -> bytes | None:
        select = "SELECT room FROM rooms WHERE code = ? AND expires > ?"
        return next((room for (room,) in await self._ask(select, code, time.time())), None)

    async def deck(self, code: str) -> bytes | None:
        select = "SELECT deck FROM decks WHERE code = ?"
        return next((deck for (deck,) in await self._ask(select, code)), None)

    async def keep_images(self, code: str, images: Mapping[str, bytes]) -> None:
        def insert() -> None:
            with self._connect() as db:
                db.execute("BEGIN IMMEDIATE")
                db.execute("DELETE FROM images WHERE code = ?", (code,))
                rows = ((picture, image, code) for picture, image in images.items())
                db.executemany(
                    "INSERT INTO images SELECT code, ?, ? FROM rooms WHERE code = ?", rows
                )

        await self._run(insert)

    async def image(self, code: str, picture: str) -> bytes | None:
        select = "SELECT image FROM images WHERE code = ? AND picture = ?"
        return next((image for (image,) in await self._ask(select, code, picture)), None)

    async def versions(self, codes: Sequence[str]) -> Versions:
        select = (
            "SELECT code, version FROM rooms "
            "WHERE code IN (SELECT value FROM json_each(?)) AND expires > ?"
        )
        found = await self._ask(select, orjson.dumps(codes).decode(), time.time())
        return dict.fromkeys(codes) | dict(found)

    async def delete(self, code: str) -> None:
        await self._ask("DELETE FROM rooms WHERE code = ?", code)

    async def sweep(self) -> None:
        await self._ask("DELETE FROM rooms WHERE expires <= ?", time.time())
        await self._ask("PRAGMA wal_checkpoint(TRUNCATE)")  # The log holds old copies of rooms.

    async def close(self) -> None:
        def disconnect() -> None:
            if self._connection:
                self._connection.close()
                self._connection = None

        await self._run(disconnect)

    async def _news(self) -> AsyncGenerator[Versions]:
        last, recheck = None, 0.0
        while True:
            mark = await self._ask("PRAGMA data_version")
            if mark != last or time.monotonic() >= recheck:
                last, recheck = mark, time.monotonic() + RECHECK_SECONDS
                yield {}
            await asyncio.sleep(_POLL_SECONDS)

    async def _ask(self, statement: str, *values: object) -> list[Any]:
        def execute() -> list[Any]:
            if self._connection is None and not self._path.exists():
                return []
            return self._connect().execute(statement, values).fetchall()

        return await self._run(execute)

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise self._down(error) from None

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self._path.touch(0o600, exist_ok=False)  # It holds every hand.
            connection = sqlite3.connect(self._path, _LOCK_SECONDS, isolation_level=None)
            _set_up(connection)
            self._connection = connection
        return self._connection


def _set_up(connection: sqlite3.Connection) -> None:
    """When two workers turn on the log of a new file at once, SQLite fails one without waiting."""
    give_up = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            connection.executescript(_SET_UP)
            return
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                connection.close()
                raise
            time.sleep(_POLL_SECONDS)
