"""Where the values of a JSON text are. The json module reads them but keeps no places."""

import json
import re
from collections.abc import Iterator

Span = tuple[int, int]

_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_DECODER = json.JSONDecoder()


def root(text: str) -> int:
    """Where the outermost value starts."""
    return _skip(text, 0)


def members(text: str, start: int) -> dict[str, Span]:
    """The span of each value in the object at `start`. The text must be sound JSON."""
    spans = items(text, start)
    return {json.loads(text[a:b]): value for (a, b), value in zip(spans, spans, strict=True)}


def items(text: str, start: int) -> Iterator[Span]:
    """The span of each item in the list at `start`."""
    at = start + 1
    while text[(at := _skip(text, at))] not in "]}":
        end = _DECODER.raw_decode(text, at)[1]
        yield at, end
        at = end


def _skip(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at
