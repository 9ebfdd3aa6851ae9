"""A real server and a real Chromium, shared by every test of the page.

`page.goto("/#decks")` opens a view. A test fails if the page logs an error or calls another site.
"""

import os
import re
import shutil

import httpx2
import pytest

from tests.web.service import Service

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium logs every refusal by the API, which the page handles and tests ask for on purpose.
REFUSAL = re.compile(r"Failed to load resource: .* status of 4\d\d")
FAILURE = re.compile("Failed to load resource")
# Tests wait on conditions, so only one that fails waits this long.
PATIENCE = 90_000


@pytest.fixture(scope="session")
def chromium():
    named = os.environ.get("JUDGE_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if path is None:
        reason = "No browser found: install Chromium, or name it in JUDGE_CHROMIUM."
        if os.environ.get("JUDGE_REQUIRE_TOOLS") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
    return path


@pytest.fixture(scope="session")
def server(chromium):
    """The address of a running service."""
    service = Service()
    service.start()
    yield service.address
    service.stop()


# Playwright runs an event loop in this thread, which must not outlast the tests that need it.
@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    # The shell is the same browser without its windows, which are slow to open.
    path = shutil.which("chromium-headless-shell") or chromium
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. `outage` allows calls to fail."""
    faults, contexts = [], []

    def on_other_site(route):
        faults.append(f"A request to another site: {route.request.url}")
        route.abort()

    def open_page(server, size=(1280, 900), *, touch=False, outage=False, locale="en-GB"):
        def on_console(message):
            failed = (FAILURE if outage else REFUSAL).match(message.text)
            if message.type == "error" and not (failed and "/v1/" in message.location["url"]):
                faults.append(f"{message.text} ({message.location['url']})")

        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(
            base_url=server, viewport=viewport, has_touch=touch, is_mobile=touch, locale=locale
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(rf"^(?!{re.escape(server)}/|blob:|data:)"), on_other_site)
        context.on("console", on_console)
        context.on("weberror", lambda failure: faults.append(str(failure.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page, server):
    return new_page(server)


@pytest.fixture
def http(server):
    with httpx2.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def table(page, http):
    from tests.web.table import Table

    return Table(page, http)
