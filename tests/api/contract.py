"""Compares two OpenAPI documents. Run it, as `make openapi` does, to update the committed one."""

import json
import sys
from pathlib import Path

from api.app import create_app

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.json"
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def current():
    return json.loads(json.dumps(create_app().openapi()))


def committed():
    return json.loads(COMMITTED.read_text("utf-8"))


def breaks(old, new):
    """What a client that was written against `old` would trip on."""
    found = []
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            now = new["paths"].get(path, {}).get(method)
            faults = ["is gone"] if now is None else _operation(old, was, new, now)
            found += (f"{method.upper()} {path} {fault}" for fault in faults)
    return found


def _operation(old, was, new, now):
    success = min(was["responses"])
    if was["operationId"] != now["operationId"]:
        yield "has another operation id"
    yield from Comparison(old, new, sent=True).schemas(_query(was), _query(now), "parameters")
    for sent, before, after in (
        (True, was.get("requestBody", {}), now.get("requestBody", {})),
        (False, was["responses"][success], now["responses"].get(success, {})),
    ):
        for media, content in before.get("content", {}).items():
            where = "request" if sent else "answer"
            if media not in after.get("content", {}):
                yield f"{where} is no longer {media}"
                continue
            schemas = content["schema"], after["content"][media]["schema"]
            yield from Comparison(old, new, sent=sent).schemas(*schemas, where)


def _query(operation):
    parameters = operation.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


class Comparison:
    """What is sent may only widen, and what is answered may only narrow or gain fields."""

    def __init__(self, old, new, *, sent):
        self.old, self.new, self.sent = old, new, sent

    def schemas(self, was, now, where):
        olds, news = _choices(self.old, was), _choices(self.new, now)
        if self.sent:
            groups = [[(before, after) for after in news] for before in olds]
        else:
            # Tagged unions in answers, such as events, are open: only the old tags must hold.
            tags = [_tag(before) for before in olds]
            known = [after for after in news if _tag(after) is None or _tag(after) in tags]
            groups = [[(before, after) for before in olds] for after in known]
        for pairs in groups:
            alike = [pair for pair in pairs if _tag(pair[0]) == _tag(pair[1])] or pairs
            yield from min((list(self._plain(*pair, where)) for pair in alike), key=len)

    def _plain(self, was, now, where):
        narrow, wide = (was, now) if self.sent else (now, was)
        if wide.get("type") not in (None, narrow.get("type")):
            yield f"{where} has another type"
            return
        if _values(wide) and not (_values(narrow) and _values(narrow) <= _values(wide)):
            yield f"{where} has other values"
        if self.sent and _is_tighter(was, now):
            yield f"{where} has a tighter limit"
        for name in sorted({*wide.get("required", ())} - {*narrow.get("required", ())}):
            yield f"{where}.{name} is {'now' if self.sent else 'no longer'} required"
        for name, before in was.get("properties", {}).items():
            after = now.get("properties", {}).get(name)
            if after is None:
                yield f"{where}.{name} is gone"
                continue
            if self.sent and before.get("default") != after.get("default"):
                yield f"{where}.{name} has another default"
            yield from self.schemas(before, after, f"{where}.{name}")
        for part in ("items", "additionalProperties"):
            if isinstance(was.get(part), dict) and isinstance(now.get(part), dict):
                yield from self.schemas(was[part], now[part], f"{where}[]")


def _choices(document, schema):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _choices(document, document["components"]["schemas"][name])
    union = schema.get("anyOf") or schema.get("oneOf")
    return [each for part in union for each in _choices(document, part)] if union else [schema]


def _tag(schema):
    return schema.get("properties", {}).get("type", {}).get("const")


def _values(schema):
    return {schema["const"]} if "const" in schema else set(schema.get("enum", ()))


def _is_tighter(was, now):
    raised = (now[key] > was.get(key, float("-inf")) for key in LOWER_BOUNDS if key in now)
    lowered = (now[key] < was.get(key, float("inf")) for key in UPPER_BOUNDS if key in now)
    return any(raised) or any(lowered) or now.get("pattern") not in (None, was.get("pattern"))


if __name__ == "__main__":
    if COMMITTED.exists() and (faults := breaks(committed(), current())):
        sys.exit("\n".join(["This would break clients:", *faults]))
    COMMITTED.write_text(json.dumps(current(), indent=1, ensure_ascii=False) + "\n", "utf-8")
