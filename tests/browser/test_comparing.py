import re

from playwright.sync_api import expect

from tests.browser.acting import at_step, button, open_page, open_stepper, reload


def test_examples_rules_and_overlay(page):
    stepper = open_stepper(page, "/en/compare")
    page.get_by_role("link", name="Only 8 get through").click()
    page.get_by_role("checkbox", name="Both paths on one board").check()
    button(page, "End").click()
    expect(page.locator(".verdict")).to_contain_text("The 8-direction run arrives")
    assert page.locator("use.side-2").bounding_box()["width"] > 100

    page.locator("#corners_b-never").check()
    at_step(stepper, 0)
    expect(page.locator("#corners_b-never")).to_be_focused()
    button(page, "End").click()
    expect(page.locator(".verdict")).to_contain_text("The 8-direction run cannot arrive")
    verdict = page.locator(".verdict").text_content()
    reload(page)
    expect(page.locator(".verdict")).to_have_text(verdict)
    expect(page.locator(".overlay")).to_be_visible()


def test_random_fields_stack_and_follow_the_slider(page):
    open_page(page, "/en/compare")
    page.get_by_role("link", name="New random field").click()
    expect(page).to_have_url(re.compile(r"seed=\d+"))
    open_page(page, page.url)
    page.get_by_label("Obstacles").press("ArrowRight")
    expect(page).to_have_url(re.compile("obstacles=151"))
    assert f"seed={page.get_by_label('Seed').input_value()}" in page.url
    a, b = (board.bounding_box() for board in page.locator(".viewport").all())
    assert b["y"] > a["y"] + a["height"]


def test_both_boards_and_next_step_fit_a_phone(phone):
    open_page(phone, "/de/compare")
    for part in (*phone.locator(".viewport").all(), phone.locator("#step--next")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_experiment_fills_in_stops_and_opens_a_field(page):
    open_page(page, "/en/experiment")
    page.get_by_label("Fields per bar").fill("2,000")
    button(page, "Run the experiment").click()
    expect(page.locator(".chart a")).not_to_have_count(0)
    button(page, "Stop").click()
    expect(button(page, "Continue")).to_be_visible()

    page.get_by_label("Fields per bar").fill("9999")
    button(page, "Run the experiment").click()
    expect(page.locator(".mistake")).to_contain_text("from 1 to 2,000")

    page.get_by_label("Fields per bar").fill("60")
    button(page, "Run the experiment").click()
    expect(page.locator(".progress")).to_contain_text("360 of 360 fields")
    tables = page.locator(".chart table").all_text_contents()
    page.reload()
    expect(page.locator(".progress")).to_contain_text("360 of 360 fields")
    assert page.locator(".chart table").all_text_contents() == tables

    page.locator(".chart a:has(.missed)").first.press("Enter")
    button(page, "End").click()
    expect(page.locator(".verdict")).to_contain_text(
        "The 4-direction run circles for ever, although"
    )


def test_the_experiment_as_a_figure(page):
    open_page(page, "/en/lessons/visited")
    button(page, "Run the experiment").click()
    expect(page.get_by_role("link", name="Link to this experiment")).to_be_visible()
    page.locator(".chart a:has(.impossible)").first.press("Enter")
    button(page, "End").click()
    expect(page.locator(".verdict")).to_contain_text("its rules allow no path")
    page.go_back()
    expect(page.locator(".progress")).to_contain_text("1,200 of 1,200 fields")


def test_the_figures_wait_until_they_are_wanted_and_then_stay(page):
    stepper = open_stepper(page, "/en/compare?step=3")
    expect(stepper.locator(".figures")).to_have_count(0)
    page.get_by_role("checkbox", name="Compare the figures").check()
    moves = stepper.locator(".figures tbody td:nth-of-type(4)")
    expect(moves).to_have_text(["3", "3"])
    page.get_by_role("checkbox", name="Compass").check()
    button(stepper, "Next step").click()
    expect(moves).to_have_text(["4", "4"])
    reload(page)
    expect(moves).to_have_text(["4", "4"])
