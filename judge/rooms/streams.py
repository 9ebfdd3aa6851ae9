"""The open streams of one worker, and which rooms they follow."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from judge import limits
from judge.rooms.errors import NoRoomError, TooManyError, UnavailableError
from judge.rooms.room import Room

# Each room is whole, so a reader that falls further behind than this can skip some.
_BACKLOG = 16


class Stream:
    """One screen's queue of rooms. `version` is that of the last to join the queue."""

    def __init__(self, token: str) -> None:
        self.token = token
        self.version = 0
        self._rooms: deque[Room] = deque(maxlen=_BACKLOG)
        self._news = asyncio.Event()
        self._end: Exception | None = None

    def put(self, room: Room) -> None:
        if room.version > self.version:
            self.version = room.version
            self._rooms.append(room)
            self._news.set()

    def end(self, reason: Exception) -> None:
        self._end = reason
        self._news.set()

    async def next(self, seconds: float) -> Room | None:
        """The next room, or None if nothing changes for so long. An ended stream raises why."""
        if not self._rooms and not self._end:
            self._news.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._news.wait()
        if self._rooms:
            return self._rooms.popleft()
        if self._end:
            raise self._end
        return None


class Streams:
    def __init__(self) -> None:
        self._of: dict[str, list[Stream]] = {}
        self._count = 0

    @property
    def codes(self) -> list[str]:
        return list(self._of)

    @contextmanager
    def open(self, code: str, token: str) -> Iterator[Stream]:
        if self._count >= limits.STREAMS:
            raise UnavailableError("Too many players are connected. Try again soon.", 10)
        if sum(each.token == token for each in self._of.get(code, ())) >= limits.STREAMS_OF_SEAT:
            most = limits.STREAMS_OF_SEAT
            raise TooManyError(f"Your seat is already open on {most} screens. Close one.", 10)
        stream = Stream(token)
        self._of.setdefault(code, []).append(stream)
        self._count += 1
        try:
            yield stream
        finally:
            self._count -= 1
            self._of[code].remove(stream)
            if not self._of[code]:
                del self._of[code]

    def are_behind(self, code: str, version: int | None) -> bool:
        """Whether a stream has yet to hear of this version, or that the room is gone."""
        return any(version is None or each.version < version for each in self._of.get(code, ()))

    def send(self, room: Room) -> None:
        for stream in self._of.get(room.code, ()):
            stream.put(room)

    def end(self, code: str, reason: Exception | None = None) -> None:
        for stream in self._of.get(code, ()):
            stream.end(reason or NoRoomError("This room has been closed."))

    def end_all(self, reason: Exception) -> None:
        for code in self._of:
            self.end(code, reason)
