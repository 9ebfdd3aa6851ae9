"""What applies to every request. Plain ASGI: Starlette's wrappers cost as much as a ruling."""

from collections.abc import Awaitable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge import limits

# Room for the multipart wrapping and the options that come with a file.
_FORM_BYTES = 64 * 1024
_ANY_ORIGIN = (
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"*"),
)


class BodyLimit:
    """Stop reading a body at its limit. A path that ends in /file may take a whole file."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        upload = scope.get("path", "").endswith("/file")
        limit = limits.FILE_BYTES if upload else limits.JSON_BYTES
        room = limit + _FORM_BYTES if upload else limit

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                raise HTTPException(413, f"Should be at most {limit >> 20} MB ({limit:,} bytes).")
            return message

        await self.app(scope, receive_within_limit, send)


class AnyOrigin:
    """CORS for browser games. The service has no cookies or accounts, so any page may call it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        def send_to_any_origin(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_ANY_ORIGIN]
            return send(message)

        app = self.app
        if scope.get("method") == "OPTIONS":
            asked = Headers(scope=scope)
            if "access-control-request-method" in asked:
                app = _preflight(asked)
        await app(scope, receive, send_to_any_origin)


def _preflight(asked: Headers) -> Response:
    return Response(
        headers={
            "Access-Control-Allow-Methods": "GET, POST",
            "Access-Control-Allow-Headers": asked.get("access-control-request-headers", "*"),
            "Access-Control-Max-Age": "86400",
        }
    )
