"""What the models of both games' decks are made of, and how pydantic's errors become ours.

A deck is a frozen dataclass whose annotations hold its defaults and limits. pydantic reads them
to validate a request's deck, to check a file's values one by one, and to write the JSON Schema.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar, get_type_hints

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    TypeAdapter,
    ValidationError,
    model_validator,
    with_config,
)
from pydantic_core import CoreSchema, core_schema

from judge import limits
from judge.errors import InputError, LimitError
from judge.text import clean_text, field_path, quoted

Model = TypeVar("Model")
Game = Literal["sentences", "syllables"]

FORMAT = 1
DEFAULT_NAME = "custom"


class RuleError(InputError):
    """A broken rule of decks, with the `code` and `advice` that the deck checker reports."""

    def __init__(self, code: str, field: str | None, fault: str, advice: str) -> None:
        super().__init__(f"{fault} {advice}", field)
        self.code, self.fault, self.advice = code, fault, advice


@dataclass(frozen=True)
class Limit:
    """How many of some `things` a deck may hold."""

    most: int
    things: str

    def check(self, count: int, field: str) -> None:
        if count > self.most:
            raise LimitError(f"Should have at most {self.most:,} {self.things}.", field)

    def passed(self) -> RuleError:
        """The same fault, as it is told at the row where the count goes over."""
        fault = f"A deck should have at most {self.most:,} {self.things}, and here it passes that."
        return RuleError("too_many_cards", None, fault, "Split it into smaller decks.")


@dataclass(frozen=True)
class Default:
    """What a field holds if it is absent or null. It comes last among the field's annotations."""

    value: object

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        given = core_schema.no_info_after_validator_function(
            lambda value: self.value if value is None else value,
            core_schema.nullable_schema(schema := handler(kind)),
            # An answer never holds the null, so its schema should not offer one.
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda value: value, return_schema=schema
            ),
        )
        return core_schema.with_default_schema(given, default=self.value)


def check_format(value: object) -> object:
    if type(value) is int and value > FORMAT:
        raise InputError(
            f"This deck has format {value}, and this judge reads format {FORMAT}. "
            "Upgrade sentence-judge to use it.",
            "format",
        )
    if type(value) is not int or value != FORMAT:
        fault = f"The file does not say that it has format {FORMAT}."
        raise RuleError("bad_value", "format", fault, f'Begin it with "format": {FORMAT}.')
    return value


def taken_id(card_id: str, owner: str, field: str = "id") -> RuleError:
    fault = f"The id “{card_id}” is already taken by {owner}."
    return RuleError("duplicate_id", field, fault, "Change it.")


def _cleaned(limit: int) -> BeforeValidator:
    return BeforeValidator(lambda value: clean_text(value, "", limit))


def _without_slash(name: object) -> object:
    if isinstance(name, str) and "/" in name:
        fault = "The name has a slash, but it is part of the deck's address."
        raise RuleError("bad_value", None, fault, "Use a hyphen.")
    return name


Text = Annotated[str, Field(max_length=limits.CARD_CHARACTERS), _cleaned(limits.CARD_CHARACTERS)]
Word = Annotated[str, Field(max_length=limits.WORD_CHARACTERS), _cleaned(limits.WORD_CHARACTERS)]
# An answer holds every field, also those that a request may leave out.
CONFIG = ConfigDict(json_schema_serialization_defaults_required=True)


@with_config(CONFIG)
class Part:
    """A deck or a part of one, which any mapping may give."""

    @model_validator(mode="before")
    @classmethod
    def _from_mapping(cls, data: object) -> dict[str, object]:
        if not isinstance(data, Mapping):
            raise InputError(f"Should be an object, not {quoted(data)}.")
        return dict(data)


@dataclass(frozen=True)
class DeckFile(Part):
    """The fields that a deck of either game begins with."""

    format: Annotated[
        int, Field(json_schema_extra={"const": FORMAT}), BeforeValidator(check_format)
    ]
    game: Game
    name: Annotated[
        Text,
        Field(description="How requests name the deck. If absent, the file's name."),
        Field(json_schema_extra={"pattern": "^[^/]*$"}),
        BeforeValidator(_without_slash),
        Default(""),
    ]
    title: Annotated[Text, Field(description="How people see the deck named."), Default("")]

    @model_validator(mode="after")
    def _named(self) -> Self:
        name = self.name or DEFAULT_NAME
        return replace(self, name=name, title=self.title or name)


@cache
def _adapter(model: type, name: str | None) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(model, include_extras=True)[name] if name else model)


def validate(model: type[Model], data: object) -> Model:
    """The data as a deck, or as a part of one. Raises the first thing that is wrong with it."""
    valid: Model = validate_field(model, None, data)
    return valid


def validate_field(model: type, name: str | None, value: object) -> Any:
    """The same for the field that is named, so that a checker can go on to the others."""
    try:
        return _adapter(model, name).validate_python(value)
    except ValidationError as errors:
        first = errors.errors()[0]
    cause = first.get("ctx", {}).get("error")
    if not isinstance(cause, InputError):
        should = first["msg"].partition("should ")[2].replace(" after validation", "")
        should = should.replace("a valid tuple", "a list").replace(", not more", "")
        given = "" if first["type"].startswith("too_") else f", not {quoted(first['input'])}"
        kind = LimitError if first["type"] in ("too_long", "less_than_equal") else InputError
        cause = kind(f"Should {should}{given}." if should else "Is required.")
    steps = [*first["loc"]]
    if cause.field and [cause.field] != steps[-1:]:
        steps.append(cause.field)
    if name and isinstance(cause, RuleError):
        raise cause
    raise (LimitError if isinstance(cause, LimitError) else InputError)(
        cause.message, field_path(steps) or None
    )
