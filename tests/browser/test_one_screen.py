"""The controls, the board, the sentence and a figure's own view are on the screen together."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import open_page
from webapp.course.lessons import load_course
from webapp.problems.kinds import PROBLEMS

SIZES = [(1920, 1080), (1366, 650), (360, 640)]
PAGES = [
    *(f"lessons/{slug}" for slug, lesson in load_course().items() if lesson.number),
    *(f"{kind}?step=20" for kind in PROBLEMS),
    *("", "lab?step=16", "lab?step=16&views=stack,code", "compare?step=9"),
]
# Each stepper that is taller than the screen, from its buttons to the end of its main view.
TOO_TALL = """() => [...document.querySelectorAll(".stepper")].flatMap((form) => {
    const first = (...selectors) => selectors.map((s) => form.querySelector(s)).find(Boolean);
    const view = first(".prediction button", ".code pre", ".tree-map", ".frames");
    const parts = [view, ...form.querySelectorAll(".viewport, .narration")].filter(Boolean);
    const bottom = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
    const isTool = form.matches(".full") && innerWidth > 500;
    const top = isTool ? -scrollY : form.querySelector(".controls").getBoundingClientRect().top;
    const room = innerHeight - (document.body.matches(".reading") ? 45 : 0);
    return bottom - top > room ? [`${form.id}: ${Math.round(bottom - top - room)} px`] : [];
})"""


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_figure_fits(visitor, width, height):
    page = visitor(viewport={"width": width, "height": height}, has_touch=width < 500)
    too_tall = {}
    for place in PAGES:
        open_page(page, f"/de/{place}")
        too_tall[place] = page.evaluate(TOO_TALL)
    assert {place: figures for place, figures in too_tall.items() if figures} == {}


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_first_lessons_maze_is_on_its_first_screen(visitor, width, height):
    page = visitor(viewport={"width": width, "height": height}, has_touch=width < 500)
    open_page(page, "/en/lessons/try-fail-go-back")
    box = page.locator(".walk-block .board").first.bounding_box()
    assert box["y"] + box["height"] / 2 < height


def test_on_a_phone_both_trees_are_in_view_with_one_key(phone):
    open_page(phone, "/de/lessons/pruning")
    figure = phone.locator(".stepper:has(.pair)").first
    figure.evaluate("(form) => form.scrollIntoView()")
    for part in figure.locator(".viewport, .tree-map, .narration").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert all(
        window.bounding_box()["width"] > 300 for window in figure.locator(".tree-window").all()
    )
    expect(figure.locator(".tree-key")).to_have_count(1)


@pytest.mark.parametrize("place", ["lab/check", "knights-tour"])
def test_on_a_phone_the_current_tab_is_in_view(phone, place):
    open_page(phone, f"/de/{place}")
    expect(phone.locator(".tabs [aria-current]")).to_be_in_viewport(ratio=0.99)
