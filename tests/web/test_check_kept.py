from playwright.sync_api import expect

from tests.web.checker import check, drop, expect_totals, go_on, open_options, settled


def marked_class(page):
    check(page)
    page.get_by_role("button", name="Mark right").click()
    expect_totals(page, 2, 0, 1, 0)


def test_marking_outlasts_a_reload_back_and_another_class(page):
    marked_class(page)
    page.reload()
    expect_totals(page, 2, 0, 1, 0)
    page.go_back()
    expect(page.get_by_role("heading", name="Who wrote what")).to_be_visible()
    page.go_back()
    expect(page.locator(".kept")).to_contain_text("Ava, Ben, Cy · 1 sentence marked by you")
    page.go_forward()
    page.go_forward()
    expect_totals(page, 2, 0, 1, 0)
    page.get_by_role("link", name="Check something else").click()
    check(page, "Di: We ran home.")
    page.get_by_role("link", name="Check something else").click()
    page.locator(".kept li", has_text="Ava").get_by_role("link").click()
    expect_totals(page, 2, 0, 1, 0)


def test_a_mark_stays_with_its_sentence_when_the_columns_change(page):
    def use(column, ticked):
        page.get_by_text("Choose the columns").click()
        page.get_by_role("checkbox", name=column).set_checked(ticked)
        page.get_by_role("button", name="Use these columns").click()
        go_on(page)

    page.goto("/")
    drop(page, {"Owls.csv": "Name,Q1,Q2\nAva,The cats sleeped.,The dogs runned."})
    use("B: Q1", False)
    page.get_by_role("button", name="Mark right").click()
    expect_totals(page, 1, 0, 0, 0)
    page.get_by_role("link", name="Who wrote what").click()
    use("B: Q1", True)
    expect(page.locator("mark")).to_have_text(["sleeped"])
    expect(page.locator(".sentence", has_text="Your call")).to_contain_text("The dogs runned.")


def test_allowed_words_stay_with_their_class(page):
    check(page, "Ava: My freind ran home.")
    page.get_by_role("button", name="Allow word").click()
    expect_totals(page, 1, 0, 0, 0)
    expect(page.locator(".settings summary")).to_contain_text("Allowed: freind.")
    page.get_by_role("link", name="Check something else").click()
    check(page, "Ben: My freind ran home.")
    expect_totals(page, 0, 0, 1, 0)
    open_options(page)
    expect(page.get_by_label("Spellings to allow")).to_have_value("")


def test_two_tabs_share_the_marking_and_forget_it_together(page):
    marked_class(page)
    address = page.url
    other = page.context.new_page()
    other.goto(address)
    other.get_by_role("button", name="Dismiss").click()
    expect_totals(page, 3, 0, 0, 0)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget this class").click()
    expect(other.get_by_role("alert")).to_have_text("That class is not kept in this browser.")
    expect(page.get_by_label("Paste the writing")).to_be_visible()
    left = page.evaluate("""async () => {
      const ask = (it) => new Promise((done) => (it.onsuccess = () => done(it.result)));
      const base = await ask(indexedDB.open("sentence-judge.check"));
      const count = (name) => ask(base.transaction(name).objectStore(name).count());
      return Promise.all([...base.objectStoreNames].map(count));
    }""")
    assert left == [0, 0]


def test_a_browser_that_keeps_nothing_says_so(page):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('No.'); }")
    marked_class(page)
    settled(page)
    expect(page.get_by_text("would not keep your work")).to_be_visible()
    expect(page.get_by_text("is kept in this browser")).to_have_count(0)
    page.get_by_role("link", name="Check something else").click()
    page.go_back()
    expect_totals(page, 2, 0, 1, 0)
