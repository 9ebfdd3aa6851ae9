"""Timing things side by side, so that a figure is a ratio and means the same on any machine."""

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
# Rates over HTTP swing from second to second, so they get many short rounds.
HTTP_ROUNDS = 21
WRK_SECONDS = 1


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

    def __str__(self) -> str:
        bounds = ((">=", self.at_least), ("<=", self.at_most))
        target = " ".join(f"{sign} {bound:g}" for sign, bound in bounds if bound is not None)
        mark = "" if self.holds else "MISSED"
        return f"{self.name:<52} {self.value:>8.2f} {target:<8} {mark:<6} {self.note}"


def compare(
    name: str,
    top: Callable[[], float],
    bottom: Callable[[], float],
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    turns: int = ROUNDS,
) -> Figure:
    """The median ratio of two rates. They take turns, so that a busy spell slows both."""
    rounds = [(top(), bottom()) for _ in range(turns)]
    ratios = [above / below for above, below in rounds]
    above, below = (median(rates) for rates in zip(*rounds, strict=True))
    note = f"{above:,.0f}/s to {below:,.0f}/s; rounds {min(ratios):.2f} to {max(ratios):.2f}"
    return Figure(name, median(ratios), note, at_least, at_most)


def compare_commands(name: str, top: list[str], bottom: list[str], at_most: float) -> Figure:
    """The median ratio of two commands' times, from start to finish."""

    def runs(command: list[str]) -> float:
        return rate(partial(subprocess.run, check=True, stdout=subprocess.DEVNULL), [command], 1)

    rounds = [(1 / runs(top), 1 / runs(bottom)) for _ in range(ROUNDS)]
    ratios = [above / below for above, below in rounds]
    above, below = (median(times) for times in zip(*rounds, strict=True))
    note = f"{above:.2f} s to {below:.2f} s; rounds {min(ratios):.2f} to {max(ratios):.2f}"
    return Figure(name, median(ratios), note, at_most=at_most)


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
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024

    def rate(self, path: str, bodies: Sequence[object], *, may_repeat: bool = False) -> float:
        """Requests a second under wrk, which posts `bodies` in turn."""
        if not shutil.which("wrk"):
            sys.exit("The HTTP benchmarks need wrk: install it, as with `apt-get install wrk`.")
        with tempfile.NamedTemporaryFile() as file:
            file.write(b"\n".join(map(orjson.dumps, bodies)))
            file.flush()
            script = Path(__file__).with_name("post.lua")
            url = f"http://127.0.0.1:{self.port}{path}"
            options = ["-t1", "-c16", f"-d{WRK_SECONDS}s", "--timeout=10s", f"-s{script}"]
            report = subprocess.check_output(["wrk", *options, url, "--", file.name], text=True)
        requests, microseconds, failures = map(int, report.splitlines()[-1].split())
        if failures:
            raise RuntimeError(f"{failures} requests to {path} failed")
        if requests > len(bodies) and not may_repeat:
            raise RuntimeError(f"{len(bodies)} bodies were too few for {requests} requests")
        return requests / microseconds * 1e6


@contextmanager
def serving(app: str = "api.app:create_app", keep_alive_seconds: int = 5) -> Iterator[Server]:
    """Run the service, or another app, with the settings of `judge serve`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = [f"--port={port}", "--no-access-log", "--log-level=error"]
    options.append(f"--timeout-keep-alive={keep_alive_seconds}")
    if app.endswith("create_app"):
        options.append("--factory")
    with subprocess.Popen([sys.executable, "-m", "uvicorn", app, *options]) as process:
        try:
            while not _listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{app} did not start")
                time.sleep(0.1)
            yield Server(port, process.pid)
        finally:
            process.terminate()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
