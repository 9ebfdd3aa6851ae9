"""Setting up a worker's rooms, and letting it stop although its streams never end."""

import asyncio
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from judge.decks import Shelf
from judge.rooms import Rooms, open_store


def configured_rooms(shelf: Shelf, folder: Path | None) -> Rooms | None:
    """Workers are given no arguments, so `judge serve` passes its flags in the environment."""
    if os.environ.get("JUDGE_ROOMS") == "0":
        return None
    store = open_store(os.environ.get("JUDGE_STORE"))
    return Rooms(store, shelf, pace=float(os.environ.get("JUDGE_BOT_PACE") or 1), folder=folder)


@asynccontextmanager
async def running(rooms: Rooms | None) -> AsyncIterator[None]:
    if rooms is None:
        yield
        return
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            _also_on(number, rooms.stop_streams)
    async with rooms.running():
        yield


def _also_on(number: signal.Signals, action: Callable[[], None]) -> None:
    """uvicorn waits for every answer to end before it tells the app that it is stopping.

    So the app must hear the signal itself. uvicorn puts the first handlers back when it ends.
    """
    loop, stop_server = asyncio.get_running_loop(), signal.getsignal(number)
    if callable(stop_server):
        signal.signal(number, lambda *got: (loop.call_soon_threadsafe(action), stop_server(*got)))
