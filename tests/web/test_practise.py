from playwright.sync_api import expect

from tests.web.checker import overflows


def attempt(page, text):
    page.get_by_label("Your writing").fill(text)
    with page.expect_response("**/v1/checks"):
        page.keyboard.press("Control+Enter")
    expect(page.locator(".said[aria-busy]")).to_have_count(0)
    return page.locator(".said")


def test_one_hint_at_a_time_then_the_answer_then_praise(new_page, server):
    page = new_page(server, (360, 700), touch=True)
    page.goto("/#practise")
    page.get_by_label("Your writing").fill("My 🐘 freind came. The dogs runned.")
    page.get_by_role("button", name="Check my writing").tap()
    said = page.locator(".said")
    expect(said.locator("mark")).to_have_text(["freind"])
    expect(said.locator(".clue")).to_be_in_viewport()
    assert not overflows(page)
    page.get_by_role("button", name="Take me there").tap()
    assert page.evaluate("document.activeElement.selectionStart") == len("My .. freind")
    for spelling in ("frend", "freand"):
        assert "friend" not in said.inner_html()
        expect(attempt(page, f"My {spelling} came. The dogs runned.")).to_contain_text("Good try")
    assert "friend" not in said.inner_html()
    attempt(page, "My freind came. The dogs runned.")
    expect(said.locator(".answer")).to_contain_text("friend")

    expect(attempt(page, "My friend came. The dogs runned.")).to_contain_text("You mended it!")
    expect(said.locator("mark")).to_have_text(["runned"])
    expect(said.locator(".answer")).to_have_count(0)
    expect(attempt(page, "My friend came. The dogs ran.")).to_contain_text("Well done!")
    expect(said).to_contain_text("You mended 2 things.")
    page.reload()
    expect(page.get_by_label("Your writing")).to_have_value("My friend came. The dogs ran.")


def test_a_run_on_leads_to_its_cut(page):
    page.goto("/#practise")
    said = attempt(page, "The bus was late we walked to school.")
    expect(said.locator("mark")).to_have_text("late we")
    page.get_by_role("button", name="Take me there").click()
    page.keyboard.type(".")
    expect(page.get_by_label("Your writing")).to_have_value(
        "The bus was late. we walked to school."
    )


def test_no_praise_for_a_skipped_fault_a_title_or_what_could_not_be_checked(page):
    page.goto("/#practise")
    said = attempt(page, "The dogs runned.")
    page.get_by_role("button", name="Skip this one").click()
    expect(said).to_contain_text("Ask your teacher")
    expect(attempt(page, "Le chat est sur la table.")).to_contain_text("English")
    expect(attempt(page, "My Big Dog")).not_to_contain_text("Well done")


def test_the_teachers_link_holds_the_prompt_and_the_checks_in_its_fragment(page, new_page, server):
    prompt = "Tell me: what did <b>Zorb</b> do? Use & and #, 100%."
    page.goto("/#check/link")
    page.get_by_label("What should they write?").fill(prompt)
    page.get_by_role("button", name="Tick none").click()
    expect(page.get_by_text("Tick at least one check.")).to_be_visible()
    page.get_by_label("Spelling", exact=True).check()
    with page.expect_request(lambda request: "zorbed" in (request.post_data or "")) as drawn:
        page.get_by_label("Spellings to allow").fill("zorbed")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("The link", exact=True).input_value()
    assert drawn.value.post_data_json == {"text": link}
    assert link.startswith(f"{server}/#")

    pupil = new_page(server)
    asked = []
    pupil.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    pupil.goto(link)
    expect(pupil.get_by_role("heading", level=1)).to_have_text(prompt)
    expect(pupil.locator(".today .badge")).to_have_text(["Spelling"])
    expect(pupil.get_by_role("navigation")).to_be_hidden()
    said = attempt(pupil, "we zorbed with my freind")
    expect(said.locator("mark")).to_have_text(["freind"])
    expect(attempt(pupil, "we zorbed with my friend")).to_contain_text("Well done!")
    assert not any("orb" in url for url in asked)
