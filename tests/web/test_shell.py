from playwright.sync_api import expect


def test_the_page_opens_on_the_checker_under_a_strict_policy(page):
    policy = page.goto("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    expect(page.get_by_role("link", name="Check writing")).to_have_attribute("aria-current", "page")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_role("contentinfo")).to_contain_text("writing is never stored")
