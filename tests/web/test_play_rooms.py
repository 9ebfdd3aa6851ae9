"""Both games in a room, with a browser context for each player's device."""

import json
from dataclasses import asdict
from functools import partial

import httpx2
import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from judge.games import SentenceView, SyllableView, choose_move
from judge.rooms import overruling, seating
from tests.web.service import Service
from tests.web.table import SHOUT, SMALL_DECK, WORDS, Table

VIEW = TypeAdapter(SentenceView | SyllableView)
QUICK_DECK = {
    **SMALL_DECK,
    "cards": [
        *({"text": text, "type": kind, "count": 4} for text, kind in WORDS.items()),
        {"type": "blank"},
        SHOUT,
        {"text": "Pass Left", "type": "action"},
        {"text": "Momo", "type": "noun", "count": 7},
    ],
}
PHONE, TABLET = (375, 667), (1024, 700)


class Player(Table):
    """It peeks at its own seat's view only to ask what a clever bot would do."""

    def host(self, game, name, *, deck=None, choose=()):
        page = self.page

        def with_deck(route):
            body = route.request.post_data_json
            route.continue_(post_data=body and json.dumps({**body, "deck": deck}))

        if deck:
            page.route("**/v1/rooms", with_deck)
        self.set_up()
        page.locator(f".box-{game}").click()
        page.get_by_text("Each on their own").click()
        page.get_by_label("Your name").fill(name)
        for label in choose:
            page.get_by_text(label, exact=True).click()
        page.locator("[type=submit]").click()
        return page.locator(".room-code").text_content()

    def scan(self, code, name):
        self.page.goto(f"/#play/join/{code.replace(' ', '')}")
        self.page.locator("[name=nickname]").fill(name)
        self.page.locator("[type=submit]").click()
        self.page.locator(".lobby").wait_for()

    def room(self):
        ticket = json.loads(self.page.evaluate("localStorage['sentence-judge.play.room']"))
        headers = {"Authorization": f"Bearer {ticket['token']}"}
        answer = self.http.get(f"/v1/rooms/{ticket['code']}", headers=headers)
        return answer.raise_for_status().json()

    def catch_up(self):
        """The room, once the screen shows it as it stands."""
        room = self.room()
        self.page.wait_for_function(
            """(version) =>
              document.querySelector(".game:has([aria-busy=false])")?.dataset.version >= version""",
            arg=room["version"],
        )
        return room


@pytest.fixture
def service(chromium, monkeypatch):
    monkeypatch.setenv("JUDGE_BOT_PACE", "0")
    monkeypatch.setattr(overruling, "VOTE_SECONDS", 3600)
    deal = seating.start_game
    monkeypatch.setattr(seating, "start_game", lambda *args, **kw: deal(*args, **kw | {"seed": 3}))
    service = Service()
    service.start()
    yield service
    service.stop()


@pytest.fixture
def device(service, new_page):
    with httpx2.Client(base_url=service.address, timeout=60, trust_env=False) as http:
        open_page = partial(new_page, service.address, outage=True)
        yield lambda size, **options: Player(open_page(size, touch=size == PHONE, **options), http)


def assert_only_own_secrets(player, view):
    cards, chip, cover = player.page.evaluate(
        """[
          [...document.querySelectorAll(".hand [data-card]")].map((each) => +each.dataset.card),
          document.querySelector(".chip b")?.textContent ?? "?",
          Boolean(document.querySelector(".cover")),
        ]"""
    )
    assert set(cards) <= {card["card"] for card in view.get("hand", ())}
    assert view.get("chip") or chip == "?"
    assert not cover


@pytest.mark.parametrize(("game", "deck"), [("sentences", QUICK_DECK), ("syllables", None)])
def test_a_whole_game_through_a_reload_and_a_restart(device, service, game, deck):
    ann, ben = players = [device(TABLET), device(PHONE)]
    ben.scan(ann.host(game, "Ann", deck=deck), "Ben")
    ann.press("Let's play!")
    ann.page.locator(".game").wait_for()
    looked = False
    for count in range(400):
        if count == 4:
            ben.page.reload()
        if count == 8:
            service.stop()
            for player in players:
                expect(player.page.locator(".line-sign")).to_contain_text("connection is lost")
            service.start()
            for player in players:
                expect(player.page.locator(".cut-off")).to_have_count(0)
        views = [player.catch_up()["view"] for player in players]
        if views[0]["winner"] is not None:
            break
        for player, view in zip(players, views, strict=True):
            assert_only_own_secrets(player, view)
        seat = views[0]["waiting_for"][count % len(views[0]["waiting_for"])]
        move = asdict(choose_move(VIEW.validate_python(views[seat]), "hard"))
        mover = players[seat]
        if mover is ann and move["type"] == "word" and count > 8:
            move = {"type": "end_turn"}  # With one player stumped, the game is shorter.
        with mover.page.expect_response("**/moves"):
            if views[seat].get("chip") and not looked:
                looked = True
                mover.page.reload()
                expect(mover.page.locator(".chip b")).to_have_text("?")
                mover.press("End turn")
            else:
                mover.make(views[seat], move)
    assert count > 8
    assert looked == (game == "syllables")
    for player in players:
        expect(player.page.locator(".party h2")).to_have_text(views[0]["events"][-1]["message"])
    expect(ben.page.locator(".party")).to_contain_text("Ann will start the game.")
    ann.press("Play again")
    expect(ben.page.locator(".party")).to_have_count(0)
    assert ben.catch_up()["round"] == 2


def test_the_lobby(device):
    ann, ben = device(TABLET), device(PHONE, locale="nl")
    with ann.page.expect_request("**/v1/qr") as drawn:
        code = ann.host("syllables", "Ann", choose=["Nederlands"])
    assert drawn.value.post_data_json["text"].endswith(f"/#play/join/{code.replace(' ', '')}")
    expect(ann.page.get_by_alt_text("QR-code")).to_be_visible()
    expect(ann.button("Spelen maar!")).to_be_disabled()

    ben.set_up()
    ben.press("Naar een kamer")
    ben.page.get_by_label("Je naam").fill("<i>Ben</i>")
    ben.page.get_by_label("Kamercode").fill("000000" if code != "000 000" else "000001")
    ben.press("Meedoen")
    expect(ben.page.get_by_role("alert")).to_contain_text("Er is geen kamer met die code.")
    ann.press("Slimme robot")
    expect(ann.page.locator(".member strong")).to_have_count(2)
    ben.page.get_by_label("Kamercode").fill(code)
    ben.press("Meedoen")
    expect(ann.page.locator(".member strong")).to_have_text(["Ann", "Bliep", "<i>Ben</i>"])
    ann.press("Bliep weghalen")
    expect(ben.page.locator(".member").last).to_have_class("chair member seat-1")

    ann.press("Ben</i> weghalen")
    ann.press("Ja, weghalen")
    expect(ben.page.locator(".notice")).to_contain_text("Je zit niet meer in die kamer.")
    ben.scan(code, "Ben")
    ann.press("Kamer sluiten")
    ann.press("Ja, sluiten")
    expect(ben.page.locator(".notice")).to_contain_text("Die kamer is gesloten.")
    expect(ann.page.get_by_role("heading", name="Wat gaan we spelen?")).to_be_visible()


def test_votes_a_move_made_offline_and_a_bot_that_stands_in(device):
    ann, ben = device(PHONE), device(TABLET)
    ben.scan(ann.host("sentences", "Ann", deck=SMALL_DECK), "Ben")
    ann.press("Let's play!")
    for text in ("blasted off", "Pip"):
        ann.held(text).click()
    for answer in ("No", "Yes"):
        ann.press("Ask the table")
        ann.press("It counts")
        expect(ben.page.locator(".ballot")).to_contain_text("Ann says: “It counts.”")
        expect(ann.page.locator(".ballot")).to_contain_text("0/1")
        ben.page.locator(".ballot").get_by_role("button", name=answer).click()
        if answer == "No":
            expect(ann.page.locator(".ballot")).to_be_hidden()
            expect(ann.button("It counts")).to_have_count(0)
            ann.press("Change my sentence")
    expect(ben.page.locator(".bubble")).to_contain_text("Ann scores 2 points!")

    ann.page.context.set_offline(True)
    expect(ann.page.locator(".line-sign")).to_contain_text("The connection is lost.")
    ann.press("End turn")
    with ann.clock_stopped(shortest=3000):
        ann.page.context.set_offline(False)
        expect(ann.page.locator(".line-sign")).to_contain_text("Connected again!")
    expect(ben.page.locator(".bubble")).to_contain_text("Your turn, Ben!")

    ann.press("The room")
    ann.page.locator(".member.seat-1").get_by_role("button", name="Let a bot play").click()
    ann.press("OK")
    expect(ann.page.locator(".bubble")).to_contain_text("Your turn, Ann!")
    ben.press("I'm back!")
    expect(ben.page.locator(".ballot")).to_be_hidden()
    assert ben.room()["players"][1]["bot"] is None
