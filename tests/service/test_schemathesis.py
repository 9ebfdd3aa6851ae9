"""Requests made up from our own OpenAPI file. JUDGE_FUZZ_SECONDS makes the run a long one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.release

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


def test_no_request_gets_a_5xx_or_an_answer_outside_its_schema(service, tmp_path):
    seconds = os.environ.get("JUDGE_FUZZ_SECONDS")
    length = [f"--max-time={seconds}"] if seconds else ["--max-examples=15", "--seed=1"]
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{service.url}/openapi.json"]
    flags = [f"--checks={CHECKS}", "--phases=examples,fuzzing", "--suppress-health-check=all"]
    done = subprocess.run(
        [*command, *flags, *length], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    print(done.stdout[-3000:])
    assert done.returncode == 0, done.stdout + done.stderr
