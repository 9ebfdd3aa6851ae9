"""Using the teacher's checker as a teacher would."""

import re

from playwright.sync_api import expect

CLASS = "Ava: The dogs runned.\nBen: We saw 🐘 and a elephant.\nCy: We went to the park."


def paste(page, text=CLASS):
    page.goto("/#check")
    page.get_by_label("Paste the writing").fill(text)
    page.get_by_role("button", name="Check the writing").click()
    expect(page.get_by_role("heading", name="Who wrote what")).to_be_focused()


def go_on(page):
    settled(page)
    page.get_by_role("button", name=re.compile(r"^Check \d+ sentence")).click()
    expect(page.locator(".tile")).to_have_count(4)


def check(page, text=CLASS):
    paste(page, text)
    go_on(page)


def settled(page):
    expect(page.locator(".view-check > [aria-busy]")).to_have_attribute("aria-busy", "false")


def drop(page, files, on=".dropzone"):
    transfer = page.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) {
            transfer.items.add(new File([text], name));
          }
          return transfer;
        }""",
        files,
    )
    page.locator(on).dispatch_event("drop", {"dataTransfer": transfer})


def saved(page, label, **click):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Download {label}").click(**click)
    return download.value.path()


def expect_totals(page, *counts):
    expect(page.locator(".tile strong")).to_have_text([str(count) for count in counts])


def open_options(page):
    page.locator(".settings summary").click()


def overflows(page):
    # A phone widens `innerWidth` to fit whatever sticks out.
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
