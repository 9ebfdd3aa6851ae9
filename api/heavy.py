"""Heavy work, which runs in other processes and so shares no queue, lock or interpreter with play.

    report = await errands(request, check_deck, deck, hands=500)

The work is a function that can be imported, and its arguments and result can be pickled. Each kind
of work has its own lane, so that no story waits behind a class file.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from api.errors import BUG, busy
from api.helper import Helper, HelperError
from api.metrics import Verdicts, measured

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_log = logging.getLogger("uvicorn.error")


class _Job:
    """A job that is given up ends its helper, but only while the helper is doing that job."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work
        self._lock = threading.Lock()
        self._helper: Helper | None = None
        self._is_given_up = False

    def do_with(self, helper: Helper) -> Any:
        with self._lock:
            if self._is_given_up:
                return None
            self._helper = helper
        try:
            return helper.do(self._work)
        finally:
            with self._lock:
                self._helper = None
                if self._is_given_up:
                    helper.close()

    def give_up(self) -> None:
        with self._lock:
            self._is_given_up = True
            if self._helper:
                self._helper.kill()


class HeavyLane:
    """A few helpers and a bounded queue. Past `room` jobs, the answer is a 503.

    A helper takes hundreds of MB, so it starts when it is needed, and ends after `idle_seconds`.
    It also takes seconds to start, so a job whose caller hangs up has `grace_seconds` to finish.
    """

    def __init__(
        self, *, helpers: int, room: int, niceness: int, grace_seconds: float, idle_seconds: float
    ) -> None:
        self._threads = ThreadPoolExecutor(helpers, thread_name_prefix="judge-heavy")
        self._room = threading.BoundedSemaphore(room)
        self._niceness = niceness
        self._grace_seconds, self._idle_seconds = grace_seconds, idle_seconds
        self._idle: dict[Helper, threading.Timer] = {}
        self._lock = threading.Lock()

    async def __call__(
        self,
        request: Request,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        await request.body()  # All that can come after it is a hang-up.
        if not self._room.acquire(blocking=False):
            raise busy()
        job = _Job(partial(work, *args, **kwargs))
        queued = self._threads.submit(self._do, job)
        queued.add_done_callback(lambda _: self._room.release())
        done: asyncio.Future[Result] = asyncio.wrap_future(queued)
        hung_up: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([done, hung_up], return_when=asyncio.FIRST_COMPLETED)
            if done.done():
                return done.result()
            if not queued.cancel():
                await asyncio.wait([done], timeout=self._grace_seconds)
            raise ClientDisconnect
        except HelperError as error:
            _log.error("%s", error)
            raise HTTPException(500, BUG) from None
        finally:
            hung_up.cancel()
            done.cancel()
            job.give_up()

    async def answer(
        self,
        request: Request,
        work: Callable[Arguments, object],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Response:
        """The result as JSON. The helper writes that too, since a long one would hold up play."""
        content, verdicts = await self(request, _as_json, partial(work, *args, **kwargs))
        measured(request, verdicts)
        return Response(content, media_type="application/json")

    def _do(self, job: _Job) -> Any:
        helper = self._take()
        try:
            return job.do_with(helper)
        finally:
            self._put_back(helper)

    def _take(self) -> Helper:
        """The one that worked last, so that a second helper is left to end."""
        with self._lock:
            while self._idle:
                helper, ending = self._idle.popitem()
                ending.cancel()
                if helper.is_alive:
                    return helper
                helper.close()
        return Helper(self._niceness)

    def _put_back(self, helper: Helper) -> None:
        ending = threading.Timer(self._idle_seconds, self._end, [helper])
        ending.daemon = True
        with self._lock:
            self._idle[helper] = ending
        ending.start()

    def _end(self, helper: Helper) -> None:
        with self._lock:
            if self._idle.pop(helper, None):
                helper.close()


def _as_json(work: Callable[[], object]) -> tuple[bytes, Verdicts]:
    result = work()
    return orjson.dumps(result), Verdicts.of(result)


stories = HeavyLane(helpers=1, room=512, niceness=5, grace_seconds=2, idle_seconds=3_600)
"""For a pupil's sentence or story. A whole school may send one at once."""

class_files = HeavyLane(helpers=2, room=16, niceness=10, grace_seconds=0.5, idle_seconds=300)
"""For checks of files and of long texts, which can take minutes."""

errands = HeavyLane(helpers=1, room=16, niceness=5, grace_seconds=0.5, idle_seconds=300)
"""For the rest, which takes seconds: previews, deck checks, and long batches and lists."""
