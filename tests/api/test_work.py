import threading
from concurrent.futures import ThreadPoolExecutor

from api.work import Lane
from judge import plays


def test_piled_up_work_gets_a_503_while_rulings_still_answer(client, refusal, monkeypatch):
    carry_on = threading.Event()
    hint = plays.hint_sentence

    def slow_hint(*args, **options):
        carry_on.wait(30)
        return hint(*args, **options)

    monkeypatch.setattr(plays, "hint_sentence", slow_hint)
    monkeypatch.setattr("api.routes.sentence.off_loop", Lane(threads=2, room=16))
    turned_away = threading.Event()

    def ask():
        answer = client.post("/v1/hints/sentence", json={"cards": ["Pip", "sang"]})
        turned_away.set()
        return answer

    with ThreadPoolExecutor(17) as callers:
        asked = [callers.submit(ask) for _ in range(17)]
        assert turned_away.wait(20)
        ruling = client.post("/v1/rulings/sentence", json={"cards": ["a brand new card", "sang"]})
        assert sum(answer.done() for answer in asked) <= 1
        carry_on.set()
    assert ruling.json()["verdict"] == "valid"
    (busy,) = (answer.result() for answer in asked if answer.result().status_code != 200)
    refusal(busy, 503)
    assert busy.headers["Retry-After"] == "2"
    assert ask().status_code == 200
