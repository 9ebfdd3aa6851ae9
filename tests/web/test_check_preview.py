import zipfile

from playwright.sync_api import expect

from tests.web.checker import drop, expect_totals, go_on, paste, saved, settled

STORIES = {"Ava Brown.txt": "The dogs runned.", "Ben Green.txt": "We went to the park."}


def names(page):
    return page.locator(".preview .pupil h2")


def give_name(page, name):
    page.get_by_label("Pupil’s name").fill(name)
    page.keyboard.press("Enter")


def test_the_teacher_puts_the_reading_right_before_anything_is_judged(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    paste(
        page, "Name: Ava\nMy Trip to the Zoo\nWe saw a lion.\nThe dogs runned.\nName: Bne\nWe ran."
    )
    expect(names(page)).to_have_text(["Ava", "Bne"])
    expect(page.locator(".passage", has_text="My Trip")).to_contain_text("Not checked: a title")
    assert not any(url.endswith("/v1/checks/file") for url in asked)

    page.get_by_role("button", name="Rename Bne").click()
    give_name(page, "Ben")
    expect(names(page)).to_have_text(["Ava", "Ben"])
    page.locator(".passage", has_text="runned").get_by_role("button", name="Move").click()
    give_name(page, "Cy")
    expect(page.locator(".pupil", has_text="runned").locator("h2")).to_have_text("Cy")
    page.get_by_label("We saw a lion.").uncheck()
    page.get_by_label("My Trip to the Zoo").check()
    settled(page)
    page.reload()
    go_on(page)
    rows = saved(page, "CSV").read_text(encoding="utf-8").splitlines()[1:]
    assert [row.split(",")[:2] for row in rows] == [
        ["Ava", "My Trip to the Zoo"],
        ["Cy", "The dogs runned."],
        ["Ben", "We ran."],
    ]

    page.go_back()
    page.get_by_role("button", name="Undo my changes").click()
    expect(names(page)).to_have_text(["Ava", "Bne"])


def test_a_question_comes_first_and_goes_once_it_is_answered(page):
    paste(page, "We ran home.\nName: Ava\nThe dogs runned.\nName: Ben\nWe went to the park.")
    expect(page.get_by_text("Please look:")).to_be_visible()
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_label("We ran home.")).to_be_focused()
    page.get_by_role("button", name="Add a name").click()
    give_name(page, "Ben")
    expect(page.get_by_text("Please look:")).to_have_count(0)
    expect(page.locator(".pupil", has_text="ran home").locator("h2")).to_have_text("Ben")


def test_the_teacher_can_agree_with_a_guess(page):
    paste(page, "Name: Ava\nWe ran home.\nName: Ben\nWe sat down.\nName: Ava\nI like cats.")
    expect(page.locator(".notice")).to_contain_text("two pupils with this name?")
    page.get_by_role("button", name="It was read rightly").click()
    expect(page.locator(".notice")).to_have_count(0)
    go_on(page)
    expect(page.locator(".pupil h3")).to_have_text(["Ava", "Ben"])
    expect_totals(page, 3, 0, 0, 0)
    expect(page.locator(".notice")).to_have_count(0)


def test_several_files_dropped_anywhere_on_the_page(page):
    page.goto("/")
    drop(page, STORIES, on=".hero")
    expect(names(page)).to_have_text(["Ava Brown", "Ben Green"])
    go_on(page)
    expect_totals(page, 1, 1, 0, 0)


def test_a_zip(page, tmp_path):
    with zipfile.ZipFile(tmp_path / "Owls.zip", "w") as archive:
        for name, story in STORIES.items():
            archive.writestr(name, story)
    page.goto("/")
    page.locator(".dropzone input").set_input_files(tmp_path / "Owls.zip")
    expect(names(page)).to_have_text(["Ava Brown", "Ben Green"])


def test_a_folder_of_folders_chosen_or_dropped(page, tmp_path):
    for name, story in STORIES.items():
        folder = tmp_path / "Owls" / name.removesuffix(".txt")
        folder.mkdir(parents=True)
        (folder / "story.txt").write_text(story)
    page.goto("/")
    page.locator("[webkitdirectory]").set_input_files(tmp_path / "Owls")
    expect(names(page)).to_have_text(["Ava Brown", "Ben Green"])
    page.go_back()
    expect(page.locator(".dropzone")).to_be_visible()
    # Only the browser's own drag carries a folder.
    browser = page.context.new_cdp_session(page)
    drag = {"items": [], "files": [str(tmp_path / "Owls")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 150, "data": drag})
    expect(names(page)).to_have_text(["Ava Brown", "Ben Green"])
    expect(page.get_by_label("Title")).to_have_value("Owls")


def test_an_empty_file_then_one_with_ambiguous_columns(page):
    page.goto("/")
    drop(page, {"class.docx": ""})
    expect(page.get_by_role("alert")).to_contain_text("“class.docx” is empty.")
    drop(page, {"Owls.csv": "Name;Draft;Final\nAva;we runned home;We ran home."})
    page.get_by_role("checkbox", name="C: Final").check()
    page.get_by_role("button", name="Use these columns").click()
    go_on(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Owls")
    expect(page.locator(".writing")).to_have_text(["We ran home."])
