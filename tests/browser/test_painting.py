"""The marks on a board are really painted: the screen's pixels, in both themes."""

import base64
import colorsys
import math

import pytest

from tests.browser.acting import at_step, button, open_stepper
from tests.views.oracle import Maze
from tests.views.visiting import address

# The run goes east into a dead end, and then takes the long way round, over a seam between tiles.
MAZE = Maze("S........ .######.# ..G.....# #########")
HUES = {"red": 4, "orange": 30, "yellow": 46, "green": 145, "blue": 212}


def pixels(page, board):
    """A function from a row and a column, which may be fractions, to the colour on the screen."""
    board.scroll_into_view_if_needed()
    page.evaluate(
        """async png => {
            const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
            const image = await createImageBitmap(new Blob([bytes]));
            window.shot = new OffscreenCanvas(image.width, image.height).getContext("2d");
            shot.drawImage(image, 0, 0);
        }""",
        base64.b64encode(page.screenshot(animations="disabled")).decode(),
    )
    read = """(board, [row, col]) => {
        const { x, y } = new DOMPoint(10 * col, 10 * row).matrixTransform(board.getScreenCTM());
        return [...shot.getImageData(x, y, 1, 1).data].slice(0, 3);
    }"""
    return lambda row, col: board.evaluate(read, [row, col])


def hue(colour):
    """The name of a strong colour; None for a grey or a pale one."""
    angle, saturation, _value = colorsys.rgb_to_hsv(*colour)
    strong = saturation > 0.5 and max(colour) > 120
    return min(HUES, key=lambda name: abs(HUES[name] - 360 * angle)) if strong else None


def check_maze_at_step_12(at, dark):
    floor = at(2, 4)
    assert (sum(floor) < 200) if dark else (sum(floor) > 700)
    assert math.dist(at(1, 3), floor) > 100, "wall"
    assert [hue(at(*place)) for place in [(0, 1), (0, 5.5), (0, 7), (1, 7)]] == ["blue"] * 4
    assert hue(at(0.42, 0)) == "blue", "start"
    assert 15 < math.dist(at(0.35, 8), floor) < 100, "abandoned"
    assert math.dist(at(0, 8), at(0.35, 8)) > 80, "cross"
    assert hue(at(2, 6.25)) == "yellow", "walker"
    assert at(2, 5.75) == floor, "its open mouth"
    assert hue(at(2, 7.5)) == hue(at(2.5, 7)) == "red", "refused"
    assert hue(at(2.3, 2)) == "green", "goal"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_maze_run(visitor, theme):
    page = visitor(color_scheme=theme)
    stepper = open_stepper(page, address("embed", MAZE, step=6))
    board = stepper.locator(".viewport .board")
    for _ in range(6):
        button(stepper, "Next step").click()
    at_step(stepper, 12)
    check_maze_at_step_12(pixels(page, board), theme == "dark")

    open_stepper(page, address("embed", MAZE, step=16))
    at = pixels(page, board)
    assert "orange" in [hue(at(1 + tenth / 10, 0)) for tenth in range(6)], "shortest path"


def test_the_exported_board_brings_its_own_colours(page):
    page.set_content(page.request.get(address("download/board.svg", MAZE, step=12)).text())
    check_maze_at_step_12(pixels(page, page.locator(".board")), dark=False)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_queens(visitor, theme):
    page = visitor(color_scheme=theme)
    stepper = open_stepper(page, "/en/embed?queens=4&step=1")
    button(stepper, "Next step").click()
    at_step(stepper, 2)
    at = pixels(page, stepper.locator(".viewport .board"))
    assert [hue(at(0.2, 0.1)), hue(at(1.2, 2)), hue(at(1, 1))] == ["yellow", "yellow", "red"]
    assert at(3, 1) == at(3.3, 1), "a safe square"
    assert math.dist(at(3, 3), at(3.3, 3)) > 80, "an attacked square"
