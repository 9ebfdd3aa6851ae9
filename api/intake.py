"""A limit on the memory that requests hold while they arrive.

It counts bytes and not requests, so that callers who send next to nothing shut nobody out.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.errors import busy
from judge import limits

# Files may fill only half, so that they leave room for a game with a big deck.
MOST_BYTES = 20 * limits.FILE_BYTES


class Intake:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def receive_counted() -> Message:
            nonlocal size
            message = await receive()
            change = len(message.get("body", b"")) if message.get("more_body") else -size
            size += change
            self._held += change
            if size and self._held > (MOST_BYTES // 2 if size > limits.JSON_BYTES else MOST_BYTES):
                raise busy()
            return message

        try:
            await self.app(scope, receive_counted, send)
        finally:
            self._held -= size
