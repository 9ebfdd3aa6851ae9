"""A short way to the card ruling and the word ruling, which cost less than FastAPI's routing.

It answers only a good request that arrives in one piece. Any other goes on to the ordinary route,
so errors and limits are handled in one place. A ruling changes nothing, so it is safe to repeat.
"""

from contextlib import suppress
from typing import Any

import orjson
from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.routes import sentence, word
from judge import limits
from judge.errors import JudgeError

_RULINGS: dict[str, tuple[Any, Any]] = {
    "/v1/rulings/sentence": (sentence.rule_sentence, sentence.PlayRequest),
    "/v1/rulings/word": (word.rule_word, word.WordRequest),
}


class FastPath:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or scope["path"] not in _RULINGS:
            return await self.app(scope, receive, send)
        first = await receive()
        body = first.get("body", b"")
        if not first.get("more_body") and len(body) <= limits.JSON_BYTES:
            rule, shape = _RULINGS[scope["path"]]
            with suppress(JudgeError, HTTPException):
                content = orjson.dumps(await rule(shape.read(body), Request(scope)))
                length = b"%d" % len(content)
                headers = [(b"content-length", length), (b"content-type", b"application/json")]
                scope["route_path"] = scope["path"]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
                return await send({"type": "http.response.body", "body": content})
        unread = [first]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send)
