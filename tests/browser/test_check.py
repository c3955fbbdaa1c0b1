import pytest
from playwright.sync_api import expect

from tests.browser.acting import (
    at_step,
    button,
    copied,
    leave_and_return,
    open_page,
    reload,
    switch_language,
)
from tests.mazes import FORK, address

NO_POP = "(1,1) (1,2) (1,3) (1,4) (1,5) (2,4) (2,2) (3,2) (4,2) (4,3) (4,4) (4,5)"
DIAGONAL = "(1,1) (2,2) (3,2) (4,3) (4,4) (4,5)"


def check(page, text):
    page.locator("#cells").fill(text)
    button(page, "Check").click()


def expect_verdict(page, state, kind):
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", state)
    expect(page.get_by_role("radio", name=kind, exact=True)).to_be_checked()


def test_checking_homework(page):
    open_page(page, address("lab/check", FORK))
    check(page, "(3,4) (2,4) (2,3) (2,2) (2,1) (1,1)")
    for phrase in ("last two cells are missing", "(column, row)", "goal to start"):
        expect(page.locator("[data-verdict]")).to_contain_text(phrase)
    check(page, "RDD R")
    expect(page.locator("[data-cause=through-walls]")).to_contain_text("(3, 3), is a wall")
    page.get_by_role("link", name="See the reference run").click()
    at_step(page.locator("#step"), 12)


def test_a_click_changes_the_kind_for_this_output_only(page):
    open_page(page, address("lab/check", FORK))
    check(page, NO_POP)
    expect_verdict(page, "wrong", "a path")
    assert "50 10 40 20 20 20" in page.locator(".preview .thread").get_attribute("d")
    page.get_by_role("radio", name="a trace").check()
    expect_verdict(page, "right", "a trace")
    check(page, f"Path:\n{NO_POP}")
    expect_verdict(page, "wrong", "a path")
    expect(page.locator(".account tbody td:first-child")).to_have_text(["1", "2"])


def test_eight_directions_are_one_click_away(page):
    open_page(page, address("lab/check", FORK))
    check(page, DIAGONAL)
    button(page, "Check with 8 directions").click()
    expect_verdict(page, "right", "a path")
    expect(page.locator(".rules summary")).to_contain_text("8 directions")
    check(page, "(1,1) (2,2) (3,2) (4,3) (4,4)")
    expect(page.locator("[data-verdict]")).to_contain_text("the goal itself is missing")


@pytest.mark.parametrize("come_back", [reload, leave_and_return, switch_language])
def test_the_text_its_kind_and_its_verdict_are_kept(page, come_back):
    open_page(page, address("lab/check", FORK))
    check(page, NO_POP)
    page.get_by_role("radio", name="a trace").check()
    expect_verdict(page, "right", "a trace")
    come_back(page)
    expect(page.locator("#cells")).to_have_value(NO_POP)
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    expect(page.locator("#kind-trace")).to_be_checked()


def test_other_rules_judge_the_same_text_again(page):
    open_page(page, address("lab/check", FORK))
    check(page, DIAGONAL)
    expect_verdict(page, "unsure", "a path")
    page.locator(".rules summary").click()
    page.select_option("#order", index=1)
    expect_verdict(page, "right", "a path")


def test_the_maze_can_be_copied(page):
    open_page(page, address("lab/check", FORK))
    lines = copied(page, button(page, "Input with size, start and goal")).splitlines()
    assert (lines[0], lines[2], lines[-1]) == ("6 7", "1 0 0 0 0 0 1", "1 1 4 5")


def test_a_phone_shows_the_verdict(phone):
    open_page(phone, address("lab/check", FORK))
    phone.locator("#cells").fill(NO_POP)
    button(phone, "Check").tap()
    expect(phone.locator("[data-verdict] strong")).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_without_javascript(visitor):
    page = visitor(java_script_enabled=False)
    page.goto(address("lab/check", FORK))
    check(page, NO_POP)
    page.get_by_role("radio", name="a trace").check()
    button(page.locator(".kinds"), "Apply").click()
    expect_verdict(page, "right", "a trace")
    check(page, DIAGONAL)
    button(page, "Check with 8 directions").click()
    expect_verdict(page, "right", "a path")
