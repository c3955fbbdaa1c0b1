"""Doing what a learner does."""

from playwright.sync_api import expect


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def at_step(stepper, step):
    expect(stepper).to_have_attribute("data-step", str(step))


def open_stepper(page, address, name="step"):
    open_page(page, address)
    return page.locator(f"form#{name}")


def open_page(page, address):
    page.goto(address)
    wait_for_htmx(page)


def wait_for_htmx(page):
    page.wait_for_function("() => window.htmx")
    page.evaluate("() => new Promise(setTimeout)")  # htmx starts one task after it has loaded.


def centre(board, row, col):
    """Where a cell is on the screen."""
    board.scroll_into_view_if_needed()
    return board.evaluate(
        """(board, [row, col]) => {
            const { x, y } = new DOMPoint(10 * col, 10 * row).matrixTransform(board.getScreenCTM());
            return [x, y];
        }""",
        [row, col],
    )


def click_cell(board, row, col):
    board.page.mouse.click(*centre(board, row, col))


def slow_down(page, milliseconds=300):
    """Put the server this far away."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", {**conditions, "latency": milliseconds})


def slow_click(control):
    """A click as a hand makes it: an answer has time to arrive between press and release."""
    control.click(delay=200)


def address_of(page):
    """A step is written into the address a moment after it is painted, too soon for any hand."""
    return page.evaluate("() => new Promise((done) => setTimeout(() => done(location.href), 50))")


def reload(page):
    address_of(page)
    page.reload()
    wait_for_htmx(page)


def switch_language(page, name="Deutsch"):
    """As a pointer would: Playwright's own click scrolls a sticky header's page."""
    link = page.get_by_role("link", name=name)
    if link.bounding_box()["y"] < 0:
        link.scroll_into_view_if_needed()
    box = link.bounding_box()
    with page.expect_navigation(url=f"**/{link.get_attribute('lang')}/**"):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
    wait_for_htmx(page)


def leave_and_return(page):
    page.get_by_role("link", name="Maze Tutor").click()
    page.wait_for_selector(".hero")
    page.go_back()
    wait_for_htmx(page)


def copied(page, control):
    """What a click on the control puts on the clipboard."""
    control.click()
    page.evaluate(
        "() => document.body.appendChild(Object.assign(document.createElement('textarea'), "
        "{id: 'pasted'})).focus()"
    )
    page.keyboard.press("ControlOrMeta+V")
    text = page.input_value("#pasted")
    page.evaluate("() => pasted.remove()")
    return text
