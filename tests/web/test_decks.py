import pytest
from playwright.sync_api import expect

from judge.authoring.pages import PrintOptions
from judge.authoring.pdf import as_pdf
from judge.authoring.printing import print_files, sentence_cards
from judge.decks import Deck
from judge.decks.fields import validate
from judge.languages import LANGUAGES


def choose(page, text):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_the_example_shows_problems_figures_and_advice(page):
    page.goto("/#decks")
    page.get_by_role("button", name="Try an example").click()
    expect(page.get_by_role("alert")).to_contain_text("1 error to mend")
    expect(page.locator(".problems li", has_text="Line 7")).to_contain_text("elephant")
    expect(page.get_by_text("more verbs like").last).to_be_visible()
    expect(page.get_by_role("heading", name="Mix of cards")).to_be_visible()


def test_a_cards_text_is_never_markup_and_a_bad_file_says_why(page):
    page.goto("/#decks")
    choose(page, "text,type\nPip,<img src=x>\n")
    expect(page.locator(".problems")).to_contain_text("<img src=x>")
    choose(page, "name,age\nPip,7\n")
    expect(page.get_by_role("alert")).to_contain_text("text and type")


def test_a_picture_deck_has_its_own_charts(page):
    page.goto("/#decks")
    choose(page, "picture,word\nbarn,cow\nbarn,tractor\n")
    expect(page.locator(".problems")).to_contain_text("throw of 3 or 4+")
    expect(page.locator(".chart li", has_text="Throw of 2")).to_contain_text("1 of 1")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_printed_words_stay_on_their_cards_and_cards_on_their_page(page, paper):
    texts = ["a wombat " * 22, "WOW MOM " * 7, "m" * 200, "Wobblebottom", "a hamster in a cape"]
    cards = [{"text": text, "type": kind} for text in texts for kind in ("noun", "exclamation")]
    page.set_content(
        sentence_cards(validate(Deck, {"format": 1, "cards": cards}), PrintOptions(paper))
    )
    spills = """boxes => boxes.filter(
        box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth).length"""
    assert page.locator(".face").count() == 10
    assert page.eval_on_selector_all(".face, .page", spills) == 0


@pytest.mark.usefixtures("chromium")
def test_a_pdf_has_a_page_for_every_nine_cards():
    deck = validate(Deck, {"format": 1, "cards": [{"text": "Pip", "type": "noun", "count": 19}]})
    assert b"/Count 3" in as_pdf(sentence_cards(deck, PrintOptions("letter")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_game_fits_the_shorter_paper(page, language):
    rows = b"picture,word\nbarn,cow\n"
    page.set_content(print_files([("farm.csv", rows)], PrintOptions("letter", language, True)))
    margins = """pages => pages.map((page) =>
        page.firstChild.getBoundingClientRect().top - page.getBoundingClientRect().top)"""
    assert min(page.eval_on_selector_all(".page", margins)) > 30


def test_the_built_in_game_is_printed_in_the_browsers_language(new_page, server):
    page = new_page(server, (375, 667), touch=True, locale="nl")
    page.goto("/#decks")
    page.get_by_role("button", name="The 80 pictures").click()
    page.get_by_label("Parts").select_option("Only the cards")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Print").click()
    expect(opened.value.locator(".card header").first).to_have_text("Bos")
    expect(opened.value.locator(".card")).to_have_count(80)
