"""Every list, map and object of every request stops at its first fault.

The places are read from the models' schemas, so a new route or field is covered without asking.
"""

import json

import pytest
from pydantic import TypeAdapter, ValidationError

from api.app import JOBS
from api.routes.classfiles import FileOptions
from api.validation import field_error
from judge.decks import Deck, PictureDeck
from judge.games.sentences import moves as sentence_moves
from judge.games.sentences import state as sentence_state
from judge.games.syllables import moves as syllable_moves
from judge.games.syllables import state as syllable_state

BODIES = {
    route.body_field.field_info.annotation
    for job in JOBS
    for route in job.router.routes
    if getattr(route, "body_field", None)
}
SHAPES = {kind.__name__: TypeAdapter(kind) for kind in (*BODIES, FileOptions, Deck, PictureDeck)}
# Like decks, these pass through a request unread, and are held to their models later.
SHAPES |= {
    "SentenceGame": sentence_state.SHAPE,
    "SyllableGame": syllable_state.SHAPE,
    "SentenceMove": sentence_moves.SENTENCE_MOVE,
    "SyllableMove": syllable_moves.SYLLABLE_MOVE,
}


def floods(schema, definitions, size):
    """For each list, map and object in a schema: a value that has `size` faults in that place."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for side in schema.get("anyOf") or schema.get("oneOf") or ():
        yield from floods(side, definitions, size)
    if inner := schema.get("contentSchema"):
        yield from map(json.dumps, floods(inner, definitions, size))
    if schema.get("type") == "array":
        yield [0.5] * size
        yield from ([flood] for flood in floods(schema.get("items", {}), definitions, size))
    if schema.get("type") == "object":
        fields = schema.get("properties", {})
        tags = {name: field["const"] for name, field in fields.items() if "const" in field}
        yield tags | {f"x{number}": 0.5 for number in range(size)}
        if isinstance(values := schema.get("additionalProperties"), dict):
            fields = {"x": values}
        for name, field in fields.items():
            yield from (tags | {name: flood} for flood in floods(field, definitions, size))


@pytest.fixture
def complaints(monkeypatch):
    """Counts what pydantic says of a value, also of the items of a batch."""
    counts = []

    def counted(error, item):
        counts.append(error.error_count())
        return field_error(error, item)

    monkeypatch.setattr("api.batches.field_error", counted)

    def count(shape, value):
        counts.clear()
        try:
            shape.validate_json(json.dumps(value))
        except ValidationError as error:
            return error.error_count()
        return max(counts, default=0)

    return count


@pytest.mark.parametrize("name", sorted(SHAPES))
def test_more_faults_make_no_more_complaints(complaints, name):
    shape = SHAPES[name]
    schema = shape.json_schema()
    few, many = ([*floods(schema, schema.get("$defs"), size)] for size in (40, 60))
    assert few
    for fewer, more in zip(few, many, strict=True):
        assert complaints(shape, more) == complaints(shape, fewer), json.dumps(fewer)[:200]


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"picture": {"words": [0] * 300_000}}, "picture.words[0]"),
        ({"picture": {"words": ["a"] * 200_000}}, "picture.words"),
        ({"picture": {"words": ["a"], "splits": dict.fromkeys(range(50_000))}}, "picture.splits.0"),
        ({"picture": {"words": [*[0] * 300_000, "\ud800"]}}, "picture.words[300000]"),
        (dict.fromkeys(range(50_000), 0), "0"),
    ],
)
def test_a_flood_is_refused_by_its_first_fault(client, refusal, more, field):
    body = json.dumps({"word": "car", "picture": "city-workshop", **more})
    assert refusal(client.post("/v1/rulings/word", content=body))["field"] == field


def test_the_options_in_a_form_have_a_limit(client, refusal):
    answer = client.post(
        "/v1/checks/file", files={"file": b"Dogs bark."}, data={"include": "1," * 600_000}
    )
    assert "1 MB" in refusal(answer)["detail"]


def test_the_deck_checker_stops_at_a_pictures_limit(client):
    deck = {"format": 1, "pictures": [{"id": "farm", "words": [0] * 50_000}]}
    assert len(client.post("/v1/decks/check", json={"deck": deck}).json()["problems"]) < 1_010
