"""Every failure as application/problem+json (RFC 9457)."""

import logging
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.errors import IllegalMoveError, InputError, ModelError
from judge.rooms import (
    BadTokenError,
    NoRoomError,
    NotAllowedError,
    RoomError,
    TooManyError,
    UnavailableError,
)
from judge.text import printable

MEDIA_TYPE = "application/problem+json"
BUG = "The judge has a bug. Its log says where."
# What the CORS middleware adds, for the answers that do not pass through it.
ANY_ORIGIN = {"access-control-allow-origin": "*", "access-control-expose-headers": "*"}
ROOM_STATUSES: dict[type[RoomError], int] = {
    BadTokenError: 401,
    NotAllowedError: 403,
    NoRoomError: 404,
    TooManyError: 429,
    UnavailableError: 503,
}

_RETRY_SECONDS = 2

_log = logging.getLogger("uvicorn.error")


@dataclass(frozen=True)
class ProblemDetails:
    """Why a request was not judged. `field` says where, as in `cards[2].text`."""

    type: str
    title: str
    status: int
    detail: str
    field: str | None


_CONTENT = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}}
RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {
        "description": "The request is wrong. `detail` says what would be right.",
        "content": _CONTENT,
    },
    503: {
        "description": "Busy, or the store of rooms is down. See Retry-After.",
        "content": _CONTENT,
    },
}


def details(status: int, detail: str, field: str | None = None) -> ProblemDetails:
    return ProblemDetails(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        detail=printable(f"{field}: {detail}" if field else detail),
        field=field and printable(field),
    )


def problem(
    status: int, detail: str, field: str | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(orjson.dumps(details(status, detail, field)), status, headers, MEDIA_TYPE)


def busy() -> HTTPException:
    detail = f"The judge is busy. Try again in {_RETRY_SECONDS} seconds."
    return HTTPException(503, detail, {"Retry-After": str(_RETRY_SECONDS)})


async def _bad_input(_: Request, error: InputError) -> Response:
    return problem(422, error.message, error.field)


async def _bad_parameter(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    source, *place = first["loc"]
    return problem(422, f"{first['msg']}.", ".".join(map(str, place)) or source)


async def _illegal_move(_: Request, error: IllegalMoveError) -> Response:
    return problem(409, str(error))


async def _room_refused(_: Request, error: RoomError) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, BadTokenError) else {}
    if error.retry_seconds:
        headers["Retry-After"] = str(error.retry_seconds)
    return problem(ROOM_STATUSES[type(error)], str(error), headers=headers)


async def _no_model(_: Request, error: ModelError) -> Response:
    return problem(503, str(error))


async def _refused(request: Request, error: HTTPException) -> Response:
    status, detail = error.status_code, error.detail
    if status == 404 and detail == HTTPStatus.NOT_FOUND.phrase:
        detail = "There is no such route. /openapi.json lists them."
    elif status == 405 and error.headers:
        allowed = error.headers["Allow"]
        headers = {"Allow": "GET, HEAD" if allowed == "GET" else allowed}
        return problem(405, f"This route takes {allowed}, not {request.method}.", headers=headers)
    return problem(status, detail, headers=error.headers)


HANDLERS: dict[Any, Any] = {
    InputError: _bad_input,
    RequestValidationError: _bad_parameter,
    IllegalMoveError: _illegal_move,
    RoomError: _room_refused,
    ModelError: _no_model,
    HTTPException: _refused,
}


class LastResort:
    """Words the two failures that no handler can: too large a body, and a bug.

    Starlette's body limit sends its own 413, in plain text. A bug is logged by its place and
    without its message, which may quote a pupil.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def send_worded(message: Message) -> None:
            nonlocal too_large
            if message.get("status") == 413:
                too_large = True
                megabytes = scope[MAX_BODY_SIZE_SCOPE_KEY] >> 20
                detail = f"Should be at most {megabytes} MB ({megabytes << 20:,} bytes)."
                await problem(413, detail, "body")(scope, receive, send)
            elif not too_large:
                await send(message)

        try:
            await self.app(scope, receive, send_worded)
        except ClientDisconnect:
            pass
        except Exception as error:
            if scope["type"] != "http":
                raise
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s while answering a request\n%s", type(error).__name__, frames)
            await problem(500, BUG)(scope, receive, send)
