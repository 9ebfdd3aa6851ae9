"""The one way off the event loop, which stays free for quick rulings."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Few, because each busy thread takes turns at the interpreter from the event loop.
_THREADS = ThreadPoolExecutor(max_workers=4, thread_name_prefix="judge")


async def off_loop(
    work: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Run heavy work (spaCy, a search, a file) in a thread."""
    return await asyncio.wrap_future(_THREADS.submit(work, *args, **kwargs))
