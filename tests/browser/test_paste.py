import re

from playwright.sync_api import expect

from tests.browser.acting import (
    button,
    open_page,
)


def test_pasting_shows_the_legend_and_lets_it_be_changed(page):
    open_page(page, "/en/lab/paste")
    box, said = page.get_by_label("Or paste a maze"), page.locator(".feedback")
    box.fill("0 0 1\n0 1\n1 0 0")
    expect(said).to_contain_text("Line 2")
    expect(box).to_have_value("0 0 1\n0 1\n1 0 0")
    box.fill("0 0 1\n0 1 1\n1 0 0")
    expect(said).to_contain_text("a corner of the grid")
    button(page, "Swap wall and floor").click()
    expect(said).to_contain_text("usual guess")
    page.locator("[name=start]").fill("0, 2")
    page.locator("[name=goal]").fill("(1, ")
    expect(said).to_contain_text(re.compile(r"\(2,.2\)|Line 1"))  # The start's answer has landed.
    page.keyboard.type("1)")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("the goal on (1, 1)")
    page.locator("label[for=symbol-1-floor]").click()
    expect(page.locator(".preview .walls")).to_have_attribute("d", "")
    page.get_by_role("link", name="Run", exact=True).click()
    expect(page.locator(".narration")).to_contain_text("start, (0, 2)")


def test_uploading(page):
    open_page(page, "/en/lab/paste")
    page.set_input_files(
        "#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"S;#\r\n.;G"}
    )
    expect(page.get_by_label("Or paste a maze")).to_have_value("S;#\n.;G")
    page.set_input_files(
        "#file", {"name": "b.txt", "mimeType": "text/plain", "buffer": bytes(2**21)}
    )
    expect(page.locator("#notice")).to_contain_text("1 MB")
    expect(page.get_by_label("Or paste a maze")).to_have_value("S;#\n.;G")
