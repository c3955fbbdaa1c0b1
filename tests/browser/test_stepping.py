import re

from playwright.sync_api import expect

from tests.browser.acting import at_step, button, open_page, open_stepper, reload
from tests.mazes import FORK, address
from tests.servers import Server
from webapp.problems.maze.generating import field, serpentine

LONG = address("lab", field(100, 1))


def test_50_quick_clicks_make_50_steps_and_a_reload_keeps_them(page):
    stepper = open_stepper(page, LONG)
    button(page, "Next step").evaluate("button => { for (let n = 0; n < 50; n++) button.click(); }")
    at_step(stepper, 50)
    expect(page).to_have_url(re.compile("step=50"))
    drawn = stepper.locator(".viewport .thread").evaluate_all(
        "paths => paths.map(p => p.getAttribute('d'))"
    )
    reload(page)
    at_step(stepper, 50)
    assert (
        stepper.locator(".viewport .thread").evaluate_all(
            "paths => paths.map(p => p.getAttribute('d'))"
        )
        == drawn
    )


def test_steppers_tabs_and_learners_never_meet(page, visitor):
    pages = [page, page.context.new_page(), visitor()]
    for tab in pages:
        open_page(tab, "/en/lessons/stack")
    for clicks, tab in enumerate(pages, 1):
        for _ in range(clicks):
            button(tab.locator("#frames"), "Next step").click()
    for clicks, tab in enumerate(pages, 1):
        at_step(tab.locator("#frames"), clicks)
        at_step(tab.locator("#program"), 0)


def test_next_step_never_moves_and_keeps_the_focus(page):
    stepper = open_stepper(page, address("lab", FORK))
    next_step = button(page, "Next step")
    place = next_step.bounding_box()
    next_step.focus()
    for step in range(1, 16):
        page.keyboard.press("Enter")
        at_step(stepper, step)
        assert next_step.bounding_box() == place
    expect(next_step).to_be_focused()
    for part in (".viewport", ".narration", ".frames .top"):
        expect(stepper.locator(part)).to_be_in_viewport(ratio=1)


def test_keys_and_timeline(page):
    stepper = open_stepper(page, address("lab", FORK))
    page.keyboard.press("ArrowRight")
    at_step(stepper, 1)
    stepper.locator(".viewport").click()
    for key, step in [("d", 4), ("ArrowLeft", 3), ("e", 15), ("r", 0)]:
        page.keyboard.press(key)
        at_step(stepper, step)
    box = page.get_by_label("Timeline").bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.6, box["y"] + box["height"] / 2, steps=20)
    page.mouse.up()
    at_step(stepper, 9)


def test_play_is_quiet_pauses_and_ends(page):
    stepper = open_stepper(page, address("lab", FORK))
    narration = stepper.locator(".narration")
    page.get_by_label("Speed of Play").select_option(label="slow")
    button(page, "Play").click()
    at_step(stepper, 1)
    expect(narration).to_have_attribute("aria-live", "off")
    button(page, "Pause").click()
    expect(narration).to_have_attribute("aria-live", "polite")
    page.get_by_label("Speed of Play").select_option(label="very fast")
    button(page, "Play").click()
    at_step(stepper, 15)
    expect(button(page, "Play")).to_be_visible()


def test_a_server_killed_in_mid_play_loses_nothing(page):
    with Server() as server:
        stepper = open_stepper(page, server.url + address("lab", FORK))
        page.get_by_label("Speed of Play").select_option(label="fast")
        button(page, "Play").click()
        expect(stepper).not_to_have_attribute("data-step", "0")
        server.kill()
        expect(page.locator("#away")).to_be_visible()
        server.start()
        at_step(stepper, 15)
        expect(page.locator("#away")).to_be_hidden()

        server.kill()
        for _ in range(3):
            button(page, "Back").click()
        server.start()
        at_step(stepper, 12)


def test_lost_repeated_and_late_answers(page):
    stepper, count = open_stepper(page, LONG), []

    def meddle(route):
        count.append(1)
        answer = route.fetch()  # The server has made the move,
        if len(count) % 4 == 1:
            return route.abort()  # but the answer is lost,
        if len(count) % 4 == 2:
            answer = route.fetch()  # or the request arrives twice,
        if len(count) % 4 == 3:
            page.wait_for_timeout(150)  # or the answer is late.
        return route.fulfill(response=answer)

    page.route("**/step", meddle)
    for step in (3, 6, 9):
        button(page, "Next step").evaluate("button => [1, 2, 3].forEach(() => button.click())")
        at_step(stepper, step)
    assert len(count) == 8


def test_views_switch_on_and_stay_on(page):
    stepper = open_stepper(page, address("lab", FORK, step=5))
    for view in ("Calls", "Search tree", "Array numbers", "Board as text", "One try at a time"):
        page.get_by_role("checkbox", name=view).check()
    button(page, "Back").click()
    expect(page).to_have_url(re.compile("step=4.*tries=4|tries=4.*step=4"))
    reload(page)
    expect(stepper.locator(".narration")).to_have_text("North is a wall.")
    expect(stepper.locator(".n2")).to_have_text("22222")
    expect(stepper.locator(".panel > pre")).to_contain_text("#S++++#")
    button(stepper.locator(".tree"), "(1, 1)").press("Enter")
    at_step(stepper, 0)
    expect(button(stepper.locator(".tree"), "(1, 1)")).to_be_focused()


def test_code_lights_the_lines_that_ran_in_the_language_that_sticks(page):
    stepper = open_stepper(page, address("lab", FORK, step=4, views="code,stack"))
    stepper.get_by_text("C", exact=True).click()
    button(page, "Next step").click()
    at_step(stepper, 5)
    lit = stepper.locator(".line:visible").evaluate_all(
        "lines => lines.filter(l => getComputedStyle(l).boxShadow != 'none').map(l => "
        "l.textContent.trim())"
    )
    assert "top--;" in lit
    assert "maze[r][c] = 2;" not in lit
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert "int maze[ROWS][COLS]" in download.value.path().read_text()
    open_page(page, "/de/lessons/recursion")
    expect(page.locator("#one-call pre:visible")).to_contain_text("bool walk(")


def test_all_paths_and_queens(page):
    open_page(page, "/en/lab")
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("The walker remembers").select_option("path")
    page.get_by_label("Keep going").check()
    button(page, "Next solution").click()
    expect(page.locator(".narration")).to_contain_text("path number 1")
    expect(page.locator(".paths .best")).to_be_visible()

    open_page(page, "/en/queens")
    page.locator("#queens").select_option("4")
    expect(page).to_have_url(re.compile("queens=4"))
    button(page, "Next solution").click()
    expect(page.locator(".narration")).to_contain_text("solution number 1")
    expect(page.locator(".tree .solution")).to_have_count(1)


def test_the_zoomed_view_follows_the_walker_in_the_largest_maze(page):
    stepper = open_stepper(page, address("lab", serpentine(201)))
    page.get_by_label("Zoom").select_option("8")
    button(page, "End").click()
    at_step(stepper, 20_400)
    button(page, "Back").click()
    at_step(stepper, 20_399)
    assert stepper.locator(".viewport").evaluate("viewport => viewport.scrollTop") > 1000
    expect(stepper.locator(".viewport .pacman")).to_be_in_viewport()
