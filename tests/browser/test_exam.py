"""Exam practice on a phone, by touch and by keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.acting import button, open_page
from webapp.course.lessons import load_course

BLOCKS = load_course()["exam"].blocks
DONE = re.compile(r"\bdone\b")


def test_a_round_by_touch_and_keyboard(phone):
    open_page(phone, "/en/lessons/exam?seed=2024")
    pops, nodes, following = (
        phone.locator(f"#{name}--block") for name in ("pop-orders", "sum-nodes", "next-order")
    )
    for label in pops.locator("label").all():
        label.tap()
    button(pops, "Check").tap()
    expect(pops.locator(".attempts")).to_contain_text("buried under")
    for at, option in BLOCKS["pop-orders"].exercise(2024).options.items():
        if option.buried:
            pops.locator(f"[name=order{at}]").press("Space")
    button(pops, "Check").press("Enter")
    expect(pops).to_have_class(DONE)

    phone.get_by_role("link", name="Next section").tap()
    count = BLOCKS["sum-nodes"].exercise(2024).count
    nodes.get_by_role("textbox").tap()
    phone.keyboard.type(f"{count - 1}\n")
    expect(nodes).to_contain_text("Did you count the root")
    expect(nodes.get_by_role("textbox")).to_be_focused()
    nodes.get_by_role("textbox").fill(str(count))
    button(nodes, "Check").tap()
    expect(nodes).to_have_class(DONE)

    phone.get_by_role("link", name="Next section").tap()
    answer = BLOCKS["next-order"].exercise(2024).following
    following.get_by_role("textbox").fill(answer)
    phone.reload()
    expect(following.get_by_role("textbox")).to_have_value(answer)
    expect(nodes.get_by_role("textbox", include_hidden=True)).to_have_value(str(count))
    button(following, "Check").tap()
    expect(following).to_have_class(DONE)
    assert phone.evaluate("() => document.documentElement.scrollWidth") == 360
    following.get_by_role("link", name="Watch this search").tap()
    expect(phone.locator("h1")).to_have_text("Permutations")
