"""The ways off the event loop for play, so that the loop stays free for quick rulings.

There are two lanes, so that a pile of hints never delays a play with a new card in it. Work that
can take seconds belongs in heavy.py.
"""

import asyncio
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from types import coroutine
from typing import ParamSpec, TypeVar

from api.errors import busy

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@coroutine
def give_way() -> Generator[None, None, None]:
    """Let the other requests run, as `asyncio.sleep(0)` does with one frame more."""
    yield


class Lane:
    """A few threads and a bounded queue. Past `room` jobs, the answer is a 503."""

    def __init__(self, *, threads: int, room: int) -> None:
        self._threads = ThreadPoolExecutor(max_workers=threads, thread_name_prefix="judge")
        self._room = BoundedSemaphore(room)

    async def __call__(
        self,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        if not self._room.acquire(blocking=False):
            raise busy()
        job = self._threads.submit(work, *args, **kwargs)
        # A job holds its place until it ends, even if its caller has gone.
        job.add_done_callback(lambda _: self._room.release())
        return await asyncio.wrap_future(job)


# Few threads, because each busy one takes turns at the interpreter from the event loop.
off_loop = Lane(threads=2, room=128)
"""For a search, as for a hint or a bot's move, and for a short batch."""

briefly_off_loop = Lane(threads=2, room=512)
"""For a ruling or a move that must first read a new card or a deck, or load a language."""
