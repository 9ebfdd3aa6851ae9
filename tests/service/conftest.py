"""Real processes on loopback, for what a test client cannot show."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
import pytest

JUDGE = Path(sys.executable).with_name("judge")
SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
KINDS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@dataclass
class Running:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def client(self):
        return httpx2.Client(base_url=self.url, trust_env=False, timeout=60)


@pytest.fixture(scope="session")
def run_server(tmp_path_factory):
    """Runs the command that `command_for(port)` gives until /healthz answers, and later ends it."""

    @contextmanager
    def run(command_for, **options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        log = tmp_path_factory.mktemp("server") / "log"
        with log.open("wb") as out:
            process = subprocess.Popen(command_for(port), stdout=out, stderr=out, **options)
        server = Running(process, port, log)
        try:
            wait_until_ready(server)
            yield server
        finally:
            process.terminate()
            process.wait(60)

    return run


def wait_until_ready(server):
    with server.client() as client:
        for _ in range(900):
            assert server.process.poll() is None, server.log.read_text()
            try:
                if client.get("/healthz").status_code == 200:
                    return
            except httpx2.TransportError:
                pass
            time.sleep(0.1)
    pytest.fail(f"The server did not start:\n{server.log.read_text()}")


@pytest.fixture(scope="session")
def serve(run_server):
    def run(*flags, judge=JUDGE, **options):
        return run_server(lambda port: [judge, "serve", "--port", str(port), *flags], **options)

    return run


@pytest.fixture(scope="session")
def service(serve):
    with serve() as server:
        yield server


@pytest.fixture(scope="session")
def nginx(run_server, tool):
    """Runs deploy/nginx.conf in front of two replicas, with its files in `folder`."""

    def run(replicas, folder):
        def command(port):
            site = SITE.read_text().replace("listen 80;", f"listen 127.0.0.1:{port};")
            for default, replica in zip((8001, 8002), replicas, strict=True):
                site = site.replace(f":{default} ", f":{replica.port} ")
            site = site.replace("/var/log/nginx", str(folder))
            temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in KINDS)
            main = f"daemon off; pid {folder}/pid; events {{}} http {{ {temporary}\n{site} }}"
            (folder / "nginx.conf").write_text(main)
            return [tool("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]

        return run_server(command)

    return run
