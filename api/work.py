"""The ways off the event loop, which stays free for quick rulings.

There are two lanes, so that a pile of class files never delays a play with a new card in it.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import ParamSpec, TypeVar

from api.errors import busy

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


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
off_loop = Lane(threads=2, room=16)
"""For heavy work: files, decks, batches, hints."""

briefly_off_loop = Lane(threads=2, room=512)
"""For a ruling that must first read a new card or load a language."""
