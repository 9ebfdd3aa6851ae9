"""Word cards, words on a blank and doubtful sentences, as a child meets them."""

from playwright.sync_api import expect

WORD_DECK = {
    "format": 1,
    "cards": [
        {"text": "the", "type": "determiner", "count": 4},
        {"text": "dog", "type": "noun", "count": 4},
        {"text": "runs", "type": "verb", "count": 4},
        {"type": "blank", "count": 4},
    ],
}
FOREIGN_DECK = {
    "format": 1,
    "cards": [
        {"text": "der Hund", "type": "noun", "count": 10},
        {"text": "bellt", "type": "verb", "count": 10},
    ],
}


def test_a_misspelt_blank_scores_and_is_shown_spelt_rightly(table, page):
    table.start_small({"Ann": "Person", "Robo": "Easy bot"})
    table.held("Pip").click()
    table.held("any words").click()
    page.keyboard.insert_text("pickt his nose")
    for button in ("Play it! +2", "End turn"):
        expect(table.button(button)).to_be_visible()
        expect(page.locator(".bubble p")).to_have_text("Pip picked his nose.")
        expect(page.locator(".bubble small")).to_contain_text("this is how we write “picked”.")
        expect(page.locator(".at-fault")).to_have_count(0)
        table.press(button)


def test_the_deck_of_first_words_can_be_chosen_and_each_type_has_its_colour(table, page):
    table.set_up()
    page.get_by_role("radiogroup", name="Deck").get_by_text("First Words").click()
    with page.expect_request("**/v1/games/sentences") as dealt:
        table.press("Let's play!")
    assert dealt.value.post_data_json["deck"] == "first-words"
    expect(page.locator(".hand .tile")).to_have_count(7)
    types = table.http.get("/openapi.json").json()["components"]["schemas"]["ShownCard"]
    colours = page.evaluate(
        """async (types) => {
          const { tile } = await import("/web/views/play/sentences/cards.js");
          const hand = document.querySelector(".hand");
          const drawn = types.map((type) => hand.appendChild(tile({ type, text: "a" })));
          return drawn.map((each) => getComputedStyle(each).getPropertyValue("--colour"));
        }""",
        types["properties"]["type"]["enum"],
    )
    assert len(set(colours)) == len(colours) >= 13


def test_the_owl_says_what_an_empty_blank_could_be(table, page):
    table.start("sentences", {"Ann": "Person", "Robo": "Easy bot"}, deck=WORD_DECK)
    for text in ("the", "any words", "dog", "runs"):
        table.held(text).click()
    expect(page.locator(".bubble p")).to_have_text("The ___ dog runs.")
    expect(page.locator(".bubble small")).to_contain_text("an adjective")


def test_the_table_settles_a_sentence_of_which_the_judge_is_unsure(table, page):
    table.start("sentences", {"Ann": "Person", "Robo": "Easy bot"}, deck=FOREIGN_DECK)
    for text in ("der Hund", "bellt"):
        table.held(text).click()
    expect(page.locator(".judge.unsure")).to_be_visible()
    expect(page.locator(".at-fault")).to_have_count(0)
    table.press("Ask the table")
    expect(page.locator(".vote button")).to_contain_text(["It counts", "It doesn't count"])
    expect(table.button("End turn")).to_have_count(0)
    table.press("It counts")
    expect(page.locator(".bubble")).to_contain_text("Ann scores 2 points!")
