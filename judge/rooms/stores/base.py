"""What a store must do. To a store, a room, its deck and its images are only bytes."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, aclosing

from judge import limits
from judge.rooms.errors import UnavailableError

Versions = dict[str, int | None]
"""Rooms' versions by code. A room that is gone has None."""

# News that a room has run out, or news that was lost, is at most this late.
RECHECK_SECONDS = 5
_LOG_SECONDS = 60

_log = logging.getLogger(__name__)


class Store(ABC):
    """A room lasts for `lifetime` seconds after its last change. A failure is UnavailableError."""

    def __init__(
        self, *, most_rooms: int = limits.ROOMS, lifetime: float = limits.ROOM_SECONDS
    ) -> None:
        self.most_rooms, self.lifetime = most_rooms, lifetime
        self._quiet_until = 0.0

    @abstractmethod
    async def add(self, code: str, room: bytes, deck: bytes) -> bool:
        """Save version 1 of a room, unless the code is taken."""

    @abstractmethod
    async def replace(self, code: str, version: int, room: bytes) -> bool:
        """Save a version, only if the stored one is the one before it."""

    @abstractmethod
    async def load(self, code: str) -> bytes | None: ...

    @abstractmethod
    async def deck(self, code: str) -> bytes | None: ...

    @abstractmethod
    async def keep_images(self, code: str, images: Mapping[str, bytes]) -> None:
        """Replace all of a room's images. If the room is gone, nothing is kept."""

    @abstractmethod
    async def image(self, code: str, picture: str) -> bytes | None: ...

    @abstractmethod
    async def versions(self, codes: Sequence[str]) -> Versions: ...

    @abstractmethod
    async def delete(self, code: str) -> None: ...

    @abstractmethod
    async def sweep(self) -> None:
        """Delete the rooms that have run out."""

    @abstractmethod
    async def close(self) -> None: ...

    def news(self) -> AbstractAsyncContextManager[AsyncIterator[Versions]]:
        """Other workers' changes. Empty news, which comes first, means that any room may differ."""
        return aclosing(self._news())

    @abstractmethod
    def _news(self) -> AsyncGenerator[Versions]: ...

    def _full(self) -> UnavailableError:
        return UnavailableError(f"All {self.most_rooms:,} rooms are in use. Try again later.", 600)

    def _down(self, cause: Exception) -> UnavailableError:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _LOG_SECONDS
            _log.warning("The store of rooms is down: %s", cause)
        return UnavailableError("Rooms can't be reached just now. Try again in a moment.", 2)
