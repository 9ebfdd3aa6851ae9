"""Callers that offer HTTP/2, and callers that stall."""

import json
import re
import select
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

RULING, FILE = "/v1/rulings/sentence", "/v1/checks/file"
PLAY = json.dumps({"cards": ["Pip", "sneezed"]})
OFFER = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
# `judge serve`, with less patience and less room.
IMPATIENT = """
from api import connections, intake
from judge.cli.app import app
connections.PATIENCE_SECONDS, connections.WATCH_SECONDS, intake.MOST_BYTES = 2, 0.1, 8 << 20
app()
"""
JAVA = """
import java.net.URI;
import java.net.http.*;

class Post {
    public static void main(String[] given) throws Exception {
        var post = HttpRequest.newBuilder(URI.create(given[0]))
            .POST(HttpRequest.BodyPublishers.ofString(given[1])).build();
        var client = HttpClient.newHttpClient();
        for (int i = 0; i < 2; i++)
            System.out.println(client.send(post, HttpResponse.BodyHandlers.ofString()).body());
    }
}
"""


@pytest.fixture(scope="module")
def impatient(run_server):
    command = [sys.executable, "-c", IMPATIENT, "serve", "--port"]
    with run_server(lambda port: [*command, str(port)]) as server:
        yield server


@pytest.fixture
def call():
    with ExitStack() as callers:

        def connect(server, text):
            caller = callers.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            caller.sendall(text.encode())
            return caller

        yield connect


def head(path, length, more=""):
    return f"POST {path} HTTP/1.1\r\nHost: judge\r\n{more}Content-Length: {length}\r\n\r\n"


def all_of(caller):
    with caller.makefile("rb") as answer:
        return answer.read()


def test_curl_that_offers_http2(impatient, tool):
    command = [tool("curl"), "-s", "--noproxy", "*", "--http2", "-d", PLAY, impatient.url + RULING]
    assert json.loads(subprocess.check_output(command))["sentence"] == "Pip sneezed."


def test_javas_standard_client(impatient, tmp_path):
    if not shutil.which("javac"):
        pytest.skip("Java is not installed")
    (source := tmp_path / "Post.java").write_text(JAVA)
    answers = subprocess.check_output(["java", source, impatient.url + RULING, PLAY]).splitlines()
    assert [json.loads(answer)["sentence"] for answer in answers] == ["Pip sneezed."] * 2


def test_an_offer_is_declined_however_the_body_comes(impatient, call):
    waiting = call(impatient, head(RULING, len(PLAY), f"{OFFER}Expect: 100-continue\r\n"))
    assert b"100 Continue" in waiting.recv(1024)
    chunked = f"POST {RULING} HTTP/1.1\r\n{OFFER}Transfer-Encoding: chunked\r\n\r\n"
    chunked += f"{len(PLAY):x}\r\n{PLAY}\r\n0\r\n\r\n"
    last = head(RULING, len(PLAY), f"{OFFER}Connection: close\r\n") + PLAY
    waiting.sendall((PLAY + chunked + last).encode())
    assert all_of(waiting).count(b'"sentence":"Pip sneezed."') == 3


@pytest.mark.parametrize("text", ["CONNECT judge:80 HTTP/1.1\r\n\r\n", "Hello!\r\n\r\n"])
def test_what_is_no_request_is_refused(impatient, call, text):
    assert all_of(call(impatient, text)).startswith(b"HTTP/1.1 400")


def test_a_request_that_stalls_anywhere_gets_a_408(impatient, call):
    starts = ["", "POST /v1/che", head(RULING, 99), head(RULING, 99) + "{", head(FILE, 9999) + "We"]
    for caller in [call(impatient, start) for start in starts]:
        top, body = all_of(caller).split(b"\r\n\r\n")
        assert json.loads(body)["status"] == 408
        assert b"access-control-allow-origin: *" in top
    assert "Traceback" not in impatient.log.read_text()


def test_a_slow_body_is_waited_for_but_a_trickle_is_not(impatient, call):
    steady = call(impatient, head(RULING, len(PLAY) + 2_000 * 12, "Connection: close\r\n") + PLAY)
    trickle = call(impatient, head(RULING, 99))
    for _ in range(12):
        steady.sendall(b" " * 2_000)
        if not select.select([trickle], [], [], 0)[0]:
            trickle.sendall(b" ")
        time.sleep(0.3)
    assert trickle.recv(1024).startswith(b"HTTP/1.1 408")
    assert b"Pip sneezed." in all_of(steady)


def test_an_idle_connection_is_closed_five_seconds_after_its_last_answer(impatient, call):
    request = head(RULING, len(PLAY)) + PLAY
    caller = call(impatient, request)
    time.sleep(3)
    start = time.monotonic()
    caller.sendall(request.encode())
    assert re.findall(rb"HTTP/1.1 (\d+)", all_of(caller)) == [b"200", b"200"]
    assert time.monotonic() - start > 4.9


def test_a_caller_that_reads_no_answers_is_dropped(impatient, call):
    caller = call(impatient, "GET /openapi.json HTTP/1.1\r\n\r\n" * 300)
    dropped = select.poll()
    dropped.register(caller, select.POLLHUP)
    for _ in range(120):
        if dropped.poll(500):
            return
        caller.sendall(b"\r\n")  # A closed socket answers with a reset.
    pytest.fail("The connection is still open.")


def test_stalled_uploads_count_against_a_limit_until_they_are_dropped(impatient, call):
    def upload():
        return call(impatient, head(FILE, 9 << 20) + "\n" * (3 << 20))

    first, second = upload(), upload()
    with impatient.client() as client:
        assert client.post(RULING, content=PLAY.ljust(900_000)).status_code == 200
    statuses = sorted(re.findall(rb"HTTP/1.1 (\d+)", all_of(each))[0] for each in (first, second))
    assert statuses == [b"408", b"503"]
    assert all_of(upload()).startswith(b"HTTP/1.1 408")


def test_a_stalled_upload_does_not_outlast_sigterm(serve, call):
    with serve() as server:
        caller = call(server, head(FILE, 9_999, "Expect: 100-continue\r\n"))
        assert b"100 Continue" in caller.recv(1024)
        server.process.terminate()
        assert all_of(caller).startswith(b"HTTP/1.1 503")
        server.process.wait(20)


def test_answers_with_and_without_a_body_come_whole_and_in_order(impatient, call):
    asked = "{} /healthz HTTP/1.1\r\nHost: judge\r\n{}\r\n"
    caller = call(impatient, asked.format("HEAD", ""))
    assert re.fullmatch(rb"(?s)HTTP/1.1 200 .*content-length: [1-9].*\r\n\r\n", caller.recv(9_999))
    caller.sendall((head(RULING, len(PLAY)) + PLAY).encode())
    assert b'"Pip sneezed."' in caller.recv(9_999), "The head and the body come in one packet."
    caller.sendall(
        (asked.format("GET", "") + asked.format("HEAD", "Connection: close\r\n")).encode()
    )
    first, second = all_of(caller).split(b"HTTP/1.1 200 ")[1:]
    assert (first[-1:], second[-4:]) == (b"}", b"\r\n\r\n")
