"""Motion, the timeline, the map of the tree, the legend, and a server that is far away."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import address_of, at_step, button, open_page, open_stepper, slow_down
from tests.mazes import FORK, address

MOVING = "() => document.getAnimations().map((animation) => animation.animationName).sort()"


def test_quick_clicks_travel_together_and_in_order(page):
    stepper = open_stepper(page, "/en/queens")
    slow_down(page, 300)
    sent = []
    page.on("request", lambda request: sent.append(request.post_data))
    clicks = ["next"] * 20 + ["back"] * 3 + ["next"]
    page.evaluate(
        "(all) => all.forEach((do_) => document.getElementById(`step--${do_}`).click())", clicks
    )
    at_step(stepper, 18)
    assert len([body for body in sent if body]) == 4


def test_play_sends_several_steps_at_once_and_pause_drops_those_that_wait(page):
    stepper = open_stepper(page, "/en/queens")
    slow_down(page, 300)
    stepper.get_by_label("Speed of Play").select_option("very fast")
    with page.expect_request(lambda request: "times=" in (request.post_data or "")):
        button(stepper, "Play").click()
    with page.expect_request(lambda request: "times=0" in (request.post_data or "")):
        page.wait_for_timeout(100)
        button(stepper, "Pause").click()


def test_the_timeline_spans_the_run_and_hides_it_from_a_prediction(page):
    stepper = open_stepper(page, "/en/queens?queens=4")
    timeline = stepper.get_by_label("Timeline")
    expect(timeline).to_have_attribute("max", "32")
    assert stepper.locator(".marks .finds").get_attribute("d").count("M") == 2
    timeline.fill("20")
    at_step(stepper, 20)
    stepper.get_by_label("Predict").check()
    expect(timeline).to_have_attribute("max", "20")
    expect(stepper.locator(".marks svg, .tree-map")).to_have_count(0)


def test_a_tap_on_the_map_goes_to_that_node_and_keeps_the_tree(phone):
    stepper = open_stepper(phone, "/en/queens?queens=4&step=32")
    picture = stepper.locator(".tree-map > svg")
    before = picture.locator(".dead").get_attribute("d")
    box = picture.bounding_box()
    # The second queen of the first row is on the stack from step 9 to step 16 of 32.
    picture.tap(position={"x": box["width"] * 12.5 / 33, "y": box["height"] * 0.26})
    at_step(stepper, 9)
    assert picture.locator(".dead").get_attribute("d") == before
    expect(stepper.locator(".tree .later button")).to_have_text(["(1, 3)", "(0, 2)", "(0, 3)"])


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_step_moves_unless_motion_is_reduced(visitor, motion):
    page = visitor(reduced_motion=motion)
    stepper = open_stepper(page, address("lab", FORK, step=3))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    button(stepper, "Next step").click()
    at_step(stepper, 4)
    expected = {"arrive", "push"} if motion == "no-preference" else set()
    assert set(page.evaluate(MOVING)) - {"flash"} == expected


@pytest.mark.parametrize(("pause", "lengths"), [(500, [220]), (250, [80]), (150, []), (20, [])])
def test_the_walker_has_arrived_before_the_next_step_at_any_pace(page, pause, lengths):
    stepper = open_stepper(page, address("lab", FORK, step=2))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    for step, now in ((3, 1000), (4, 1000 + pause)):
        page.evaluate("(now) => void (performance.now = () => now)", now)
        button(stepper, "Next step").click()
        at_step(stepper, step)
    durations = "(shape) => shape.getAnimations().map(({ effect }) => effect.getTiming().duration)"
    assert stepper.locator(".viewport .pacman").evaluate(durations) == lengths


def test_one_line_is_lit_and_the_legend_follows_the_board(page):
    stepper = open_stepper(page, address("lab", FORK, step=4, views="code"))
    lit, legend = stepper.locator("pre:visible .decided"), stepper.locator(".legend")
    expect(lit).to_have_text("stack.append([r, c, -1])")
    expect(legend.get_by_text("abandoned")).to_be_hidden()
    button(stepper, "Next step").click()
    expect(lit).to_have_text("stack.pop()")
    expect(legend.get_by_text("abandoned")).to_be_visible()
    expect(legend.get_by_text("shortest path")).to_be_hidden()


def test_the_home_pages_maze_plays_until_it_is_touched(page):
    demo = open_stepper(page, "/en/", "demo")
    at_step(demo, 2)
    assert address_of(page).endswith("/en/")
    demo.locator(".viewport").click()
    expect(button(demo, "Play")).to_be_visible()


def test_a_wide_maze_follows_its_walker_on_a_phone(phone):
    open_page(phone, "/en/lessons/circles?sparse=60")
    walker = phone.locator("#sparse .viewport .pacman")
    walker.evaluate("(walker) => walker.closest('.viewport').scrollIntoView()")
    box = walker.bounding_box()
    assert box["width"] > 8 and 0 < box["x"] < 350


def test_practice_shows_one_section_and_comes_back_to_it(phone):
    open_page(phone, "/en/practice?seed=1")
    expect(phone.locator("h2:visible")).to_have_text("Be the walker")
    phone.get_by_role("link", name="Next section").tap()
    phone.reload()
    expect(phone.locator("h2:visible")).to_have_text("Predict")
    open_page(phone, "/en/practice?seed=2#twice--block")
    expect(phone.locator("#twice--block")).to_be_visible()


def test_the_trees_key_lists_only_what_the_tree_shows(page):
    stepper = open_stepper(page, "/en/queens?queens=4&step=1")
    shown = stepper.locator(".tree-key > :visible")
    expect(shown).to_have_text(["current branch"])
    button(stepper, "Next step").click()  # (1, 0) and (1, 1) are refused.
    expect(shown).to_have_text(["current branch", "pruned"])
    button(stepper, "Next step").click()  # Row 2 has no safe square.
    expect(shown).to_have_text(["current branch", "dead branch", "pruned"])
