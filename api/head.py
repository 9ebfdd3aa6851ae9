"""HEAD, which monitors and link checkers send, and FastAPI's routes do not take."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class HeadAsGet:
    """Answers with the head of the GET. A stream is then told that its caller has gone."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            return await self.app(scope, receive, send)
        as_get, is_answered = {**scope, "method": "GET"}, asyncio.Event()
        unread: list[Message] = [{"type": "http.request"}]

        async def receive_nothing() -> Message:
            if unread:
                return unread.pop()
            await is_answered.wait()
            return {"type": "http.disconnect"}

        async def send_head(message: Message) -> None:
            if message["type"] == "http.response.start":
                scope["route"] = as_get.get("route")  # For the metrics.
                await send(message)
                await send({"type": "http.response.body"})
                is_answered.set()

        return await self.app(as_get, receive_nothing, send_head)
