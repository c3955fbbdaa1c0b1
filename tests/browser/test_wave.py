from playwright.sync_api import expect

from tests.browser.acting import at_step, button, open_stepper


def test_the_lab_changes_from_stack_to_queue_and_races_both(phone):
    stepper = open_stepper(phone, "/en/lab")
    phone.locator("#rules-panel summary").tap()
    phone.get_by_label("Search", exact=False).first.select_option("breadth")
    expect(stepper.locator(".queue li")).to_have_count(1)
    button(stepper, "Next step").tap()
    at_step(stepper, 1)
    expect(stepper.locator(".queue li").last).to_contain_text("(1, 2)")
    phone.get_by_role("link", name="Stack against queue").tap()
    expect(phone.locator(".side-title").first).to_contain_text("Stack")
    expect(phone.locator(".side-2 .queue")).to_be_visible()
