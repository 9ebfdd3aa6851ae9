"""Turning pydantic's list of complaints into one error that names a field."""

import json
from collections.abc import Mapping
from typing import Any

import orjson
from pydantic import ValidationError

from judge.errors import InputError
from judge.text import check_text, field_path

Place = tuple[str | int, ...]
Complaint = Mapping[str, Any]


def input_error(error: ValidationError, body: bytes) -> InputError:
    """The first thing wrong with a JSON body."""
    complaint = error.errors(include_url=False, include_input=False)[0]
    if complaint["type"] == "json_invalid":
        return _surrogate_error(body) or InputError(f"{complaint['msg']}.", "body")
    first = field_error(error, json.loads(body))
    return InputError(first.message, first.field or "body")


def field_error(error: ValidationError, data: object) -> InputError:
    """The first thing wrong with some data. It has no field if the whole is wrong."""
    complaints = error.errors(include_url=False, include_input=False)
    placed = [(_place(complaint, data), complaint) for complaint in complaints]
    # Each side of a union complains. The side that got furthest is the one that was meant.
    place = placed[0][0]
    for other, _ in placed:
        if len(other) > len(place) and other[: len(place)] == place:
            place = other
    first, *others = dict.fromkeys(_advice(found) for at, found in placed if at == place)
    advice = " or ".join([first, *(other.removeprefix("Should be ") for other in others)])
    return InputError(f"{advice}.", field_path(place))


def _place(complaint: Complaint, data: Any) -> Place:
    """Follow a complaint's path through the data, leaving out the names of unions' sides."""
    place = []
    for step in complaint["loc"]:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            place.append(step)
            data = data[step]
    if complaint["type"] == "missing":
        place.append(complaint["loc"][-1])
    return tuple(place)


def _advice(complaint: Complaint) -> str:
    cause = complaint.get("ctx", {}).get("error")
    if isinstance(cause, InputError):
        return cause.message.removesuffix(".")
    if complaint["type"] == "extra_forbidden":
        return "Is not a field of this request; /openapi.json lists them"
    if complaint["type"] == "missing":
        return "Is required"
    message: str = complaint["msg"]
    return message.replace("Input should", "Should").replace(" after validation", "")


def _surrogate_error(body: bytes) -> InputError | None:
    """pydantic calls a lone surrogate broken JSON. Python reads it, and so can say where it is."""
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return None
    place: list[str | int] = []
    while isinstance(value, dict | list) and len(place) < 16:
        items = value.items() if isinstance(value, dict) else enumerate(value)
        step, value = next((pair for pair in items if not _is_unicode(pair[1])), ("", None))
        place.append(step)
    try:
        if isinstance(value, str):
            check_text(value, "", len(value))
    except InputError as error:
        return InputError(error.message, field_path(place) or "body")
    return None


def _is_unicode(value: object) -> bool:
    try:
        orjson.dumps(value)
    except orjson.JSONEncodeError:
        return False
    return True
