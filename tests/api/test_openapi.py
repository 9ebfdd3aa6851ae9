"""Checks on every route, which a new route gets without asking."""

import pytest
from pydantic import TypeAdapter

from api.app import JOBS

ROUTES = [route for job in JOBS for route in job.router.routes if route.include_in_schema]


@pytest.fixture(scope="module")
def document(client):
    return client.get("/openapi.json").json()


@pytest.fixture(params=ROUTES, ids=lambda route: route.name)
def route(request):
    return request.param


@pytest.fixture
def operation(document, route):
    (method,) = route.methods
    return document["paths"][route.path_format][method.lower()]


@pytest.fixture
def gives(route, operation):
    return operation["responses"][str(route.status_code or 200)].get("content", {})


def test_operation_ids_are_unique():
    assert len({route.unique_id for route in ROUTES}) == len(ROUTES)


def test_a_route_is_described(document, route, operation, gives):
    assert operation["operationId"] == route.name
    assert operation["description"]
    assert all(media["schema"] for media in gives.values())
    error = operation["responses"]["4XX"]["content"]["application/problem+json"]
    assert error["schema"]["$ref"].rpartition("/")[2] in document["components"]["schemas"]


def test_a_route_has_an_example_that_is_true(client, route, operation, gives):
    takes = operation.get("requestBody", {}).get("content", {})
    if not takes and "security" in operation:
        return  # The path and the token are the whole call.
    assert any("example" in media for media in [*takes.values(), *gives.values()])
    body = takes.get("application/json", {}).get("example")
    if body and "{code}" in route.path:  # It needs a room, as in test_rooms.py.
        route.body_field.field_info.annotation.model_validate(body)
    elif body:
        answer = client.post(route.path, json=body)
        assert answer.status_code == (route.status_code or 200), answer.text
        if "application/json" not in gives:
            assert answer.headers["content-type"] in gives
            return
        # FastAPI trusts a dataclass's fields, so see that they are just what the schema says.
        shape = TypeAdapter(route.response_model)
        typed = shape.validate_json(answer.content, strict=True)
        assert shape.dump_python(typed, mode="json") == answer.json()
    if shown := gives.get("application/json", {}).get("example"):
        TypeAdapter(route.response_model).validate_python(shown)


def test_a_huge_number_is_no_bug(client, document, route, operation):
    takes = operation.get("requestBody", {}).get("content", {}).get("application/json")
    if takes and "{code}" not in route.path:
        model = document["components"]["schemas"][takes["schema"]["$ref"].rpartition("/")[2]]
        for name in (
            name for name, field in model["properties"].items() if "integer" in str(field)
        ):
            answer = client.post(route.path, json=takes["example"] | {name: 2**64})
            assert answer.status_code < 500, name
