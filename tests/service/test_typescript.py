import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.release

HERE = Path(__file__).parent
PACKAGES = "openapi-typescript@7.9.1 openapi-fetch@0.14.0 typescript@5.9.2 @types/node@20.19.9"


def test_a_generated_client_compiles_and_gets_a_ruling(service, tool, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "package.json").write_text('{"type": "module", "private": true}')
    shutil.copy(HERE / "client.ts", tmp_path)
    run(tool("npm"), "install", "--no-audit", "--no-fund", *PACKAGES.split())
    programs = tmp_path / "node_modules" / ".bin"
    openapi = HERE.parents[1] / "docs" / "openapi.json"
    run(programs / "openapi-typescript", openapi, "--default-non-nullable=false", "-o", "judge.ts")
    run(programs / "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "client.ts")
    assert run(tool("node"), "client.js", service.url) == "valid At a castle, Pip blasted off.\n"
