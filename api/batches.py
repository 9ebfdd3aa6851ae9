"""Many requests in one, where a bad item does not fail the rest."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, TypeVar

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from api.errors import ProblemDetails, details
from api.validation import field_error
from judge import limits
from judge.errors import InputError, within

Item = TypeVar("Item")
Ruling = TypeVar("Ruling")


def _or_its_error(item: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(item)
    except ValidationError as error:
        return field_error(error, item)


Batch = Annotated[
    list[Annotated[Item, WrapValidator(_or_its_error)]], Field(max_length=limits.LIST_ITEMS)
]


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
