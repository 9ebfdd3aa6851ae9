import json
import os
import socket
import subprocess
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

RULING = "/v1/rulings/sentence"


def samples(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return [sample for family in families for sample in family.samples]


def test_metrics_add_up_across_workers(serve, tmp_path):
    with serve("--workers", "2", env=os.environ | {"TMPDIR": str(tmp_path)}) as server:
        sent = 0
        # Until each worker has answered some, as the files that they keep show.
        while (
            sent < 20 or sum(RULING.encode() in f.read_bytes() for f in tmp_path.rglob("*.db")) < 2
        ):
            assert sent < 2000
            with server.client() as client:
                client.post(RULING, json={"cards": ["Pip", "sang"]})
            sent += 1
        with server.client() as client:
            client.post(RULING, json={"cards": ["Pip"]})
            client.post(RULING, json={})
            client.post(f"{RULING}/batch", json={"plays": [{"cards": ["Pip"]}] * 3})
            found = samples(client)
    counts = {
        (sample.labels["status"], sample.labels["verdict"]): sample.value
        for sample in found
        if sample.name == "judge_request_seconds_count" and sample.labels["route"] == RULING
    }
    assert counts == {("200", "valid"): sent, ("200", "invalid"): 1, ("422", ""): 1}
    assert [s.value for s in found if s.name == "judge_listed_verdicts_total"] == [3]
    assert list(tmp_path.iterdir()) == []


def test_sigterm_finishes_a_request_in_flight(serve):
    body = json.dumps({"cards": ["Pip", "sneezed"]}).encode()
    head = f"POST {RULING} HTTP/1.1\r\nHost: judge\r\nExpect: 100-continue\r\n"
    with serve() as server, socket.create_connection(("127.0.0.1", server.port), 30) as caller:
        caller.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode())
        assert b"100 Continue" in caller.recv(1024)
        server.process.terminate()
        while "Waiting for connections" not in server.log.read_text():
            assert server.process.poll() is None
            time.sleep(0.05)
        caller.sendall(body)
        assert b'"sentence":"Pip sneezed."' in caller.makefile("rb").read()


def test_no_ones_text_is_logged_or_counted(service):
    secret = "Zorblaxina"
    with service.client() as client:
        statuses = [
            client.post(RULING, json={"cards": [secret, "sang"]}),
            client.post(RULING, json={"cards": [{"type": secret}]}),
            client.post("/v1/checks", json={"text": f"{secret} runned."}),
            client.post(f"/v1/checks/file?words={secret}", content=f"{secret} runned.".encode()),
            client.post("/v1/rulings/word", json={"word": secret, "picture": "city-workshop"}),
            client.post("/v1/games/syllables", json={"players": [secret, "Ben"]}),
            client.get(f"/{secret}"),
        ]
        assert [answer.status_code for answer in statuses] == [200, 422, 200, 200, 200, 200, 404]
        assert secret not in client.get("/metrics").text + service.log.read_text()


def test_a_check_stops_when_its_caller_hangs_up_or_its_worker_is_killed(serve):
    body = json.dumps({"text": "The dogs barks at the moon. " * 30_000}).encode()
    head = f"POST /v1/checks HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n".encode()

    def running():
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
        rows = map(str.split, table.splitlines())
        return {int(pid): int(parent) for pid, parent, state in rows if "Z" not in state}

    def soon(find):
        for _ in range(100):
            if found := find():
                return found
            time.sleep(0.1)
        pytest.fail("It did not happen.")

    with serve() as server:

        def stops_at(ending):
            with socket.create_connection(("127.0.0.1", server.port), 30) as caller:
                caller.sendall(head + body)
                (helper,) = soon(lambda: [p for p, of in running().items() if of == worker])
                ending(caller)
                return soon(lambda: helper not in running())

        worker = server.process.pid
        assert stops_at(lambda caller: caller.close())
        assert stops_at(lambda _: server.process.kill())
    assert "Traceback" not in server.log.read_text()
