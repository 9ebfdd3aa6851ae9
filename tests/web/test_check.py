import openpyxl
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.web.checker import check, expect_totals, go_on, open_options, overflows, saved

LONG_CLASS = "\n".join(
    f"{name}: {'The dogs runned. ' * 6}" for name in ("Ava", "Ben", "Cy", "Di", "Eve", "Flo")
)


def test_faults_are_marked_in_place_and_not_by_colour_alone(page):
    check(page)
    expect(page.locator("mark")).to_have_text(["runned", "a"])
    expect(page.locator("mark.error")).to_have_css("text-decoration-style", "wavy")
    expect(page.locator("mark.warning")).to_have_css("text-decoration-style", "dotted")
    expect(page.locator(".sign")).to_have_text(["✕", "!", "✓"])
    expect(page.get_by_role("img", name="No fault found")).to_have_text("✓")
    expect(page.locator(".hints").first).to_contain_text("“ran”")
    expect_totals(page, 1, 1, 1, 0)


def test_totals_and_every_download_follow_the_teacher(page):
    check(page)
    page.get_by_role("button", name="Mark right").click()
    open_options(page)
    page.get_by_role("switch", name="Check a or an").click()
    expect_totals(page, 3, 0, 0, 0)
    expect(page.locator(".settings summary")).to_contain_text("Not checked: a or an.")
    assert "Ava,The dogs runned.,valid" in saved(page, "CSV").read_text(encoding="utf-8")
    assert "<b>3</b> with no fault found" in saved(page, "Report").read_text(encoding="utf-8")
    with saved(page, "Excel").open("rb") as file:
        assert [cell.value for cell in openpyxl.load_workbook(file)["Pupils"]["C"][1:]] == [0, 0, 0]
    page.get_by_role("button", name="Undo").click()
    expect_totals(page, 2, 1, 0, 0)


def test_a_double_click_counts_once(page):
    check(page, "Ava: The dogs runned.\nBen: My freind saw a dinosor.")
    # The pause lets the first click's answer put another button under the pointer.
    page.get_by_role("button", name="Mark right").dblclick(delay=150, position={"x": 70, "y": 15})
    expect_totals(page, 1, 0, 1, 0)
    page.get_by_role("button", name="Dismiss").first.dblclick(delay=150)
    expect(page.locator("mark")).to_have_text(["dinosor"])
    assert "Ava,The dogs runned.,valid" in saved(page, "CSV").read_text(encoding="utf-8")


def test_a_download_just_after_typing_has_the_words(page):
    check(page, "Ava: My freind ran home.")
    open_options(page)
    page.get_by_label("Spellings to allow").press_sequentially("freind")
    report = saved(page, "Report", delay=300).read_text(encoding="utf-8")
    assert "<b>1</b> with no fault found" in report


def test_a_failed_request_keeps_the_place_and_the_mark(new_page, server):
    page = new_page(server, outage=True)
    check(page, LONG_CLASS)
    last = page.get_by_role("button", name="Mark right").last
    last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    page.route("**/v1/checks/file", lambda route: route.abort(), times=1)
    last.click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert page.evaluate("scrollY") == place > 1000
    page.get_by_role("button", name="Try again").click()
    expect_totals(page, 1, 35, 0, 0)


def test_a_sentence_with_a_fault_left_is_not_shown_as_fixed(page):
    check(page, "Ava: because it was raining.\nBen: we ran home.")
    expect(page.locator(".corrected")).to_have_text(
        ["Only partly mended (see hint 1): Because it was raining.", "With fixes: We ran home."]
    )


def test_a_run_on_shows_where_to_cut_and_is_not_shown_as_fixed(page):
    check(page, "Ava: the bus was late we walked to school. It was cold, we went inside.")
    cuts = ['late<span class="cut"></span> we', ',<span class="cut"></span>']
    assert [mark.inner_html() for mark in page.locator("mark.error").all()] == cuts
    expect(page.locator(".corrected")).to_contain_text("Only partly mended")
    slip = saved(page, "Report").read_text(encoding="utf-8").partition('class="slip')[2]
    assert all(f">{cut}</mark>" in slip for cut in cuts)


def test_a_doubt_beside_an_error_is_left_to_the_teacher(page):
    def add_doubt(route):
        answer = route.fetch().json()
        problems = answer["results"][0]["problems"]
        doubt = {"code": "unclear", "severity": "note", "start": 4, "end": 8, "fix": None}
        problems.append(problems[0] | doubt)
        route.fulfill(json=answer)

    page.route("**/v1/checks/file", add_doubt, times=1)
    check(page)
    page.get_by_role("button", name="You decide").click()
    expect(page.locator(".pupil h3")).to_have_text(["Ava"])
    expect(page.get_by_role("button", name="It is a fault")).to_be_visible()
    page.get_by_role("button", name="It is fine").click()
    expect(page.get_by_text("Your call")).to_be_visible()
    expect(page.locator("mark")).to_have_text(["runned"])


def test_the_report_has_print_buttons_and_a_name_on_every_page_of_slips(page):
    story = "The dogs runned. We went to the park. " * 20
    check(page, f"Ava: {story}\nBen: We ran home.\nCy: {story}")
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Print report and slips").click()
    report = opened.value
    expect(report.locator(".slip h2")).to_have_text(["Ava", "Ben", "Cy"])
    expect(report.locator(".slip").first).to_have_css("border-top-style", "dashed")
    report.evaluate("() => { window.print = () => (document.title = 'Printing'); }")
    report.get_by_role("button", name="Print the slips").click()
    expect(report).to_have_title("Printing")
    pages = PdfDocument(report.pdf(format="A4"))
    assert len(pages) > 3
    assert {sheet.get_textpage().get_text_bounded().split()[0] for sheet in pages} <= {
        "Ava",
        "Ben",
        "Cy",
    }


def test_by_keyboard_alone(page):
    def tab_to(name, most):
        for _ in range(most):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").startswith(name):
                return
        raise AssertionError(f"{name} is more than {most} presses away.")

    page.goto("/")
    page.get_by_label("Paste the writing").fill(LONG_CLASS)
    tab_to("Check the writing", 1)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Who wrote what")).to_be_focused()
    tab_to("Check 36", 1)
    page.keyboard.press("Enter")
    expect_totals(page, 0, 36, 0, 0)
    tab_to("Options", 8)
    tab_to("Mark right", 12)
    page.keyboard.press("Enter")
    expect_totals(page, 1, 35, 0, 0)
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_markup_stays_text(page):
    check(page, "Name\tSentence\n<b>Ava</b>\tI like <img src=x onerror=alert(1)> a lot.")
    expect(page.locator(".pupil h3")).to_have_text("<b>Ava</b>")
    expect(page.locator("main img, main .pupil b")).to_have_count(0)


def test_the_sample_on_a_phone(new_page, server):
    page = new_page(server, (340, 700), touch=True)
    page.goto("/")
    page.get_by_role("button", name="Try a sample class").tap()
    expect(page.locator(".passage").first).to_be_in_viewport()
    assert not overflows(page)
    go_on(page)
    expect(page.locator(".writing").first).to_be_in_viewport()
    page.get_by_role("button", name="Skills", exact=True).tap()
    page.get_by_role("button", name="Verb forms").tap()
    expect(page.locator(".pupil h3")).to_have_text(["Elsie"])
    open_options(page)
    assert not overflows(page)
    page.get_by_role("button", name="Pupil by skill").tap()
    expect(page.get_by_role("rowheader")).to_have_count(12)
    assert not overflows(page)
