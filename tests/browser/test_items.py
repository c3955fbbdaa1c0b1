"""The problems over a list of items, by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import at_step, button, open_stepper


@pytest.mark.parametrize(
    ("kind", "typed", "guesses", "solution"),
    [
        ("subsets", "x，y", ["take", "take"], "{x,y}"),
        ("permutations", "y x", ["x", "y"], "[x,y]"),
        ("subset-sum", "6 4 7", ["4", "6"], "4 + 6"),
    ],
)
def test_type_items_and_predict_the_first_solution(phone, kind, typed, guesses, solution):
    stepper = open_stepper(phone, f"/en/{kind}?views=predict,solutions")
    field = phone.get_by_label("Items (up to")
    field.fill(typed)
    field.press("Enter")
    expect(stepper.locator("[data-row=items] rect")).to_have_count(len(typed) // 2 + 1)
    for step, guess in enumerate(guesses, 1):
        button(stepper.locator(".guesses"), guess).tap()
        at_step(stepper, step)
    expect(stepper.locator(".paths")).to_contain_text(solution)
    expect(stepper.locator(".viewport .complete").first).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
