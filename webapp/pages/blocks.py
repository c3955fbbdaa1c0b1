"""What each kind of block shows, given the page's address and the answer that was sent, if any."""

from collections.abc import Callable
from typing import Any

from flask import request

from webapp.course.blocks import Block
from webapp.course.challenges import CHALLENGES, EMPTY_BOARD
from webapp.course.experiment import Experiment, Plan
from webapp.course.hand_walk import HandWalk
from webapp.course.stack_quiz import StackQuiz
from webapp.i18n import _
from webapp.inputs import BadInput, Fields, integer
from webapp.mazes.address import MazeSetup
from webapp.mazes.cells import read_cells
from webapp.mazes.code import decode, encode
from webapp.mazes.drawing import run_picture
from webapp.mazes.edit import edit
from webapp.pages.steps import open_stepper

Shown = dict[str, Any]


def present(block: Block, seed: int) -> Shown:
    """The values for the block's template. `solved` says that its exercise is done."""
    answer: Fields = request.form if request.form.get("block") == block.id else {}
    return _PRESENTERS[block.kind](block, seed, answer) if block.kind in _PRESENTERS else {}


def _figure(block: Block, seed: int, answer: Fields) -> Shown:
    return {"stepper": open_stepper(block.setup(seed), block.views, block.id, block.step)}


def _predict(block: Block, seed: int, answer: Fields) -> Shown:
    return {"stepper": open_stepper(block.setup(seed), [*block.views, "predict"], block.id)}


def _experiment(block: Block, seed: int, answer: Fields) -> Shown:
    prefix = f"{block.id}."
    asked = {k.removeprefix(prefix): v for k, v in request.args.items() if k.startswith(prefix)}
    return {
        "experiment": Experiment(Plan.read(asked) if asked else block.plan),
        "running": bool(asked),
    }


def _question(block: Block, seed: int, answer: Fields) -> Shown:
    option = integer(answer, "option", 1, 9, default=0)
    return {"option": option, "solved": option == block.answer}


def _stack(block: Block, seed: int, answer: Fields) -> Shown:
    quiz = StackQuiz(block.maze_for(seed), block.rules[0], block.step)
    text, revealed, mistake = answer.get("cells", ""), answer.get("do") == "show", None
    if answer and not (revealed or text.strip()):
        mistake = _("Click the cells on the board, or type them like this: (1, 1) (1, 2).")
    elif answer and not revealed:
        try:
            mistake = quiz.diagnose(read_cells(text, quiz.maze.start))
        except BadInput as error:
            mistake = str(error)
    solved = bool(answer) and not (revealed or mistake)
    return {"quiz": quiz, "text": text, "mistake": mistake, "solved": solved, "revealed": revealed}


def _walk(block: Block, seed: int, answer: Fields) -> Shown:
    moves = answer.get("moves", request.args.get(block.id, ""))
    walk = HandWalk(block.maze_for(seed), "" if answer.get("do") == "reset" else moves)
    if "guess" in answer:
        walk.go(answer["guess"])
    name = f"{block.id}_run"
    stepper = open_stepper(block.setup(seed), ["fog", "stack"], name) if walk.done else None
    return {"walk": walk, "solved": walk.done, "stepper": stepper}


def _challenge(block: Block, seed: int, answer: Fields) -> Shown:
    challenge = CHALLENGES[block.challenge]
    code = answer.get("maze", request.args.get(block.id))
    maze = decode(code) if code else EMPTY_BOARD
    if (maze.rows, maze.cols, maze.start, maze.goal) != (6, 6, EMPTY_BOARD.start, EMPTY_BOARD.goal):
        raise BadInput(_("This challenge is played on its own 6 × 6 board."))
    maze = edit(maze, answer, tools=("wall", "floor", "scroll"))
    shown = {
        "challenge": challenge,
        "setup": MazeSetup(maze, challenge.rules),
        "code": encode(maze),
    }
    if answer.get("do") != "run":
        return shown
    runs, objection = challenge.judge(maze)
    return shown | {
        "picture": run_picture(runs[-1]),
        "objection": objection,
        "solved": not objection,
    }


_PRESENTERS: dict[str, Callable[[Block, int, Fields], Shown]] = {
    "stepper": _figure,
    "compare": _figure,
    "queens": _figure,
    "experiment": _experiment,
    "predict": _predict,
    "question": _question,
    "stack": _stack,
    "walk": _walk,
    "challenge": _challenge,
}
