from playwright.sync_api import expect

from tests.browser.acting import (
    at_step,
    button,
    open_page,
)
from tests.mazes import FORK, address


def test_checking_homework(page):
    open_page(page, address("lab/check", FORK))
    page.locator("#cells").fill("(3,4) (2,4) (2,3) (2,2) (2,1) (1,1)")
    button(page, "Check").click()
    for phrase in ("last two cells are missing", "(column, row)", "goal to start"):
        expect(page.locator(".feedback")).to_contain_text(phrase)
    page.locator("#cells").fill("RDD R")
    button(page, "Check").click()
    expect(page.locator(".feedback")).to_contain_text("(3, 3), is a wall")
    page.get_by_role("link", name="See the reference run").click()
    at_step(page.locator("#step"), 12)
