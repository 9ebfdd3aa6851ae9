"""How a worker keeps rooms: it loads one, changes it, saves it and tells its streams.

Workers share nothing but the store, which takes a room only on top of the version before it. The
loser of a clash starts again. Within a worker, changes to a room queue in their order of arrival.
"""

import asyncio
import logging
import time
import traceback
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from judge.games import is_slow_to_open
from judge.rooms import clock, keys
from judge.rooms.errors import NoRoomError, UnavailableError
from judge.rooms.room import Room, read_room, write_room
from judge.rooms.stores.base import Store
from judge.rooms.streams import Stream, Streams

Result = TypeVar("Result")

_RETRY_SECONDS = 2
_SWEEP_SECONDS = 60

_log = logging.getLogger(__name__)


class Keeper:
    """`pace` multiplies the bots' pauses."""

    def __init__(self, store: Store, pace: float) -> None:
        self._store, self._pace = store, pace
        self._streams = Streams()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._alarms: dict[str, tuple[float, asyncio.Handle]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._follower: asyncio.Task[None] | None = None
        self._is_stopping = False
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="judge-rooms")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._is_stopping = False
        self._spawn(self._sweep())
        try:
            yield
        finally:
            self.stop_streams()
            for _, alarm in self._alarms.values():
                alarm.cancel()
            self._alarms.clear()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._store.close()

    def stop_streams(self) -> None:
        """Send every screen off to another worker. A stream would keep this one from stopping."""
        self._is_stopping = True
        self._streams.end_all(_restarting())

    async def change(
        self, code: str, edit: Callable[[Room], None], *, is_slow: bool = False
    ) -> Room:
        def apply(room: Room) -> bool:
            before = write_room(room)
            edit(room)
            clock.wind(room, time.time(), self._pace)
            return write_room(room) != before

        async with self._queues.setdefault(keys.read_code(code), asyncio.Lock()):
            while True:
                room = await self.load(code)
                if not (await self.aside(apply, room) if is_slow else apply(room)):
                    break
                room.version += 1
                if await self._store.replace(room.code, room.version, write_room(room)):
                    break
            self._streams.send(room)
            self.set_alarm(room)
            return room

    async def load(self, typed: str) -> Room:
        code = keys.read_code(typed)
        data = await self._store.load(code) if code else None
        if data is None:
            raise NoRoomError("No room has that code. Check it, and try again.")
        room = read_room(data)
        if room.state and is_slow_to_open(room.state):
            await self.aside(lambda: room.game)
        return room

    async def delete(self, code: str) -> None:
        await self._store.delete(code)
        self._streams.end(code)

    @asynccontextmanager
    async def stream(self, code: str, token: str) -> AsyncIterator[Stream]:
        if self._is_stopping:
            raise _restarting()
        with self._streams.open(code, token) as stream:
            if self._follower is None or self._follower.done():
                self._follower = self._spawn(self._follow())
            # Loaded only now, so that no change can come between this and the stream's first news.
            stream.put(await self.load(code))
            yield stream

    def set_alarm(self, room: Room) -> None:
        """Every worker that sees a room sets one. The store lets only the first of them act."""
        if (due := clock.next_due(room)) is not None:
            self._wake_at(room.code, due)

    def _wake_at(self, code: str, due: float) -> None:
        if code in self._alarms:
            set_for, alarm = self._alarms[code]
            if set_for <= due:
                return  # An early alarm does no harm: it sets the next.
            alarm.cancel()
        wait = max(due - time.time(), 0)
        alarm = asyncio.get_running_loop().call_later(wait, lambda: self._spawn(self._wake(code)))
        self._alarms[code] = due, alarm

    async def _wake(self, code: str) -> None:
        self._alarms.pop(code, None)
        try:
            await self.change(code, lambda room: clock.move_bot(room, time.time()), is_slow=True)
        except NoRoomError:
            pass
        except UnavailableError:
            self._wake_at(code, time.time() + _RETRY_SECONDS)

    async def _follow(self) -> None:
        """Pass on what other workers change, for as long as there are streams."""
        try:
            async with self._store.news() as news:
                async for heard in news:
                    if not self._streams.codes:
                        self._follower = None
                        return
                    versions = heard or await self._store.versions(self._streams.codes)
                    for code, version in versions.items():
                        if self._streams.are_behind(code, version):
                            await self._pass_on(code)
        except Exception as error:
            self._follower = None
            self._streams.end_all(_restarting())  # They would never hear another thing.
            if not isinstance(error, UnavailableError):
                raise

    async def _pass_on(self, code: str) -> None:
        try:
            room = await self.load(code)
        except NoRoomError:
            self._streams.end(code)
        except UnavailableError as error:
            self._streams.end(code, error)
        else:
            self._streams.send(room)
            self.set_alarm(room)

    async def _sweep(self) -> None:
        while True:
            with suppress(UnavailableError):
                await self._store.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def aside(self, work: Callable[..., Result], *args: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *args)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(_log_bug)
        return task


def _restarting() -> UnavailableError:
    return UnavailableError("The connection to the room was broken. Try again.", 1)


def _log_bug(task: asyncio.Task[None]) -> None:
    """By its place and without its message, which may quote a player."""
    if not task.cancelled() and (error := task.exception()):
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("%s in a room\n%s", type(error).__name__, frames)
