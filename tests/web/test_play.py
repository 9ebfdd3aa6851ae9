"""Both games, played through the page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.table import SAVED, SHORT_DECK, SHOUT, Table

VOICES = """{
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-US", localService: false, default: true },
    { name: "near", lang: "en-GB", localService: true },
  ];
  speechSynthesis.speak = (said) => { heard.push([said.voice.name, said.text]); said.onend(); };
}"""


def test_a_whole_sentence_game(table, page):
    players = {"Amelia": "Person", "Ben": "Person", "Robo": "Clever bot"}
    table.start("sentences", players, seed=3, deck=SHORT_DECK)
    page.evaluate("window.patientIn = 'race'")
    holder = None

    def make(view, move):
        nonlocal holder
        name = view["players"][view["seat"]]["name"]
        if move["type"] == "turn_token":
            holder = None
        elif not view["play"] and (name != holder or page.locator(".cover").count()):
            expect(page.locator(".tile")).to_have_count(0)
            table.press(f"I'm {name}. Show my cards")
            holder = name
        table.make(view, move)

    view, made = table.play_out(make)
    assert made >= {"sentence", "action", "swap", "pass_card", "turn_token", "end_turn"}
    scores = sorted((player["score"] for player in view["players"]), reverse=True)
    expect(page.locator(".scores li")).to_contain_text([f"⭐ {score}" for score in scores])
    page.reload()
    expect(page.locator(".scores li")).to_have_count(3)
    table.press("Play again")
    page.reload()
    expect(page.get_by_label("Name of player 2")).to_have_value("Ben")


def test_a_whole_syllable_game(table, page):
    table.start("syllables", {"Amelia": "Person", "Robo": "Easy bot"})
    missed = False

    def make(view, move):
        nonlocal missed
        if move["type"] == "name_number" and not missed:
            missed = True
            table.press(str((move["number"] + 1) % 10))
            expect(page.locator(".chip b")).to_have_text("?")
            table.press("Peek at the number")
        else:
            table.make(view, move)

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


@pytest.mark.parametrize("manners", [True, False])
def test_a_rude_word_is_refused_unless_the_family_says_otherwise(table, page, manners):
    table.set_up()
    expect(page.get_by_label("Refuse rude words")).to_be_checked()
    page.get_by_label("Refuse rude words").set_checked(manners)
    table.start_small({"Ann": "Person", "Robo": "Easy bot"})
    table.held("any words").click()
    page.keyboard.insert_text("the shit")
    table.held("blasted off").click()
    expect(page.locator(".bubble")).to_contain_text("rude word")
    expect(table.button("Play it!")).to_be_enabled(enabled=not manners)
    expect(table.button("Ask the table")).to_have_count(0)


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
    keys = {code: set(names) for code, names in keys}
    assert keys == dict.fromkeys(["en", "de", "fr", "nl"], keys["en"])


def test_after_an_outage_the_ruling_and_the_move_can_be_tried_again(new_page, server, http):
    page = new_page(server, outage=True)
    table = Table(page, http)
    table.start_small({"Ann": "Person", "Robo": "Easy bot"})
    for route in ("**/v1/rulings/sentence", "**/moves"):
        page.route(route, lambda route: route.abort(), times=1)
    table.held("Pip").click()
    table.held("blasted off").click()
    table.press("Try again")
    table.press("Play it! +2")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached. Your game is safe.")
    table.press("Try again")
    expect(page.locator(".bubble")).to_contain_text("Ann scores 2 points!")


def test_a_saved_game_is_never_thrown_away_unasked(table, page):
    table.start_small({"Ann": "Person", "Ben": "Person"})
    saved = table.saved()
    table.press("Back to the games")
    page.get_by_label("Name of player 1").press("Enter")
    expect(page.get_by_label("Name of player 2")).to_be_focused()
    page.keyboard.press("Enter")
    for button in ("Forget it", "Start a new game"):
        table.press(button)
        table.press("No, keep it")
    assert table.saved() == saved
    table.press("Forget it")
    table.press("Yes, throw it away")
    expect(table.button("Let's play!")).to_be_visible()
    assert table.saved() is None


def test_set_up_resuming_and_errors_are_in_the_familys_language(new_page, server, http):
    page = new_page(server, outage=True, locale="fr-BE")
    table = Table(page, http)
    table.set_up()
    expect(page.locator(".setup")).to_have_attribute("lang", "fr")
    for place, name in enumerate(["Zoé", " zoé"], 1):
        page.get_by_label(f"Prénom du joueur {place}").fill(name)
    table.press("On joue")
    expect(page.get_by_role("alert")).to_contain_text("Deux joueurs s’appellent zoé.")
    page.get_by_label("Prénom du joueur 2").fill("")
    busy = {"status": 429, "json": {"detail": "Busy."}}
    page.route("**/v1/games/syllables", lambda route: route.fulfill(**busy), times=1)
    table.press("On joue")
    expect(page.get_by_role("alert")).to_contain_text("Le hibou est très occupé.")
    table.press("On joue")
    table.press("Retour aux jeux")
    expect(page.locator(".resume")).to_contain_text("t’attend")
    table.press("Continuer")
    expect(page.locator(".player strong")).to_have_text(["Zoé", "Robo"])


def test_a_fault_of_form_gets_one_more_try(table, page):
    table.start("syllables", {"Annemarie": "Person", "Ben": "Person"})
    table.press("Woods")
    field = page.get_by_label("Your word")
    for tries_left, typed, word in [(1, "", "a tree"), (0, "a tree", "the tree")]:
        expect(field).to_have_value(typed)
        expect(table.button("Say it!")).to_be_disabled()
        field.fill(word)
        expect(table.button("End turn")).to_be_disabled()
        table.press("Say it!")
        expect(page.locator(".judge.invalid")).to_be_visible()
        expect(table.button("Try again")).to_have_count(tries_left)
        table.press("Try again" if tries_left else "End turn")
    expect(page.locator(".bubble")).to_contain_text("Ben")


@pytest.mark.parametrize("game", ["sentences", "syllables"])
def test_a_game_that_the_first_release_kept_in_the_browser_goes_on(table, page, game):
    """Each file is the browser's storage, copied from that release in the middle of a move."""
    table.open(json.loads((Path(__file__).parent / "saved" / f"{game}.json").read_bytes()))
    if game == "sentences":
        expect(page.locator(".player strong")).to_have_text(["Sam", "sam", "Robo"])
        table.press("Show my cards")
        expect(page.locator(".bubble p")).to_have_text("Pip ate a sock.")
        table.press("Play it! +2")
        expect(page.locator(".score").first).to_contain_text("2")
    else:
        expect(page.get_by_label("Dein Wort")).to_have_value("Baum")
        expect(page.locator(".tally b")).to_have_text("1")
        table.press("Sag es!")
        expect(page.locator(".beat")).to_contain_text(["Baum"])
