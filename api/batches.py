"""Many requests in one, where a bad item does not fail the rest."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, TypeVar

from fastapi import Request, Response
from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from api.errors import ProblemDetails, details
from api.heavy import errands
from api.metrics import measured
from api.validation import field_error
from api.work import off_loop
from judge import limits
from judge.errors import InputError, within

Item = TypeVar("Item")
Ruling = TypeVar("Ruling")

_SHORT_BYTES = 4_000


def _or_its_error(item: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(item)
    except ValidationError as error:
        return field_error(error, item)


Batch = Annotated[
    list[Annotated[Item, WrapValidator(_or_its_error)]], Field(max_length=limits.LIST_ITEMS)
]


async def answer_batch(request: Request, rule_all: Callable[[], Ruling]) -> Ruling | Response:
    """A short batch is a game at play, and a long one is heavy work."""
    if len(await request.body()) <= _SHORT_BYTES:
        return measured(request, await off_loop(rule_all))
    return await errands.answer(request, rule_all)


def each_ruled(
    field: str, items: Sequence[Item | InputError], rule: Callable[[Item], Ruling]
) -> Iterator[tuple[Ruling | None, ProblemDetails | None]]:
    """For each item its ruling, or else the error that it would have got alone."""
    for at, item in enumerate(items):
        try:
            if isinstance(item, InputError):
                raise item
            yield rule(item), None
        except InputError as error:
            placed = within(f"{field}[{at}]", error)
            yield None, details(422, placed.message, placed.field)
