"""Validation that stops at the first fault of each list, map and object.

Left alone, pydantic makes a complaint for every bad item and every unknown field. Half a million
of them fit in one request, and only the first is ever shown.
"""

from collections.abc import Callable
from typing import Any

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")
_PARTS = ("schema", "items_schema", "values_schema", "choices", "fields")


def stopping_schema(kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    schema = handler(kind)
    _make_stop(schema, handler)
    return schema


# As in `TypeAdapter(Annotated[Game, FIRST_FAULT])`. It holds for all that is inside the type.
FIRST_FAULT = GetPydanticSchema(stopping_schema)


def _make_stop(schema: Any, handler: GetCoreSchemaHandler) -> None:
    node: Any = handler.resolve_ref_schema(schema)
    if "stops" in node.get("metadata", {}):
        return
    node["metadata"] = {**node.get("metadata", {}), "stops": True}
    for name in _PARTS:
        for part in _parts(node, name):
            _make_stop(part, handler)
    if node["type"] in _COLLECTIONS:
        # Not strict, since a JSON array may reach a tuple as a list.
        node.update(fail_fast=True, strict=False)
    if node.get("config", {}).get("extra_fields_behavior") == "forbid":
        _guard(node if node["type"] == "typed-dict" else node["schema"])


def _parts(node: Any, name: str) -> list[Any]:
    held = node.get(name, [])
    if isinstance(held, dict):
        held = held.values() if name in ("choices", "fields") else [held]
    return [part for part in held if isinstance(part, dict)]


def _guard(node: Any) -> None:
    """pydantic has no `fail_fast` for unknown fields, so it is shown only one of them."""
    fields = node["fields"]
    known = frozenset(fields if isinstance(fields, dict) else (field["name"] for field in fields))
    ref = node.pop("ref", None)
    guarded = core_schema.no_info_before_validator_function(_pruner(known), {**node}, ref=ref)
    node.clear()
    node.update(guarded, metadata={"stops": True})


def _pruner(known: frozenset[str]) -> Callable[[object], object]:
    def prune(given: object) -> object:
        if type(given) is not dict or len(given) <= len(known):
            return given
        unknown = next(name for name in given if name not in known)
        return {name: given[name] for name in (*known, unknown) if name in given}

    return prune
