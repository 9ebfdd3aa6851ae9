"""Lanes of the tests' own, whose jobs need no model."""

import asyncio
import json
import os
import pickle
import threading
import time
from pathlib import Path

import pytest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from api import heavy
from judge import check_sentences
from judge.errors import InputError
from judge.writing import ColumnError, preview_file


def new_lane(**changes):
    usual = {"helpers": 1, "room": 2, "niceness": 1, "grace_seconds": 0, "idle_seconds": 10}
    return heavy.HeavyLane(**usual | changes)


class Caller(Request):
    def __init__(self):
        self.messages = asyncio.Queue()
        self.messages.put_nowait({"type": "http.request"})
        super().__init__({"type": "http"}, self.messages.get)

    def hang_up(self):
        self.messages.put_nowait({"type": "http.disconnect"})


def has_ended(process):
    for _ in range(600):
        try:
            os.kill(process, 0)
        except ProcessLookupError:
            return True
        time.sleep(0.05)
    return False


def test_a_helper_is_another_process_of_lower_priority_that_ends_when_idle():
    lane = new_lane(idle_seconds=0.5)
    process = asyncio.run(lane(Caller(), os.getpid))
    assert process != os.getpid()
    assert has_ended(process)
    assert asyncio.run(lane(Caller(), os.nice, 0)) == min(os.nice(0) + 1, 19)


def test_a_full_lane_refuses_and_a_hang_up_stops_a_job_whether_begun_or_not(tmp_path):
    async def run():
        lane, first, second = new_lane(), Caller(), Caller()
        process = await lane(Caller(), os.getpid)
        begun = asyncio.create_task(lane(first, time.sleep, 600))
        waiting = asyncio.create_task(lane(second, Path.touch, tmp_path / "done"))
        await asyncio.sleep(0.5)
        with pytest.raises(HTTPException, match="503"):
            await lane(Caller(), os.getpid)
        for caller, job in (second, waiting), (first, begun):
            caller.hang_up()
            with pytest.raises(ClientDisconnect):
                await job
        assert await lane(Caller(), os.getpid) != process
        assert has_ended(process)

    asyncio.run(run())
    assert not (tmp_path / "done").exists()


def test_a_job_that_is_nearly_done_does_not_cost_its_helper():
    async def run():
        lane, caller = new_lane(grace_seconds=30), Caller()
        process = await lane(Caller(), os.getpid)
        asyncio.get_running_loop().call_later(0.1, caller.hang_up)
        with pytest.raises(ClientDisconnect):
            await lane(caller, time.sleep, 1)
        assert await lane(Caller(), os.getpid) == process

    asyncio.run(run())


def test_a_bug_or_a_crash_is_logged_without_the_pupils_words(caplog):
    lane = new_lane()
    for job, logged in ((int, "my secret"), "ValueError"), ((os._exit, 3), "status 3"):
        with pytest.raises(HTTPException, match="500"):
            asyncio.run(lane(Caller(), *job))
        assert logged in caplog.text
    assert "my secret" not in caplog.text
    assert asyncio.run(lane(Caller(), print, "Noise is no outcome.", flush=True)) is None


@pytest.mark.parametrize(
    ("kind", "fail"),
    [
        (InputError, lambda: check_sentences([3])),
        (ColumnError, lambda: preview_file(b"name,text\nAva,Hi.", text_columns=["none such"])),
    ],
)
def test_an_error_crosses_between_processes_whole(kind, fail):
    with pytest.raises(kind) as caught:
        fail()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_play_and_stories_go_on_while_the_other_lanes_are_full(client, refusal, monkeypatch):
    deck = {"format": 1, "cards": [{"text": "Pip", "type": "noun", "count": 99}]}
    deck["cards"] += [{"text": f"ate {n} buns", "type": "verb"} for n in range(2, 500)]
    play = {"cards": ["a card that is quite new", "sang"], "deck": deck}
    for lane in heavy.class_files, heavy.errands:
        monkeypatch.setattr(lane, "_room", threading.Semaphore(0))

    for path in "/v1/checks/file", "/v1/checks/file/preview", "/v1/decks/check/file":
        refusal(client.post(path, content=b"We ran."), 503)
    for path, body in {
        "/v1/checks": {"text": "We ran. " * 5_000},
        "/v1/decks/check": {"deck": "starter"},
        "/v1/hints/sentence": {"cards": ["Pip", "sang"] * 32},
        "/v1/syllables": {"words": ["cat"] * 1_000},
        "/v1/rulings/sentence/batch": {"plays": [{"cards": ["Pip", "sang"]}] * 1_000},
        "/v1/rulings/word/batch": {"words": [{"word": "car", "picture": "city-workshop"}] * 1_000},
    }.items():
        refusal(client.post(path, json=body), 503)

    step = client.post("/v1/games/sentences", json={"players": ["A", "B"], "deck": deck}).json()
    state = {"state": step["state"]}
    move = client.post("/v1/games/sentences/bot", json=state | {"seat": step["waiting_for"][0]})
    for path, body in {
        "/v1/games/sentences/moves": state | move.json(),
        "/v1/rulings/sentence": play,
        "/v1/hints/sentence": play,
        "/v1/rulings/sentence/batch": {"plays": [{"cards": ["Pip", "sang"]}] * 20},
        "/v1/checks": {"text": "We ran to the park. " * 100},
    }.items():
        assert client.post(path, json=body).status_code == 200


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/rulings/sentence/batch", {"plays": [{"cards": ["dogs", "barks"]}, {"cards": 3}]}),
        ("/v1/rulings/word/batch", {"words": [{"word": "car", "picture": "city-workshop"}, {}]}),
    ],
)
def test_a_helper_answers_a_batch_as_the_worker_does(client, path, body):
    short = client.post(path, json=body)
    assert len(short.json()["results"]) == 2
    assert client.post(path, content=json.dumps(body).ljust(99_999)).text == short.text
