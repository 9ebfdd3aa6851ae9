"""A helper: a process of low priority, which does one job at a time for the worker that made it.

Jobs and outcomes go through pipes, and never touch the disk.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from judge.errors import JudgeError

# Not multiprocessing, which would run the main script of a program that embeds the app again.
_START = f"from {__name__} import serve; serve({{}}, {{}})"
_ONE_CORE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class HelperError(Exception):
    """A job met a bug, or its process ended. The message quotes nothing of the job."""


class Helper:
    """The worker's end. The process loads a model only when a job needs it."""

    def __init__(self, niceness: int) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START.format(niceness, os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **_ONE_CORE},
            process_group=0,  # Ctrl-C is for the worker, which lets the jobs in flight finish.
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def do(self, job: Callable[[], Any]) -> Any:
        jobs, outcomes = self._process.stdin, self._process.stdout
        assert jobs
        assert outcomes
        pickled = pickle.dumps(job)
        try:
            pickle.dump(pickled, jobs)
            jobs.flush()
            result, error = pickle.load(outcomes)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            raise HelperError(f"The helper ended with status {self._process.returncode}.") from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        """Any thread may. An exception raised inside spaCy would leave it unfit for more work."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:
            pass


def serve(niceness: int, worker: int) -> None:
    """The helper's end."""
    if sys.platform != "win32":
        os.nice(niceness)
        threading.Thread(target=_end_with, args=(worker,), daemon=True).start()
    outcomes = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints is no outcome.
    with suppress(EOFError, BrokenPipeError):
        while True:
            outcomes.write(_outcome(pickle.load(sys.stdin.buffer)))
            outcomes.flush()
    os._exit(0)


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except JudgeError as error:
        return pickle.dumps((None, error))
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps((None, HelperError(f"{type(error).__name__} in a helper\n{frames}")))


def _end_with(worker: int) -> None:
    """A worker that is killed cannot end its helpers, and one at work is not reading its pipe."""
    while os.getppid() == worker:
        time.sleep(1)
    os._exit(0)
