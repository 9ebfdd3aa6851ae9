"""A deck of each game, from a spreadsheet to the table."""

import io
import json

import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from tests.web.service import Service
from tests.web.table import Table

CARDS = [("text", "type", "count"), ("Zibby", "noun", 9), ("hiccuped", "verb", 9)]
WORDS = ("cow", "tractor", "zorpaling", "caterpillar")
# The barn's row names its image, the pond's image has its name, and the shed has none.
PICTURES = [
    ("picture", "word", "area", "image"),
    *(("barn", word, "woods", "photos/Red Barn.png") for word in WORDS),
    *(("pond", word, "city", None) for word in WORDS),
    *(("shed", word, "beach", None) for word in WORDS),
    *(("field", word, "museum", None) for word in WORDS),
]
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">
<path d="M0 0h4v3H0" fill="#00f"/>
<script>document.documentElement.id = "ran"</script></svg>"""
COLOUR = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(image, 0, 0, 1, 1);
  const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
  return red > 200 && blue < 50 ? "red" : blue > 200 && red < 50 ? "blue" : "other";
}"""


def file(name, data, kind="application/octet-stream"):
    return {"name": name, "mimeType": kind, "buffer": data}


def workbook(name, rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return file(name, saved.getvalue())


def red(name):
    saved = io.BytesIO()
    Image.new("RGB", (300, 400), "red").save(saved, "PNG")
    return file(name, saved.getvalue(), "image/png")


def upload(page, *files):
    page.goto("/#decks")
    page.locator(".dropzone input").set_input_files(files)


def upload_farm(page):
    pond = file("pond.svg", SVG, "image/svg+xml")
    upload(page, workbook("farm.xlsx", PICTURES), red("red barn.png"), pond)
    expect(page.get_by_role("heading", name="Images: 2 of 4")).to_be_visible()


def play(table, game, title):
    """From the Decks view to a game of one person and a clever bot."""
    page, table.game = table.page, game

    def seeded(route):
        route.continue_(post_data=json.dumps({**route.request.post_data_json, "seed": 1}))

    page.route(f"**/v1/games/{game}", seeded)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("radio", name=title)).to_be_checked()
    page.get_by_label("Player 2 is").get_by_text("Clever bot").click()
    page.locator("[type=submit]").click()


def shown_colour(page):
    return page.locator(".art img[src]").evaluate(COLOUR)


def test_a_sentence_deck_from_upload_to_a_finished_game(table):
    upload(table.page, workbook("zibby.xlsx", CARDS))
    play(table, "sentences", "zibby")
    expect(table.held("Zibby")).to_be_visible()
    table.page.evaluate("window.patientIn = 'tiebreak'")  # Or the bot may win it in mid-tap.
    view, made = table.play_out(table.make)
    assert "sentence" in made
    assert view["winner"] is not None


def test_a_picture_deck_from_upload_to_a_finished_game(table):
    page, seen = table.page, {}

    def make(view, move):
        if move["type"] == "word" and not seen:
            page.reload()
            table.press("Hint")
            expect(page.locator(".bubble")).to_contain_text("How about “cow”?")
        if move["type"] == "word" and view["picture"] == "shed":
            seen["shed"] = page.locator(".art .placard").text_content()
        elif move["type"] == "word":
            seen[view["picture"]] = shown_colour(page)
        table.make(view, move)

    upload_farm(page)
    page.get_by_label("Image for field").set_input_files(red("IMG_0042.png"))
    expect(page.get_by_role("heading", name="Images: 3 of 4")).to_be_visible()
    play(table, "syllables", "farm")
    view, _ = table.play_out(make)
    assert view["winner"] is not None
    assert seen == {"barn": "red", "pond": "blue", "shed": "shed", "field": "red"}


def test_a_guest_in_a_room_sees_the_hosts_images(table, new_page, server, http):
    host, guest = table.page, Table(new_page(server, (375, 667), touch=True), http).page
    upload_farm(host)
    host.get_by_role("button", name="Play", exact=True).click()
    host.get_by_text("Each on their own").click()
    host.get_by_label("Your name").fill("Amelia")
    host.locator("[type=submit]").click()
    guest.goto(f"/#play/join/{host.locator('.room-code').text_content().replace(' ', '')}")
    guest.locator("[name=nickname]").fill("Ben")
    guest.locator("[type=submit]").click()
    table.press("Let's play!")
    host.locator(".picture-stack.area-city").click()
    assert [shown_colour(each) for each in (host, guest)] == ["blue", "blue"]


def test_rows_are_mended_and_outlast_another_view_and_a_reload(table):
    page, rows = table.page, table.page.get_by_label("Or paste rows")
    page.goto("/#decks")
    rows.fill("text,type\na egg,noun\nrolled,vreb")
    table.press("Check deck")
    expect(page.get_by_text("2 problems can be mended")).to_be_visible()
    expect(table.button("Print")).to_have_count(0)
    table.press("Mend")
    expect(table.button("Print")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    page.locator(".setup").wait_for()
    page.get_by_role("link", name="Decks").click()
    expect(table.button("Print")).to_be_visible()
    page.reload()
    expect(rows).to_have_value("text,type\nan egg,noun\nrolled,verb")


def test_a_mended_file_can_be_saved(table):
    upload(
        table.page, file("pets.csv", "text;type\r\na éclair;noun\r\nran;vreb\r\n".encode("utf-16"))
    )
    table.press("Mend")
    with table.page.expect_download() as saved:
        table.press("Save the mended file")
    assert saved.value.path().read_bytes().decode("utf-16").endswith("\r\nran;verb\r\n")


def test_the_whole_game_opens_for_printing_with_its_styles_and_images(table):
    upload_farm(table.page)
    table.page.get_by_label("Language").select_option("de")
    with table.page.expect_popup() as opened:
        table.press("Print")
    expect(opened.value.locator("h1")).to_have_text("Klatschen und Knacken")
    expect(opened.value.locator(".backs")).to_have_css("direction", "rtl")
    assert opened.value.get_by_alt_text("barn").evaluate(COLOUR) == "red"


@pytest.fixture
def served(chromium, tmp_path, monkeypatch):
    (tmp_path / "farm.csv").write_text("picture,word,image\npond,duck,pond.svg\n")
    (tmp_path / "pond.svg").write_bytes(SVG)
    monkeypatch.setenv("JUDGE_DECKS", str(tmp_path))
    service = Service()
    service.start()
    yield service.address
    service.stop()


def test_a_served_image_is_shown_and_its_script_never_runs(served, browser, tmp_path):
    with browser.new_context(base_url=served) as context:
        page = context.new_page()
        page.goto((tmp_path / "pond.svg").as_uri())
        assert page.evaluate("document.documentElement.id") == "ran"
        page.goto("/v1/decks/farm/image?picture=pond")
        assert page.evaluate("document.documentElement.id") == ""
        Table(page, None).page.goto("/#play/deck/farm")
        page.locator("[type=submit]").click()
        page.locator(".picture-stack").first.click()
        assert shown_colour(page) == "blue"
