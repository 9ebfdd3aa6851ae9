"""uvicorn's HTTP/1.1, mended for callers that offer an upgrade and for callers that stall.

An app can do neither: it never sees the dropped body, half a head, or an answer left unread.
Nor can it send a head and its body as one write.
"""

import asyncio
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from api import errors

# While the service waits for a caller, this many bytes must move in this many seconds.
PATIENCE_SECONDS = 30
_LEAST_BYTES = 1_024
# Once the service is told to stop, a request has this long to finish arriving.
STOPPING_SECONDS = 5
WATCH_SECONDS = 1.0


class _Joining:
    """Sends an answer's head with its body, where uvicorn writes them apart.

    If a worker dies between the two, a proxy has begun to answer and cannot try another worker.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        head, self._head = self._head, b""
        # A stream has no length, and its caller must not wait for the first event.
        if not head and data.startswith(b"HTTP/1.1 ") and b"\ncontent-length:" in data:
            self._head = data
        else:
            self._transport.write(head + data)

    def flush(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")

    def close(self) -> None:
        self.flush()
        self._transport.close()


class Connection(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._joining = _Joining(transport)
        self._received = self._unsent = 0
        self._is_stopping = False
        self._idle_since: float | None = None
        self._watched = self.cycle
        self._moved_at = self.loop.time()
        self._timer = self.loop.call_later(WATCH_SECONDS, self._watch)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self._is_stopping, self._moved_at = True, self.loop.time()
        super().shutdown()

    def data_received(self, data: bytes) -> None:
        """Java and `curl --http2` offer HTTP/2, at which the parser takes a body for that protocol.

        The service declines every upgrade, so such a request is read again without its offer.
        """
        self._idle_since = None
        self._received += len(data)
        while True:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                if self.scope["method"] == "CONNECT":
                    break
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
            except httptools.HttpParserError:
                break
        self._refuse(400, "This is not an HTTP/1.1 request that the judge can read.")

    def on_response_complete(self) -> None:
        """As uvicorn's, but `_watch` times the idle connection."""
        self._joining.flush()
        if self.pipeline or self.transport.is_closing():
            super().on_response_complete()
        else:
            self.server_state.total_requests += 1
            self.flow.resume_reading()
            self._idle_since = self.loop.time()

    def _start_asgi_task(self, cycle: Any, app: Any) -> None:
        cycle.transport = self._joining
        super()._start_asgi_task(cycle, app)

    def _should_upgrade(self) -> bool:
        """Asked only of a request with an offer. Yes keeps uvicorn from starting on it."""
        return True

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join(lines) + b"\r\n\r\n"

    def _watch(self) -> None:
        """One timer for a connection costs less than one for each request."""
        self._timer = self.loop.call_later(WATCH_SECONDS, self._watch)
        unsent, now = self.transport.get_write_buffer_size(), self.loop.time()
        if self._idle_since is not None and now - self._idle_since >= self.timeout_keep_alive:
            self.timeout_keep_alive_handler()
        has_moved = (
            self.cycle is not self._watched
            or unsent < self._unsent
            or (self._received >= _LEAST_BYTES and not self._is_stopping)
        )
        self._unsent = unsent
        if has_moved or not (unsent or self._is_receiving()):
            self._watched, self._received, self._moved_at = self.cycle, 0, now
        elif now - self._moved_at < (STOPPING_SECONDS if self._is_stopping else PATIENCE_SECONDS):
            return
        elif unsent:
            self.transport.abort()
        elif self._is_stopping:
            self._refuse(
                503, "The judge is stopping. Send the request again.", ("retry-after", "1")
            )
        else:
            self._refuse(408, f"The request stalled for {PATIENCE_SECONDS} seconds. Send it again.")

    def _is_receiving(self) -> bool:
        if self.cycle is None or self.cycle.response_complete:
            return self._idle_since is None
        return self.cycle.more_body and not self.flow.read_paused

    def _refuse(self, status: int, detail: str, *headers: tuple[str, str]) -> None:
        """Close the connection, and say why unless that would break into an answer."""
        if self.cycle is None or self.cycle.response_complete or not self.cycle.response_started:
            given = {**errors.ANY_ORIGIN, "connection": "close", **dict(headers)}
            answer = errors.problem(status, detail, headers=given)
            head = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
            self.transport.write(STATUS_LINE[status] + head + b"\r\n" + answer.body)
        self.transport.close()
