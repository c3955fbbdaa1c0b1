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
