import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest


@pytest.fixture(scope="session", autouse=True)
def temporary_store(tmp_path_factory):
    """No test, and no server that a test starts, keeps rooms in the user's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_STORE", str(tmp_path_factory.mktemp("store") / "rooms.sqlite"))
        yield


@pytest.fixture(scope="session")
def tool():
    """Finds a program. Without it a test is skipped, or fails where CI requires it."""

    def find(name):
        path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if path is None:
            required = os.environ.get("JUDGE_REQUIRE_TOOLS") == "1"
            (pytest.fail if required else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def run_redis(tool, tmp_path_factory):
    """Runs a Redis of our own on loopback, and gives its URL. A `port` starts it again."""

    @contextmanager
    def run(port=0):
        with socket.create_server(("127.0.0.1", port)) as probe:
            port = probe.getsockname()[1]
        command = [tool("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        folder = tmp_path_factory.mktemp("redis")
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder) as process:
            try:
                assert any(b"Ready to accept" in line for line in process.stdout)
                yield f"redis://127.0.0.1:{port}"
            finally:
                process.kill()

    return run
