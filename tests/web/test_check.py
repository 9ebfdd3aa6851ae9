import re

import openpyxl
from playwright.sync_api import expect

CLASS = "Ava: The dogs barks.\nBen: We saw 🐘 and a elephant.\nCy: We went to the park."


def check(page, text=CLASS):
    page.goto("/")
    page.get_by_label("Paste the writing").fill(text)
    page.get_by_role("button", name="Check the writing").click()
    expect(page.get_by_role("heading", name="Our class")).to_be_focused()


def drop(page, name, text):
    files = page.evaluate_handle(
        """([name, text]) => {
          const files = new DataTransfer();
          files.items.add(new File([text], name));
          return files;
        }""",
        [name, text],
    )
    page.locator(".dropzone").dispatch_event("drop", {"dataTransfer": files})


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Download {label}").click()
    return download.value.path()


def expect_totals(page, *counts):
    expect(page.locator(".tile strong")).to_have_text([str(count) for count in counts])


def test_faults_are_marked_in_place_and_not_by_colour_alone(page):
    check(page)
    expect(page.locator("mark")).to_have_text(["barks", "a"])
    expect(page.locator("mark.error")).to_have_css("text-decoration-style", "wavy")
    expect(page.locator("mark.warning")).to_have_css("text-decoration-style", "dotted")
    expect(page.get_by_role("img", name="Needs mending")).to_have_text("✕")
    expect(page.locator(".hints").first).to_contain_text("“bark”")
    expect_totals(page, 1, 1, 1, 0)
    assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [
        0,
        0,
        "",
    ]


def test_totals_and_every_download_follow_the_teacher(page):
    check(page)
    page.get_by_role("button", name="Mark right").click()
    page.get_by_role("switch", name="Check a or an").click()
    expect_totals(page, 3, 0, 0, 0)
    assert "Ava,The dogs barks.,valid" in saved(page, "CSV").read_text(encoding="utf-8")
    assert "<b>3</b> with no fault found" in saved(page, "Report").read_text(encoding="utf-8")
    with saved(page, "Excel").open("rb") as file:
        assert [cell.value for cell in openpyxl.load_workbook(file)["Pupils"]["C"][1:]] == [0, 0, 0]
    page.get_by_role("button", name="Undo").click()
    expect_totals(page, 2, 1, 0, 0)


def test_the_report_opens_for_printing_with_its_styles(page):
    check(page)
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Print report and slips").click()
    expect(opened.value.locator(".slip h2")).to_have_text(["Ava", "Ben", "Cy"])
    expect(opened.value.locator(".slip").first).to_have_css("border-top-style", "dashed")


def test_by_keyboard_alone(page):
    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent") == name:
                return
        raise AssertionError(f"{name} cannot be reached.")

    page.goto("/")
    page.get_by_label("Paste the writing").focus()
    page.keyboard.type("The dogs barks.")
    tab_to("Check the writing")
    page.keyboard.press("Enter")
    expect_totals(page, 0, 1, 0, 0)
    tab_to("Mark right")
    page.keyboard.press("Enter")
    expect_totals(page, 1, 0, 0, 0)
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_a_wrong_file_then_one_with_ambiguous_columns(page):
    page.goto("/")
    drop(page, "class.pdf", "%PDF-1.7")
    expect(page.get_by_role("alert")).to_have_text(re.compile(r"^This is a PDF"))
    drop(page, "Owls.csv", "Name;Draft;Final\nAva;we runned home;We ran home.")
    page.get_by_role("checkbox", name="C: Final").check()
    page.get_by_role("button", name="Use these columns").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Owls")
    expect(page.locator(".writing")).to_have_text(["We ran home."])


def test_markup_stays_text(page):
    check(page, "Name\tSentence\n<b>Ava</b>\tI like <img src=x onerror=alert(1)> a lot.")
    expect(page.locator(".pupil h3")).to_have_text("<b>Ava</b>")
    expect(page.locator("main img, main b")).to_have_count(0)


def test_the_sample_on_a_phone(page):
    def overflows():
        return page.evaluate("document.documentElement.scrollWidth > innerWidth")

    page.set_viewport_size({"width": 340, "height": 700})
    page.goto("/")
    page.get_by_role("button", name="Try a sample class").click()
    page.get_by_role("button", name="Verb forms").click()
    expect(page.locator(".pupil h3")).to_have_text(["Elsie"])
    page.get_by_text("More choices").click()
    assert not overflows()
    page.get_by_role("button", name="Pupil by skill").click()
    expect(page.get_by_role("rowheader")).to_have_count(12)
    assert not overflows()
