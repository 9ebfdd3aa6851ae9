"""Requests made up from our own OpenAPI file. JUDGE_FUZZ_EXAMPLES makes the run a long one."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.service import valid_requests

pytestmark = pytest.mark.release

EXAMPLES = int(os.environ.get("JUDGE_FUZZ_EXAMPLES", "30"))
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
)
PATHS = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_bytes())["paths"]
RULED = [
    path
    for path in PATHS
    if path.startswith(("/v1/rulings", "/v1/hints", "/v1/games"))
    or path in ("/v1/syllables", "/v1/checks", "/v1/decks/check")
]
FUZZ = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(scope="module")
def client(service):
    with service.client() as client:
        yield client


@pytest.fixture(scope="module")
def schema(service):
    return schemathesis.openapi.from_url(f"{service.url}/openapi.json")


def send(case, **options):
    checks = [getattr(schemathesis.checks, name) for name in CHECKS]
    answer = case.call(timeout=120, **options)
    case.validate_response(answer, checks=checks)
    return answer.status_code


def assert_reached_the_rules(statuses):
    """A 409 is a referee's ruling too."""
    print(dict(statuses))
    assert statuses[200] + statuses[409] >= statuses.total() / 5


@pytest.fixture
def own_service(serve):
    """Made-up room codes shut the caller out of rooms for a minute, so it is not shared."""
    with serve() as server:
        yield server


def test_no_request_gets_a_5xx_or_an_answer_outside_its_schema(own_service, tmp_path):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{own_service.url}/openapi.json",
    ]
    flags = ["--phases=examples,fuzzing", "--suppress-health-check=all", "--seed=1"]
    flags += ["--request-timeout=120"]  # The first check of writing loads the encoder.
    flags += [f"--checks={','.join(CHECKS)}", f"--max-examples={EXAMPLES // 2}"]
    done = subprocess.run(
        [*command, *flags], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    print(done.stdout[-3000:])
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("path", RULED)
def test_nor_does_a_valid_request_that_is_varied(client, schema, path):
    valid, statuses = valid_requests.bodies(client)[path], Counter()

    @FUZZ
    @given(schema[path]["POST"].as_strategy(), st.data())
    def vary(case, data):
        case.body = data.draw(valid_requests.varied(valid, case.body))
        statuses[send(case)] += 1

    vary()
    assert_reached_the_rules(statuses)


@pytest.mark.parametrize("game", valid_requests.GAMES)
def test_nor_does_a_varied_move_in_a_room(client, schema, game):
    seats = [client.post("/v1/rooms", json={"game": game, "name": "Ada"}).json()]
    code = seats[0]["code"]
    seats += (
        client.post(f"/v1/rooms/{code}/seats", json={"name": n}).json() for n in ("Ben", "Cy")
    )
    tokens = [{"Authorization": f"Bearer {seat['token']}"} for seat in seats]
    assert client.post(f"/v1/rooms/{code}/start", json={}, headers=tokens[0]).is_success
    moves = [turn["move"] for turn in valid_requests.turns(client, game)]
    moves += [{"type": "vote", "agree": True}, {"type": "overrule", "verdict": "valid"}] * 10
    valid = [{"move": {k: v for k, v in move.items() if k != "seat"}} for move in moves]
    operation, statuses = schema["/v1/rooms/{code}/moves"]["POST"], Counter()

    @FUZZ
    @given(valid_requests.varied(valid, {}))
    def vary(body):
        for token in tokens:
            body["id"] = statuses.total()
            case = operation.Case(path_parameters={"code": code}, body=body, headers=token)
            statuses[send(case)] += 1

    vary()
    assert_reached_the_rules(statuses)
