from playwright.sync_api import expect

from tests.browser.acting import at_step, button, open_stepper


def test_predicting_jumps_by_touch(phone):
    stepper = open_stepper(phone, "/en/knights-tour?moves=fewest&views=predict")
    button(stepper, "(1, 2)").tap()
    at_step(stepper, 1)
    button(stepper, "(2, 4)").tap()
    expect(stepper).to_contain_text("Another untried square has fewer.")
    expect(stepper.locator("svg[role=img] .tour-marks text").first).to_have_text("1")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
