"""Addresses, random mazes, and a learner who presses a stepper's buttons."""

import base64
import zlib
from urllib.parse import urlencode

from hypothesis import strategies as st

from tests.views.oracle import COMPASS, Maze

FORK = "####### #S....# ##.#.## ##.#### #....G# #######"
TRAP = "###### #S...# #.#..# #.#### #...G# ######"
# Its runs cross the seams of four tiles, which lie after row 5 and column 5.
HALL = "S......#. .####.... .#..#.##. .#.##.#.. ...#....# ##.#.#... ....#.#.# .##...#.. G.#.#...#"


def code(maze):
    """The maze code, as docs/mazes.md defines it."""
    bits = "".join("1" if symbol == "#" else "0" for symbol in "".join(maze.rows))
    head = bytes([len(maze.rows), len(maze.rows[0]), *maze.start, *maze.goal])
    packed = zlib.compress(head + int(bits, 2).to_bytes((len(bits) + 7) // 8))
    return "1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def address(page, *mazes, **more):
    """A page for one maze with its rules, or for the same maze under two sets of rules."""
    sides = zip(mazes, [""] if len(mazes) == 1 else ["_a", "_b"], strict=True)
    rules = {name + side: value for maze, side in sides for name, value in maze.rules.items()}
    rules = {name: value for name, value in rules.items() if value}
    return f"/en/{page}?{urlencode({'maze': code(mazes[0]), **rules, **more})}"


def tour(stepper, last, presses):
    """Press each button, or seek each number, and give the step that must then be shown."""
    step = stepper.step
    yield step
    for press in presses:
        if isinstance(press, int) or (press == "end" and not last.outcome):
            step = last.step if press == "end" else press % (last.step + 1)
            stepper.press("seek", to=str(step))
        elif press != "next" or step < last.step or last.outcome:
            after = {"next": step + 1, "back": step - 1, "end": last.step, "reset": 0}[press]
            step = min(max(after, 0), last.step)
            stepper.press(press)
        assert stepper.step == step
        yield step


@st.composite
def pictures(draw, most=9):
    random = draw(st.randoms(use_true_random=True))
    rows, cols = random.randint(1, most), random.randint(2, most)
    symbols = random.choices("#.", [random.choice([1, 2, 3]), 7], k=rows * cols)
    start, goal = random.randrange(rows * cols), random.randrange(rows * cols)
    symbols[start] = "S"
    symbols[goal] = "&" if goal == start else "G"
    return " ".join("".join(symbols[row * cols :][:cols]) for row in range(rows))


orders = st.builds(
    lambda names, fewer: ",".join(names[fewer:]), st.permutations(list(COMPASS)), st.integers(0, 5)
)
rules = st.fixed_dictionaries(
    {
        "order": orders | st.just("E,S,W,N"),
        "memory": st.sampled_from(["visited", "path", "previous"]),
        "corners": st.sampled_from(["always", "one", "never"]),
    }
)
mazes = st.builds(
    lambda picture, rules, all: Maze(picture, **rules, all=int(all and rules["memory"] == "path")),
    pictures(),
    rules,
    st.booleans(),
)
presses = st.lists(
    st.sampled_from(["next", "next", "next", "back", "back", "end", "reset"]) | st.integers(0, 400),
    min_size=4,
    max_size=8,
)
