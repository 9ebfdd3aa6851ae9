"""Counts and latencies for Prometheus. No label comes from the text of a request."""

import os
from collections import Counter as Tally
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import cache
from time import perf_counter
from typing import Self, TypeVar

from fastapi import Request
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess
from starlette.types import ASGIApp, Message, Receive, Scope, Send

Answer = TypeVar("Answer")

_REGISTRY = CollectorRegistry()
_SECONDS = Histogram(
    "judge_request_seconds",
    "Time to answer a request. The verdict is empty where an answer has none, or several.",
    ("route", "status", "verdict"),
    buckets=(0.0005, 0.002, 0.01, 0.05, 0.25, 1, 5, 30),
    registry=_REGISTRY,
)
_LISTED = Counter(
    "judge_listed_verdicts",
    "Verdicts inside answers that list several.",
    ("route", "verdict"),
    registry=_REGISTRY,
)
_timer = cache(_SECONDS.labels)


@dataclass(frozen=True)
class Verdicts:
    """All that is counted of an answer: its own verdict, and those that it lists."""

    verdict: str
    listed: Tally[str]

    @classmethod
    def of(cls, answer: object) -> Self:
        items = (getattr(item, "ruling", item) for item in getattr(answer, "results", ()))
        listed = Tally(filter(None, (getattr(item, "verdict", "") for item in items)))
        return cls(getattr(answer, "verdict", ""), listed)


class Measured:
    """Time each request. A route with verdicts passes its answer through `measured`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start = scope.get("tried_at") or perf_counter()  # The fast path may have tried it first.

        def send_measured(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                record(scope, getattr(scope.get("route"), "path", ""), message["status"], start)
            return send(message)

        await self.app(scope, receive, send_measured)


def measured(request: Request, answer: Answer) -> Answer:
    """Have an answer's verdicts counted."""
    request.scope["result"] = answer
    return answer


def record(scope: Scope, route: str, status: int, start: float) -> None:
    """Count an answer, to a request that began at `start` by `perf_counter`."""
    result = scope.get("result")
    verdict = getattr(result, "verdict", "")
    _timer(route, status, verdict).observe(perf_counter() - start)
    if result and not verdict:
        verdicts = result if isinstance(result, Verdicts) else Verdicts.of(result)
        for listed, count in verdicts.listed.items():
            _LISTED.labels(route, listed).inc(count)


def exposition() -> bytes:
    """The figures as text. With several workers, each keeps its own in a shared folder."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    every_worker = CollectorRegistry()
    multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
    return generate_latest(every_worker)
