"""What the tests of the problems over a list of items share."""

import subprocess

from tests.course.test_listings import all_built
from tests.forms import text_of
from webapp.course.listings import source

CODES = ["py", "c", "cpp", "java"]


def finished(setup):
    """The whole run, and the state of each solution."""
    run = setup.runs()[0].finish()
    assert run.exhausted
    return run, [run.path_to(step)[-1] for step in run.record.finds]


def check_programs(setups, code, folder, name_move, indexes=lambda state: state):
    """Each program must print the engine's moves, and then its solutions."""
    texts = [source(setup.program({}), code) for setup in setups]
    for setup, command in zip(setups, all_built(texts, code, folder), strict=True):
        run, states = finished(setup)
        lines = [
            f"go {name_move(move.target)}"
            if move.kind == "entered"
            else f"back {name_move(move.origin)}"
            for move in map(run.move, range(1, run.step + 1))
        ]
        for state in states:
            lines.append(" ".join(["solution:", *(str(setup.items[i]) for i in indexes(state))]))
        printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
        assert printed.splitlines() == [*lines, f"solutions: {len(states)}"]


def row(stepper, name):
    """The label and the look of each box in a row of the board."""
    boxes = []
    for box in stepper.form.select(f"[data-row={name}] rect"):
        label = box.find_next_sibling()
        text = label.text if label and label.name == "text" else ""
        boxes.append(" ".join([text, *box["class"][:-1]]).strip())
    return boxes


def solutions(stepper):
    return [text_of(button).split(" ", 1)[1] for button in stepper.form.select(".paths button")]


def lit(stepper):
    """The lines of the Python program that the last step ran, without their comments."""
    events = {f"on-{event}" for event in stepper.form.select_one(".variables")["class"]}
    lines = stepper.form.select("pre.for-py .line")
    return [text_of(line).split(" #")[0] for line in lines if events & set(line["class"])]


def variables(stepper):
    return [text_of(span) for span in stepper.form.select(".variables span")]


def cause(stepper, guess):
    mark = stepper.press(guess=guess).form.select_one(".narration mark")
    return mark.get("data-cause", "right")
