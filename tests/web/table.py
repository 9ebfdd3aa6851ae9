"""A family that plays through the page."""

import json
import re
from contextlib import contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect

SAVED = "sentence-judge.play.game"
# The page's pauses are for children, so they pass a hundred times as fast. Its limits on a silent
# connection, of 15 seconds or more, do not. In the phase `patientIn` the bots wait for the test.
CLOCK = """{
  const real = setTimeout;
  Object.assign(window, { patientIn: null, stoppedFrom: Infinity });
  const waits = (time) =>
    time >= stoppedFrom || (time > 1150 && document.querySelector(`[data-phase=${patientIn}]`));
  window.setTimeout = (job, time = 0) => {
    if (time >= 15_000) return real(job, time);
    const timer = setInterval(() => {
      if (waits(time)) return;
      clearInterval(timer);
      job();
    }, time / 100);
    return timer;
  };
}"""
SETTLED = """(key) => {
  const saved = document.querySelector(".stage[aria-busy=false]") && JSON.parse(localStorage[key]);
  const due = saved?.waiting_for.some((seat) => !saved.seats[seat].level);
  return saved && (due || saved.winner !== null) && localStorage[key];
}"""
WORDS = {"Pip": "noun", "blasted off": "verb", "at a castle": "fragment"}
SMALL_DECK = {
    "format": 1,
    "game": "sentences",
    "name": "small",
    "cards": [
        *({"text": text, "type": kind, "count": 6} for text, kind in WORDS.items()),
        {"type": "blank", "count": 6},
    ],
}
SHOUT = {"text": "Wow!", "type": "exclamation", "token": "star"}
ACTIONS = ("take_2", "take_3", "pass_left", "steal_2", "trade_all")
# Every kind of card, in a short game.
SHORT_DECK = {
    **SMALL_DECK,
    "cards": [
        *SMALL_DECK["cards"],
        *({"text": action, "type": "action", "action": action} for action in ACTIONS),
        {"text": "Pass it on", "type": "action", "action": "pass_left", "count": 2},
        {"text": "Hunt", "type": "action", "action": "treasure_hunt", "token": "moon"},
        {"text": "and", "type": "connector", "count": 2},
        {"text": "Momo", "type": "noun", "count": 10},
        SHOUT,
    ],
}


class Table:
    """A family at the page. It peeks at the saved state only to ask what a clever bot would do."""

    def __init__(self, page, http):
        self.page, self.http, self.game = page, http, None
        page.add_init_script(CLOCK)
        page.emulate_media(reduced_motion="reduce")

    def set_up(self):
        """The form is drawn again when the list of decks comes, which could swallow a click."""
        self.page.goto("/#play")
        self.page.locator(".setup[aria-busy=false]").wait_for()

    def start(self, game, players, *, language=None, **deal):
        """`players` maps each name to the label of who plays it. `deal` fixes the luck."""
        self.game, page = game, self.page
        page.route(
            f"**/v1/games/{game}",
            lambda route: route.continue_(
                post_data=json.dumps({**route.request.post_data_json, "seed": 1, **deal})
            ),
            times=1,
        )
        self.set_up()
        page.locator(f".box-{game}").click()
        for seat, (name, kind) in enumerate(players.items()):
            if seat >= 2:
                self.press("Add a player")
            page.get_by_label(f"Name of player {seat + 1}").fill(name)
            page.get_by_label(f"Player {seat + 1} is").get_by_text(kind).click()
        if language:
            page.get_by_text(language).click()
        page.locator("[type=submit]").click()
        self.settle()

    def start_small(self, players, *more_cards):
        """A sentence game whose first hand has every card of the small deck."""
        deck = {**SMALL_DECK, "cards": [*SMALL_DECK["cards"], *more_cards]}
        for seed in count():
            step = self.call("sentences", players=list(players), seed=seed, deck=deck)
            hand = self.call("sentences/view", state=step["state"], seat=0)["hand"]
            if len({card["type"] for card in hand}) == len(deck["cards"]):
                break
        self.start("sentences", players, seed=seed, deck=deck)

    def resume(self, state, *moves):
        """Open a game of people as the browser would have kept it, after some moves."""
        self.game = game = state["game"]
        for move in moves:
            state = self.call(f"{game}/moves", state=state, move=move)["state"]
        view = self.call(f"{game}/view", state=state, seat=0)
        saved = {key: view[key] for key in ("game", "waiting_for", "winner")}
        seats = [{"name": name, "level": None} for name in state["players"]]
        saved |= {"format": 1, "language": "en", "seats": seats, "draft": None, "state": state}
        self.open({SAVED: json.dumps(saved)})

    def open(self, storage):
        self.page.goto("/web/owl.svg")
        self.page.evaluate("all => void Object.assign(localStorage, all)", storage)
        self.page.goto("/#play")

    def call(self, path, **body):
        return self.http.post(f"/v1/games/{path}", json=body).raise_for_status().json()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()

    def held(self, text):
        return self.page.locator(".hand .tile", has_text=text).first

    def make(self, view, move):
        """Make a bot's move with a child's fingers."""
        (self._move_cards if view["game"] == "sentences" else self._move_on_board)(view, move)

    def _move_cards(self, view, move):
        page, names = self.page, [player["name"] for player in view["players"]]

        def tap(card):
            page.locator(f'.hand [data-card="{card}"]').click()

        match move["type"]:
            case "turn_token":
                pad = page.get_by_label(f"{names[view['seat']]}'s tokens")
                pad.locator(f'[data-token="{move["token"]}"]').click()
            case "sentence":
                for card in move["cards"]:
                    tap(card if isinstance(card, int) else card["card"])
                    if not isinstance(card, int):
                        page.keyboard.insert_text(card["text"])
                self.press(f"Play it! +{len(move['cards'])}")
            case "action":
                tap(move["card"])
                self.press("Use this card" if move["target"] is None else names[move["target"]])
            case "swap":
                self.press("Swap")
                for card in move["cards"]:
                    tap(card)
                self.press("Swap")
            case "pass_card":
                tap(move["card"])
            case "end_turn":
                self.press(re.compile("End turn|Start the race"))

    def _move_on_board(self, view, move):
        page = self.page
        match move["type"]:
            case "draw":
                page.locator(f".picture-stack.area-{move['area']}").click()
            case "word":
                page.get_by_label("Your word").fill(move["word"])
                page.keyboard.press("Enter")
            case "move":
                lit = page.locator("button.space").evaluate_all(
                    "all => all.map((e) => e.dataset.space)"
                )
                assert set(lit) == {each["to"] for each in view["moves"][0]["destinations"]}
                page.locator(f'[data-space="{move["to"]}"]').click()
            case "name_number":
                self.press(str(move["number"]))
            case "end_turn" if view["chip"]:
                expect(page.locator(".chip b")).to_have_text(str(view["chip"]["number"]))
                self.press("I'll remember it!")
            case kind:
                labels = {
                    "throw": "Throw the die|try the clue",
                    "look": "Peek",
                    "try_safe": "Try the",
                }
                self.press(re.compile(labels.get(kind, "End turn")))

    def saved(self):
        return json.loads(self.page.evaluate("key => localStorage[key]", SAVED))

    def settle(self):
        """Wait until a person has something to do, or the game is over."""
        saved = json.loads(self.page.wait_for_function(SETTLED, arg=SAVED).json_value())
        return saved, [at for at in saved["waiting_for"] if not saved["seats"][at]["level"]]

    @contextmanager
    def clock_stopped(self, shortest=400):
        """No pause of `shortest` milliseconds or more ends, however slow the machine is."""
        self.page.evaluate("time => stoppedFrom = time", shortest)
        yield
        self.page.evaluate("stoppedFrom = Infinity")

    def play_out(self, make):
        """Make each person's moves with `make`. Returns the last view and the types of move."""
        made = set()
        for _ in range(1000):
            saved, people = self.settle()
            shown = int(self.page.get_attribute(".game", "data-seat"))
            assert shown in people or saved["winner"] is not None
            seat = {"state": saved["state"], "seat": shown}
            view = self.call(f"{self.game}/view", **seat)
            if view["winner"] is not None:
                expect(self.page.locator(".party h2")).to_have_text(view["events"][-1]["message"])
                return view, made
            move = self.call(f"{self.game}/bot", **seat, level="hard")["move"]
            make(view, move)
            made.add(move["type"])
        pytest.fail("The game did not end.")
