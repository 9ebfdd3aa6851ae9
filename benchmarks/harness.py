"""Timing things side by side, so that a figure is a ratio and means the same on any machine."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from statistics import median
from typing import TypeVar

import orjson

from judge.english.model import locate

Item = TypeVar("Item")

JUDGE = str(Path(sys.executable).with_name("judge"))
ROUNDS = 5
# For what takes seconds a round.
FEW_ROUNDS = 3
# Rates over HTTP swing from second to second, so they get more and shorter rounds.
HTTP_ROUNDS = 15
WRK_SECONDS = 1
_CONNECTIONS = 16
SECONDS = "{:.2f} s"


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    note: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def holds(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        too_high = self.at_most is not None and self.value > self.at_most
        return not (too_low or too_high)

    @property
    def target(self) -> str:
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        return ", ".join(f"{side} {bound:,.4g}" for side, bound in bounds if bound is not None)

    @property
    def shown(self) -> str:
        return f"{self.value:,.{(self.value < 10) + (self.value < 100)}f}"

    def __str__(self) -> str:
        mark = "" if self.holds else "MISSED"
        return f"{self.name:<68} {self.shown:>6} {self.target:<14} {mark:<6} {self.note}"


def in_turns(turns: int, **sides: Callable[[], float]) -> dict[str, list[float]]:
    """Each side's result in each round. They take turns, so that a busy spell slows them all."""
    rounds = [{name: side() for name, side in sides.items()} for _ in range(turns)]
    return {name: [each[name] for each in rounds] for name in sides}


def ratio(
    name: str,
    tops: list[float],
    bottoms: list[float],
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    unit: str = "{:,.0f}/s",
) -> Figure:
    """The median of the rounds' ratios."""
    ratios = [above / below for above, below in zip(tops, bottoms, strict=True)]
    sides = " to ".join(unit.format(median(side)) for side in (tops, bottoms))
    note = f"{sides}; {len(ratios)} rounds, {min(ratios):.2f} to {max(ratios):.2f}"
    return Figure(name, median(ratios), note, at_least, at_most)


def compare(
    name: str,
    top: Callable[[], float],
    bottom: Callable[[], float],
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    turns: int = ROUNDS,
) -> Figure:
    """The median ratio of two rates."""
    rates = in_turns(turns, top=top, bottom=bottom)
    return ratio(name, rates["top"], rates["bottom"], at_least=at_least, at_most=at_most)


def time_commands(turns: int, **commands: list[str]) -> dict[str, list[float]]:
    """Each command's seconds from start to finish, in each round."""

    def seconds(command: list[str]) -> float:
        return 1 / rate(
            partial(subprocess.run, check=True, stdout=subprocess.DEVNULL), [command], 1
        )

    return in_turns(turns, **{name: partial(seconds, each) for name, each in commands.items()})


def loading_spacy() -> list[str]:
    """A command that starts Python and loads spaCy's model."""
    return [sys.executable, "-c", f"import spacy; spacy.load({str(locate())!r})"]


def rate(work: Callable[[Item], object], items: Iterable[Item], count: int) -> float:
    """Calls a second, over the next `count` items."""
    batch = list(islice(items, count))
    start = time.perf_counter()
    for item in batch:
        work(item)
    return len(batch) / (time.perf_counter() - start)


@dataclass(frozen=True)
class Server:
    """One uvicorn worker on loopback."""

    port: int
    pid: int

    def post(self, path: str, body: object) -> None:
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(
                "POST", path, orjson.dumps(body), {"Content-Type": "application/json"}
            )
            answer = connection.getresponse()
            content = answer.read()
        if answer.status != 200:
            raise RuntimeError(f"{path} answered {answer.status}: {content!r}")

    def megabytes(self) -> float:
        """With its helpers."""
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = ([*map(int, line.split())] for line in table.splitlines())
        return sum(size for *family, size in rows if self.pid in family) / 1024

    def rate(self, path: str, bodies: Sequence[object], *, may_repeat: bool = False) -> float:
        """Requests a second under wrk, which posts `bodies` in turn."""
        requests, seconds = self._load(path, bodies, may_repeat=may_repeat)
        return requests / seconds

    def rates(self, path: str, bodies: Iterator[object], enough: int) -> Iterator[float]:
        """Round after round. Each goes on where the last one stopped, so no body is passed over."""
        unsent: list[object] = []
        while True:
            unsent += islice(bodies, enough - len(unsent))
            requests, seconds = self._load(path, unsent, may_repeat=False)
            # Each connection may have had one more under way, and wrk makes one as a trial.
            del unsent[: requests + _CONNECTIONS + 1]
            yield requests / seconds

    def _load(self, path: str, bodies: Sequence[object], *, may_repeat: bool) -> tuple[int, float]:
        if not shutil.which("wrk"):
            sys.exit("The HTTP benchmarks need wrk: install it, as with `apt-get install wrk`.")
        with tempfile.NamedTemporaryFile() as file:
            file.write(b"\n".join(map(orjson.dumps, bodies)))
            file.flush()
            script = Path(__file__).with_name("post.lua")
            url = f"http://127.0.0.1:{self.port}{path}"
            options = ["-t1", f"-c{_CONNECTIONS}", f"-d{WRK_SECONDS}s", "--timeout=10s"]
            options.append(f"-s{script}")
            report = subprocess.check_output(["wrk", *options, url, "--", file.name], text=True)
        requests, microseconds, failures = map(int, report.splitlines()[-1].split())
        if failures:
            raise RuntimeError(f"{failures} requests to {path} failed")
        if requests > len(bodies) and not may_repeat:
            raise RuntimeError(f"{len(bodies)} bodies were too few for {requests} requests")
        return requests, microseconds / 1e6


@contextmanager
def serving(app: str = "api.app:create_app", keep_alive_seconds: int = 5) -> Iterator[Server]:
    """Run the service as `judge serve` does. Any app but a `create_app` gets stock uvicorn."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = [f"--port={port}", "--no-access-log", "--log-level=error"]
    options.append(f"--timeout-keep-alive={keep_alive_seconds}")
    if app.endswith("create_app"):
        options += ["--factory", "--http=api.connections:Connection"]
    command = [sys.executable, "-m", "uvicorn", app, *options]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, env=os.environ | _rooms_in(folder)) as process,
    ):
        try:
            while not _listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{app} did not start")
                time.sleep(0.1)
            yield Server(port, process.pid)
        finally:
            process.terminate()


def _rooms_in(folder: str) -> dict[str, str]:
    return {"JUDGE_ROOMS": "1", "JUDGE_STORE": f"{folder}/rooms.sqlite"}


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
