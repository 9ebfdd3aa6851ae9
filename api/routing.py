"""How a job declares its routes.

    router = job_router("sentence")

    @router.post("/v1/things", openapi_extra=example(body={"word": "cat"}))
    async def count_things(body: ThingsRequest) -> Things: ...

The function's name is the operation id. Its body is a `Body`, and its answer a dataclass.
"""

from collections.abc import Callable, Coroutine
from typing import Any, Self

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema
from starlette.datastructures import MutableHeaders

from api import errors
from api.validation import input_error
from judge import limits
from judge.first_fault import stopping_schema


class Body(BaseModel):
    """The base of JSON requests. A misspelt option is refused, and "5" is not a number."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def __get_pydantic_core_schema__(cls, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return stopping_schema(kind, handler)

    @classmethod
    def read(cls, content: bytes) -> Self:
        try:
            # As `model_validate_json`, without the cost of its options.
            body: Self = cls.__pydantic_validator__.validate_json(content)
        except ValidationError as error:
            raise input_error(error, content) from None
        return body


class _JsonRequest(Request):
    parsed: Body

    async def json(self) -> Body:
        return self.parsed


class _JsonRoute(APIRoute):
    """Reads a body as JSON whatever its Content-Type, and lets pydantic parse it.

    FastAPI's own parsing cannot serve: in strict mode, pydantic makes no dataclass from a dict.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle
        shape: Any = self.body_field.field_info.annotation

        async def handle_json(given: Request) -> Response:
            del MutableHeaders(scope=given.scope)["content-type"]
            request = _JsonRequest(given.scope, given.receive)
            request.parsed = shape.read(await request.body())
            return await handle(request)

        return handle_json


def job_router(tag: str) -> APIRouter:
    return APIRouter(
        tags=[tag],
        route_class=_JsonRoute,
        strict_content_type=False,
        max_body_size=limits.JSON_BYTES,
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
