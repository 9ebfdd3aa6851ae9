"""A short way to the card ruling and the word ruling, which cost less than FastAPI's routing.

It answers only a good request that arrives in one piece. Any other goes on to the ordinary route,
so errors and limits are handled in one place. A ruling changes nothing, so it is safe to repeat.

A request gives way to the others between its stages: reading, ruling, writing and sending. Under
load, each stage then runs for several requests in a row, with its code in the processor's cache.
The route itself gives way after the reading, if it can rule on the event loop.
"""

from time import perf_counter
from typing import Any

import orjson
from fastapi import FastAPI, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.errors import ANY_ORIGIN
from api.metrics import record
from api.routes import sentence, word
from api.work import give_way
from judge import limits

_RULINGS: dict[str, tuple[Any, Any]] = {
    "/v1/rulings/sentence": (sentence.rule_sentence, sentence.PlayRequest),
    "/v1/rulings/word": (word.rule_word, word.WordRequest),
}
# With what the CORS middleware would add. It is passed by too, for speed.
_HEADERS = ((b"content-type", b"application/json"), (b"vary", b"Origin"))
_FOR_A_PAGE = tuple((name.encode(), value.encode()) for name, value in ANY_ORIGIN.items())


class FastPath:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _is_untried_ruling(scope):
            await _try_ruling(scope, receive, send, otherwise=self.app)
        else:
            await self.app(scope, receive, send)


class Service(FastAPI):
    """Starts the fast path ahead of FastAPI's own layers, unless middleware was added round it."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        outermost: object = self.user_middleware[0].cls
        if outermost is FastPath and _is_untried_ruling(scope):
            scope["app"] = self
            await _try_ruling(scope, receive, send, otherwise=self)
        else:
            await super().__call__(scope, receive, send)


def _is_untried_ruling(scope: Scope) -> bool:
    return scope.get("method") == "POST" and scope["path"] in _RULINGS and "tried_at" not in scope


async def _try_ruling(scope: Scope, receive: Receive, send: Send, otherwise: ASGIApp) -> None:
    start = perf_counter()
    first = await receive()
    body = first.get("body", b"")
    if not first.get("more_body") and len(body) <= limits.JSON_BYTES:
        rule, shape = _RULINGS[scope["path"]]
        try:
            # The parsed body may be large, so it is let go as soon as the route returns.
            ruling = await rule(shape.read(body), Request(scope))
            await give_way()
            content = orjson.dumps(ruling)
        except Exception:
            scope.pop("result", None)  # The ordinary route will meet the fault, and report it.
        else:
            record(scope, scope["path"], 200, start)
            headers = [(b"content-length", b"%d" % len(content)), *_HEADERS]
            if b"origin" in dict(scope["headers"]):
                headers += _FOR_A_PAGE
            await give_way()
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            return await send({"type": "http.response.body", "body": content})
    scope["tried_at"] = start
    unread = [first]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return await otherwise(scope, receive_again, send)
