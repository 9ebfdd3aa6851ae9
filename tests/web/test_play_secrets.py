"""Several children at one touch screen: who sees what, and where a finger lands."""

import pytest
from playwright.sync_api import expect

from tests.web.table import SHOUT, WORDS, Table

PHONE = (375, 667)
NAMES = ["Ann", "Ben", "Cy", "Di"]
CARDS = [{"text": text, "type": kind} for text, kind in WORDS.items()]
CARDS += [{"type": "blank"}, SHOUT, {"type": "action", "text": "Treasure Hunt"}]
CARDS += [{"text": "a secret", "type": "noun", "count": 40}]
NOUN, VERB, FRAGMENT, BLANK, WOW, HUNT = range(6)
# Notes each scene that ever had a secret on it, however briefly.
WATCH = """{
  window.exposed = new Set();
  new MutationObserver(() => {
    const stage = document.querySelector(".stage");
    const chip = stage?.querySelector(".chip b")?.textContent ?? "?";
    const hand = stage?.querySelector(".hand .words")?.closest(".hand").ariaLabel;
    if (hand) exposed.add(hand + (stage.querySelector(".vote") ? " at the vote" : ""));
    if (chip !== "?") exposed.add(chip);
  }).observe(document, { childList: true, subtree: true });
}"""
OFF_SCREEN = """(all) => all
  .filter((each) => {
    const { top, left, bottom, right, width } = each.getBoundingClientRect();
    return width && (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth);
  })
  .map((each) => each.textContent)"""


class TouchTable(Table):
    def __init__(self, page, http):
        super().__init__(page, http)
        page.add_init_script(WATCH)

    def deal(self, *moves, players=2, held=7, left=9):
        deck = {"format": 1, "cards": CARDS}
        state = self.call("sentences", players=NAMES[:players], seed=1, deck=deck)["state"]
        others = [list(range(held + left + at, 46, players - 1))[:5] for at in range(players - 1)]
        hands, pile = [list(range(held)), *others], list(range(held, held + left))
        spare = sorted(set(range(46)).difference(pile, *hands))
        scores = [[] for _ in range(players - 1)] + [spare]
        self.resume(state | {"hands": hands, "pile": pile, "scores": scores, "fresh": []}, *moves)

    def clue(self):
        """A syllable game in which Ann stands on the clue in the woods."""
        state = self.call("syllables", players=NAMES, seed=1)["state"]
        view = self.call("syllables/view", state=state, seat=0)
        spaces = view["board"]["spaces"]
        clue = next(each for each in spaces if (each["kind"], each["area"]) == ("clue", "woods"))
        state["turn"] = 0
        state["pieces"][0] |= {"space": clue["id"], "may_throw": True}
        return state

    def double_tap(self, target):
        """The second tap comes as soon as the first has changed the screen: the worst moment."""
        target = self.button(target) if isinstance(target, str) else target
        target.tap(trial=True)
        box, tapped = target.bounding_box(), target.element_handle()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with self.clock_stopped():
            self.page.touchscreen.tap(*spot)
            self.page.wait_for_function("each => !each.isConnected", arg=tapped)
            before = self.settle(), self.page.inner_html(".hand, .splash, .panel")
            self.page.touchscreen.tap(*spot)
            assert (self.settle(), self.page.inner_html(".hand, .splash, .panel")) == before

    def exposed(self):
        """The secrets that were on the screen since the last call."""
        return self.page.evaluate(
            "() => { const all = [...exposed]; exposed.clear(); return all; }"
        )

    def fits(self):
        assert (
            self.page.locator(".stage :is(button, .bubble, .hand, .board, .chip)").evaluate_all(
                OFF_SCREEN
            )
            == []
        )
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.fixture(params=[PHONE, (820, 1180), (1180, 820)], ids=str)
def table(request, new_page, server, http):
    return TouchTable(new_page(server, request.param, touch=True), http)


@pytest.fixture
def phone(new_page, server, http):
    return TouchTable(new_page(server, PHONE, touch=True), http)


def test_a_hand_is_on_screen_only_for_its_owner(table):
    page = table.page
    table.deal()
    table.double_tap("I'm Ann")
    table.double_tap(table.held("blasted off"))
    table.held("Pip").tap()
    expect(page.locator(".slot")).to_have_count(2)
    expect(table.button("Ask the table")).to_be_visible()
    table.fits()
    table.double_tap("Ask the table")
    assert table.exposed() == ["Ann's cards"]
    page.reload()
    table.double_tap("Change my sentence")
    assert table.exposed() == []

    table.double_tap("I'm Ann")
    table.double_tap("Take back")
    for text in ("Pip", "blasted off"):
        table.held(text).tap()
    table.double_tap("Play it! +2")
    table.fits()
    assert table.exposed() == ["Ann's cards"]
    table.double_tap("It doesn't count")
    table.double_tap("Change my sentence")
    assert table.exposed() == []
    table.double_tap("I'm Ann")
    expect(page.locator(".bubble")).to_contain_text("The table has said no")
    expect(table.button("Play it!")).to_be_disabled()

    table.double_tap("Take back")
    table.double_tap("End turn")
    assert table.exposed() == ["Ann's cards"]
    page.reload()
    expect(page.get_by_role("heading", name="Pass it to Ben!")).to_be_visible()
    assert table.exposed() == []
    table.double_tap("I'm Ben")
    assert table.exposed() == ["Ben's cards"]


def test_a_number_is_seen_once_and_never_named_by_accident(table):
    page, state = table.page, table.clue()
    allow = {"seat": 1, "type": "overrule", "verdict": "valid"}
    said = {"seat": 0, "type": "word", "word": "two words"}
    table.resume(state, {"seat": 0, "type": "throw"}, said, allow)
    expect(table.button("Peek")).to_be_visible()
    table.fits()
    assert table.exposed() == []
    table.double_tap("Peek")
    table.fits()
    assert table.exposed() == [str(state["chips"]["woods"])]
    page.reload()
    expect(page.locator(".bubble")).to_contain_text("You have had your one look.")
    table.double_tap("End turn")
    assert table.exposed() == []

    state["pieces"][0] = state["pieces"][1]
    draw = {"seat": 0, "type": "draw", "area": "city"}
    table.resume(table.call("syllables/moves", state=state, move=draw)["state"] | {"phase": "safe"})
    first, second = (state["chips"][area] for area in state["safe"][:2])
    table.double_tap("Try the safe")
    table.fits()
    table.double_tap(str(first))
    table.double_tap(str(first))
    page.reload()
    expect(table.button("Peek")).to_be_visible()
    assert table.exposed() == []
    table.double_tap("Peek")
    assert table.exposed() == [str(second)]
    page.route("**/moves", lambda route: None)  # The referee is slow to answer.
    table.press("I'll remember it!")
    expect(page.locator(".chip b")).to_have_text("?")
    page.unroute_all(behavior="ignoreErrors")


def test_four_racers_get_a_countdown_and_room_for_their_tokens(table):
    page, shouted = table.page, {"seat": 0, "type": "sentence", "cards": [NOUN, VERB, WOW]}
    table.deal(shouted, players=4, left=3)
    token = page.locator(".token").last
    with table.clock_stopped(shortest=700):
        table.press("Start the race!")
        expect(page.locator(".bubble")).to_contain_text("The prize is 3 points.")
        expect(page.locator(".countdown")).to_have_text("3")
        before = table.settle()
        token.dispatch_event("pointerdown")
        assert table.settle() == before
    table.fits()
    assert token.bounding_box()["height"] >= 40
    token.tap()
    expect(page.locator(".news")).to_contain_text("Di turns up")
    assert table.exposed() == []


def test_the_ruling_on_a_word_is_on_screen_with_the_board(table):
    page = table.page
    table.resume(table.clue())
    expect(table.button("Woods")).to_be_visible()
    table.fits()
    table.press("Woods")
    picture = page.locator(".picture").get_attribute("data-picture")
    table.fits()
    word = table.http.post("/v1/hints/word", json={"picture": picture}).json()["words"][0]
    page.get_by_label("Your word").fill(word)
    table.double_tap("Say it!")
    expect(page.locator(".judge.valid")).to_be_visible()
    table.fits()
    assert page.locator(".board").bounding_box()["width"] >= 280


def test_a_swipe_scrolls_a_big_hand_and_lays_no_card(phone):
    page = phone.page
    phone.deal(held=12)
    phone.press("I'm Ann")
    phone.held("any words").tap()
    box = page.get_by_label("Words for the blank").bounding_box()
    assert box["width"] >= 170
    phone.held("Wow!").tap(trial=True)
    start, touch = phone.held("Wow!").bounding_box(), page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
        points = [{"x": start["x"] + 30, "y": start["y"] + 30 - 25 * step}] * (kind != "touchEnd")
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("() => document.querySelector('.hand').scrollTop > 0")
    expect(page.locator(".slot")).to_have_count(1)


def test_no_word_on_a_card_is_broken_in_two(phone):
    deck = {
        "format": 1,
        "cards": [{"text": "Marshmallows", "type": "noun", "count": 20}, *CARDS[:2]],
    }
    phone.resume(phone.call("sentences", players=NAMES[:2], seed=1, deck=deck)["state"])
    phone.press("I'm Ann")
    lines = """(words) => {
      const range = new Range();
      range.selectNodeContents(words);
      return [range.getClientRects().length, words.scrollWidth > words.clientWidth];
    }"""
    assert phone.held("Marshmallows").locator(".words").evaluate(lines) == [1, False]


def test_a_hunt_that_fails_says_so_and_the_cover_comes_back(phone):
    phone.deal()
    phone.press("I'm Ann")
    phone.held("Treasure Hunt").tap()
    phone.press("Use this card")
    with phone.clock_stopped(shortest=700):
        phone.press("Stop hunting")
        expect(phone.page.locator(".headline")).to_contain_text("Not found!")
    expect(phone.page.locator(".cover")).to_be_visible()
