"""How a job declares its routes.

    router = job_router("sentence")

    @router.post("/v1/things", openapi_extra=example(body={"word": "cat"}))
    async def count_things(body: ThingsRequest, request: Request) -> Things: ...

The function's name is the operation id. Its body is a `Body`, and its answer a dataclass.
"""

from collections.abc import Callable, Iterable
from inspect import iscoroutinefunction
from typing import Any, get_type_hints

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from api import errors
from api.validation import input_error


class Body(BaseModel):
    """The base of JSON requests. A misspelt option is refused, and "5" is not a number."""

    model_config = ConfigDict(strict=True, extra="forbid")


class JsonRoute(APIRoute):
    """A route that validates the raw body in one pass and writes its answer with orjson.

    FastAPI still describes it from its signature, but its request handling, which costs more than
    a ruling, is skipped. That holds for an async function that takes only `body`, `request` and
    text from the path. Any other (a query, an upload) is handled by FastAPI as usual.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        takes = get_type_hints(endpoint, include_extras=True)
        takes.pop("return", None)
        self._body: type[Body] | None = takes.pop("body", None)
        self._takes_request = takes.pop("request", None) is not None
        plain = takes == dict.fromkeys(self.param_convertors, str) and not self.dependencies
        self.is_plain = plain and iscoroutinefunction(endpoint)
        if self.is_plain:
            self.app = self._answer

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        arguments = dict(scope["path_params"])
        if self._body:
            body = await _read(receive)
            try:
                arguments["body"] = self._body.__pydantic_validator__.validate_json(body)
            except ValidationError as error:
                complaints = error.errors(include_url=False, include_input=False)
                raise input_error(complaints, body) from None
        if self._takes_request:
            arguments["request"] = Request(scope, receive)
        result = scope["result"] = await self.endpoint(**arguments)
        if isinstance(result, Response):
            await result(scope, receive, send)
            return
        content = orjson.dumps(result)
        headers = [
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(content)),
        ]
        status = self.status_code or 200
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})


class Shortcut:
    """Hand a POST straight to its plain route. FastAPI's way there costs as much as a ruling."""

    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self.app = app
        self.routes = {
            route.path: route
            for route in routes
            if isinstance(route, JsonRoute) and route.is_plain and route.methods == {"POST"}
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self.routes.get(scope["path"]) if scope.get("method") == "POST" else None
        if route is None or route.param_convertors:
            await self.app(scope, receive, send)
            return
        scope["route"], scope["path_params"] = route, {}
        try:
            await route.app(scope, receive, send)
        except tuple(errors.HANDLERS) as error:
            kind = next(kind for kind in type(error).__mro__ if kind in errors.HANDLERS)
            answer = await errors.HANDLERS[kind](Request(scope), error)
            await answer(scope, receive, send)


async def _read(receive: Receive) -> bytes:
    chunks = []
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)


def job_router(tag: str) -> APIRouter:
    return APIRouter(
        tags=[tag],
        route_class=JsonRoute,
        responses=errors.RESPONSES,
        generate_unique_id_function=lambda route: route.name,
    )


def example(*, body: object = None, answer: object = None) -> dict[str, Any]:
    """A route's `openapi_extra`: a request to try, an answer, or both. The tests post each body."""
    extra: dict[str, Any] = {}
    if body is not None:
        extra["requestBody"] = {"content": {"application/json": {"example": body}}}
    if answer is not None:
        extra["responses"] = {"200": {"content": {"application/json": {"example": answer}}}}
    return extra
