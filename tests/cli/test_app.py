import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import patch

import pytest

JUDGE = [sys.executable, "-m", "judge.cli"]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "judge.cli", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"spacy", "numpy", "fastapi", "pydantic", "rattler"}


def test_a_missing_model_is_one_line(tmp_path):
    done = subprocess.run(
        [*JUDGE, "sentence", "the quiet walrus", "blasted off", "--explain"],
        env=os.environ | {"JUDGE_MODEL": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "judge setup" in done.stderr


@pytest.mark.parametrize(
    "words",
    [["setup"], ["sentence", "Pip", "ran", "--explain"], ["serve"], ["serve", "--workers=2"]],
)
def test_a_damaged_model_is_no_traceback(tmp_path, words):
    (tmp_path / "config.cfg").write_text("[nl")
    port = [f"--port={_free_port()}"] if "serve" in words else []
    done = subprocess.run(
        [*JUDGE, *words, *port],
        env=os.environ | {"JUDGE_MODEL": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
        timeout=300,
    )
    assert done.returncode == 2
    assert f"judge: The English model at {tmp_path} is damaged" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "words", [["--help"], ["explain"], ["explain", "--format=json"], ["check", "-"]]
)
def test_a_closed_pipe_is_not_taken_for_a_verdict(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [*JUDGE, *words], input=b"Dogs bark.", stdout=pipe, stderr=subprocess.PIPE, check=False
        )
    assert (done.returncode, done.stderr) == (2, b"")


def test_a_bug_is_not_taken_for_a_verdict(judge, monkeypatch):
    monkeypatch.setattr("judge.plays.play.rule", lambda *cards, **options: 1 / 0)
    assert judge("sentence", "Pip", "ran").exit_code == 2


def test_serve_refuses_a_broken_deck_before_it_starts(judge, tmp_path):
    (tmp_path / "pets.json").write_text("{")
    result = judge("serve", "--decks", tmp_path)
    assert result.exit_code == 2
    assert "pets.json" in result.stderr


def test_serve_refuses_a_store_that_cannot_be_one(judge, tmp_path):
    result = judge("serve", "--store", tmp_path)
    assert result.exit_code == 2
    assert "not a folder" in result.stderr


def test_serve_passes_no_rooms_on_to_its_workers(judge):
    from api.app import create_app

    with patch.dict(os.environ), patch("uvicorn.Server.run"):
        assert judge("serve", "--no-rooms").exit_code == 0
        assert create_app().state.rooms is None


def test_workers_serve_the_operators_decks(tmp_path):
    (tmp_path / "pets.json").write_text('{"format": 1, "cards": [{"type": "blank"}]}')
    port = _free_port()
    command = [*JUDGE, "serve", f"--port={port}", "--workers=2", f"--decks={tmp_path}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            deck = _get_when_up(server, port, "/v1/decks/pets")
        finally:
            server.terminate()
        assert f"http://127.0.0.1:{port}" in server.stdout.read()
    assert deck["cards"][0]["id"] == "blank"


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _get_when_up(server, port, path):
    for _ in range(600):
        assert server.poll() is None
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", path)
                return json.load(connection.getresponse())
        except ConnectionRefusedError:
            time.sleep(0.1)
    raise AssertionError("the service did not start")
