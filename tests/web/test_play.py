"""Both games, played through the page."""

import json
import re
from itertools import count

import httpx2
import pytest
from playwright.sync_api import expect

SAVED = "sentence-judge.play.game"
# The page's pauses are for children. In the phase `window.patientIn` the bots wait for the test.
HURRY = """{
  const later = setTimeout;
  window.setTimeout = (job, time = 0) => {
    const waits = time > 1150 && document.querySelector(`[data-phase=${window.patientIn}]`);
    return later(job, waits ? 60_000 : time / 100);
  };
}"""
VOICES = """{
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-US", localService: false, default: true },
    { name: "near", lang: "en-GB", localService: true },
  ];
  speechSynthesis.speak = (said) => { heard.push([said.voice.name, said.text]); said.onend(); };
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
        page.add_init_script(HURRY)
        page.emulate_media(reduced_motion="reduce")
        page.set_viewport_size({"width": 1024, "height": 768})

    def start(self, game, players, *, language=None, **deal):
        """`players` maps each name to the label of who plays it. `deal` fixes the luck."""
        self.game, page = game, self.page
        page.route(
            f"**/v1/games/{game}",
            lambda route: route.continue_(
                post_data=json.dumps({**route.request.post_data_json, "seed": 1, **deal})
            ),
        )
        page.goto("/#play")
        page.locator(f".box-{game}").click()
        for seat, (name, kind) in enumerate(players.items()):
            if seat >= 2:
                self.press("Add a player")
            page.get_by_label(f"Name of player {seat + 1}").fill(name)
            page.get_by_label(f"Player {seat + 1} is").get_by_text(kind).click()
        if language:
            page.get_by_text(language).click()
        self.press("Let's play!")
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

    def call(self, path, **body):
        return self.http.post(f"/v1/games/{path}", json=body).raise_for_status().json()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()

    def held(self, text):
        return self.page.locator(".hand .tile", has_text=text).first

    def saved(self):
        return json.loads(self.page.evaluate("key => localStorage[key]", SAVED))

    def settle(self):
        """Wait until a person has something to do, or the game is over."""
        self.page.locator(".stage[aria-busy=false]").wait_for()
        while True:
            saved = self.page.evaluate(
                "key => document.querySelector('.stage[aria-busy=false]') && localStorage[key]",
                SAVED,
            )
            if saved := saved and json.loads(saved):
                people = [at for at in saved["waiting_for"] if not saved["seats"][at]["level"]]
                if people or saved["winner"] is not None:
                    return saved, people
            self.page.wait_for_timeout(15)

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


@pytest.fixture
def table(page, server):
    with httpx2.Client(base_url=server, timeout=60, trust_env=False) as http:
        yield Table(page, http)


def test_a_whole_sentence_game(table, page):
    players = {"Amelia": "Person", "Ben": "Person", "Robo": "Clever bot"}
    table.start("sentences", players, seed=3, deck=SHORT_DECK)
    page.evaluate("window.patientIn = 'race'")
    holder = None

    def tap(card):
        page.locator(f'.hand [data-card="{card}"]').click()

    def make(view, move):
        nonlocal holder
        name = view["players"][view["seat"]]["name"]
        if move["type"] == "turn_token":
            token = page.get_by_label(f"{name}'s tokens").locator(f'[data-token="{move["token"]}"]')
            token.click()
            return
        if name != holder or page.locator(".cover").count():
            expect(page.locator(".tile")).to_have_count(0)
            table.press(f"I'm {name}. Show my cards")
            holder = name
        match move["type"]:
            case "sentence":
                for card in move["cards"]:
                    tap(card if isinstance(card, int) else card["card"])
                    if not isinstance(card, int):
                        page.keyboard.insert_text(card["text"])
                table.press(f"Play it! +{len(move['cards'])}")
            case "action":
                tap(move["card"])
                aimed = move["target"] is not None
                table.press(view["players"][move["target"]]["name"] if aimed else "Use this card")
            case "swap":
                table.press("Swap")
                for card in move["cards"]:
                    tap(card)
                table.press("Swap")
            case "pass_card":
                tap(move["card"])
            case "end_turn":
                table.press(re.compile("End turn|Start the race"))

    view, made = table.play_out(make)
    assert made >= {"sentence", "action", "swap", "pass_card", "turn_token", "end_turn"}
    scores = sorted((player["score"] for player in view["players"]), reverse=True)
    expect(page.locator(".scores li")).to_contain_text([f"⭐ {score}" for score in scores])
    table.press("Play again")
    expect(page.get_by_label("Name of player 2")).to_have_value("Ben")


def test_a_whole_syllable_game(table, page):
    table.start("syllables", {"Amelia": "Person", "Robo": "Easy bot"})
    missed = False

    def make(view, move):
        nonlocal missed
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
                table.press(str(move["number"] if missed else (move["number"] + 1) % 10))
                if not missed:
                    expect(page.locator(".chip b")).to_have_text("?")
                    table.press("Peek at the number")
                missed = True
            case "end_turn" if view["chip"]:
                expect(page.locator(".chip b")).to_have_text(str(view["chip"]["number"]))
                table.press("I'll remember it!")
            case kind:
                labels = {
                    "throw": "Throw the die|try the clue",
                    "look": "Peek",
                    "try_safe": "Try the",
                }
                table.press(re.compile(labels.get(kind, "End turn")))

    view, made = table.play_out(make)
    assert made >= {"draw", "word", "move", "throw", "look", "try_safe", "name_number"}
    numbers = [str(chip["number"]) for chip in view["safe"]["opened"]]
    expect(page.locator(".safe.open .lock b")).to_have_text(numbers)


def test_the_ruling_and_commas_follow_drags_keys_and_typing(table, page):
    page.add_init_script(VOICES)
    table.start_small({"<b>Ann</b>": "Person", "Robo": "Easy bot"})
    bubble, row = page.locator(".bubble p"), page.locator(".sentence-row")
    expect(bubble).to_contain_text("Your turn, <b>Ann</b>!")
    table.held("blasted off").click()
    table.held("Pip").press("Enter")
    expect(row).to_have_attribute("data-verdict", "invalid")
    row.get_by_role("button", name="Pip").press("ArrowLeft")
    expect(bubble).to_have_text("Pip blasted off.")
    table.held("at a castle").drag_to(row, target_position={"x": 40, "y": 90})
    expect(bubble).to_have_text("At a castle, Pip blasted off.")
    expect(row.locator(".with-comma")).to_contain_text(["at a castle"])

    row.get_by_role("button", name="Pip").drag_to(page.locator(".hand"))
    table.held("any words").drag_to(row.locator(".slot").last, target_position={"x": 9, "y": 50})
    expect(bubble).to_have_text("At a castle, ___ blasted off.")
    expect(table.button("Play it!")).to_be_disabled()
    page.get_by_label("Words for the blank").press_sequentially("my cat")
    expect(bubble).to_have_text("At a castle, my cat blasted off.")

    page.reload()
    table.press("Play it! +3")
    expect(page.locator(".score").first).to_contain_text("3")
    assert page.evaluate("heard") == [["near", "At a castle, my cat blasted off."]]


def test_a_hint_shows_the_cards_and_then_their_order(table, page):
    table.start_small({"Ann": "Person", "Robo": "Easy bot"})
    table.press("Hint")
    expect(table.button("Show me")).to_be_visible()
    hinted = page.locator(".hand .hinted").count()
    assert hinted >= 4
    table.press("Show me")
    expect(page.locator(".sentence-row[data-verdict=valid] .slot")).to_have_count(hinted)


def test_the_table_overrules_the_judge_either_way(table, page):
    table.start_small({"Ann": "Person", "Robo": "Clever bot"})
    page.evaluate("window.patientIn = 'played'")
    table.held("blasted off").click()
    table.held("Pip").click()
    table.press("Ask the table")
    table.press("It counts")
    expect(page.locator(".bubble")).to_contain_text("Ann scores 2 points!")
    table.press("End turn")
    expect(page.locator(".bubble")).to_contain_text("Robo scores")
    table.press("It doesn't count")
    expect(page.locator(".score")).to_have_text(["⭐2 points,", "⭐0 points,"])


def test_a_bot_wins_the_race_that_nobody_else_runs(table, page):
    table.start_small({"Ann": "Person", "Robo": "Clever bot"}, SHOUT)
    page.evaluate("window.patientIn = 'turn'")
    for text in ("Pip", "blasted off", "Wow!"):
        table.held(text).click()
    table.press("Play it! +3")
    table.press("Start the race!")
    expect(page.locator(".score")).to_have_text(["⭐3 points,", "⭐4 points,"])


def test_a_reload_puts_the_cover_back(table, page):
    table.start_small({"Ann": "Person", "Ben": "Person"})
    table.press("Show my cards")
    hand = page.locator(".hand .tile").all_text_contents()
    page.reload()
    expect(page.get_by_role("heading", name="Pass it to Ann!")).to_be_visible()
    expect(page.locator(".tile")).to_have_count(0)
    table.press("Show my cards")
    expect(page.locator(".hand .tile")).to_have_text(hand)


def test_a_lost_answer_loses_no_game(table, page):
    table.start_small({"Ann": "Person", "Ben": "Person"})
    table.press("Show my cards")
    page.route(
        "**/view", lambda route: route.fulfill(status=429, json={"detail": "Busy."}), times=1
    )
    table.press("End turn")
    expect(page.get_by_role("alert")).to_contain_text("Busy.")
    table.press("Try again")
    expect(page.get_by_role("heading", name="Pass it to Ben!")).to_be_visible()


def test_a_damaged_save_leads_back_to_the_start(table, page):
    table.start_small({"Ann": "Person", "Ben": "Person"})
    damaged = json.dumps({**table.saved(), "state": {"format": 1}})
    page.evaluate("([key, text]) => localStorage[key] = text", [SAVED, damaged])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The saved game cannot be opened.")
    expect(table.button("Let's play!")).to_be_visible()


def test_claps_are_judged_and_the_table_may_count_again_in_german(table, page):
    table.start("syllables", {"Annemarie": "Person", "Ben": "Person"}, language="Deutsch")
    expect(page.locator(".game")).to_have_attribute("lang", "de")
    table.press("Wald")
    picture = page.locator(".picture").get_attribute("data-picture")
    hints = table.http.post("/v1/hints/word", json={"picture": picture, "language": "de", "die": 2})
    page.get_by_label("Dein Wort").fill(hints.json()["words"][0])
    for _ in range(5):
        table.press("Klatsch mit")
    with page.expect_request("**/moves") as sent:
        table.press("Sag es!")
    assert sent.value.post_data_json["move"]["sounded"] == 5
    expect(page.locator(".beat")).to_have_count(2)
    expect(page.locator(".bubble")).to_contain_text("Hüpf 2 weiter!")
    table.press("Anders zählen")
    page.get_by_role("button", name="1", exact=True).click()
    expect(page.locator("button.space")).to_have_count(4)


def test_every_language_has_the_syllable_games_words(page):
    page.goto("/#play")
    keys = page.evaluate(
        """async () => {
          const { TEXTS } = await import("/web/views/play/texts/index.js");
          return Object.entries(TEXTS).map(([code, text]) => [code, Object.keys(text)]);
        }"""
    )
    keys = {code: set(names) - {"sentences"} for code, names in keys}
    assert keys == dict.fromkeys(["en", "de", "fr", "nl"], keys["en"])
