"""What each kind of block shows, given the page's address and the answer that was sent, if any.

An exercise keeps its state in the address, so a reload, Back or another language finds it again.
"""

from collections.abc import Callable
from dataclasses import dataclass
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
from webapp.mazes.code import decode, encode
from webapp.mazes.drawing import run_picture
from webapp.pages.lab import edited
from webapp.pages.steps import open_stepper

Shown = dict[str, Any]

MAX_KEPT = 1000  # Characters of an answer that the address takes.


@dataclass
class Asked:
    block: Block
    seed: int
    answer: Fields  # Empty unless this block's form was sent.

    def kept(self, name: str = "") -> str:
        """What the address holds under the block's id, or under `id.name`."""
        return request.args.get(f"{self.block.id}.{name}".rstrip("."), "")

    def keep(self, value: object, **more: object) -> dict[str, object]:
        named = {f"{self.block.id}.{name}": value for name, value in more.items()}
        return {self.block.id: value, **named}


def present(block: Block, seed: int) -> Shown:
    """The values for the block's template.

    `address` is its state, and `earned` says that this very answer has solved its exercise.
    """
    answer: Fields = request.form if request.form.get("block") == block.id else {}
    return _PRESENTERS[block.kind](Asked(block, seed, answer)) if block.kind in _PRESENTERS else {}


def _figure(asked: Asked) -> Shown:
    block = asked.block
    return {"stepper": open_stepper(block.setup(asked.seed), block.views, block.id, block.step)}


def _predict(asked: Asked) -> Shown:
    block = asked.block
    return {"stepper": open_stepper(block.setup(asked.seed), [*block.views, "predict"], block.id)}


def _experiment(asked: Asked) -> Shown:
    kept = {name: text for name in ("fields", "seed", "corners") if (text := asked.kept(name))}
    plan = Plan.read(kept) if kept else asked.block.plan
    running = bool(kept) and asked.kept("do") != "stop"
    return {"experiment": Experiment(plan, asked.kept("tallies")), "running": running}


def _question(asked: Asked) -> Shown:
    option = integer(asked.answer or {"option": asked.kept()}, "option", 1, 9, default=0)
    solved = option == asked.block.answer
    shown = {"option": option, "solved": solved, "earned": solved and bool(asked.answer)}
    return shown | {"address": asked.keep(option or "")}


def _stack(asked: Asked) -> Shown:
    block, answer = asked.block, asked.answer
    text, action = answer.get("cells", asked.kept()), asked.kept("do")
    if answer:
        action = "" if "auto" in answer else answer.get("do", "check")
    if action == "clear":
        text = action = ""
    quiz = StackQuiz(block.maze_for(asked.seed), block.rules[0], block.step)
    mistake = quiz.judge(text) if action == "check" else None
    solved = action == "check" and not mistake
    return {
        "picture": quiz.picture(text, revealed=solved or action == "show"),
        "quiz": quiz,
        "text": text,
        "mistake": mistake,
        "solved": solved,
        "earned": solved and bool(answer),
        "revealed": action == "show",
        "address": asked.keep(text, do=action) if len(text) <= MAX_KEPT else asked.keep("", do=""),
    }


def _walk(asked: Asked) -> Shown:
    block, answer = asked.block, asked.answer
    moves = "" if answer.get("do") == "reset" else answer.get("moves", asked.kept())
    walk = HandWalk(block.maze_for(asked.seed), moves)
    if "guess" in answer:
        walk.go(answer["guess"])
    name = f"{block.id}_run"
    stepper = open_stepper(block.setup(asked.seed), ["fog", "stack"], name) if walk.done else None
    shown = {"walk": walk, "earned": walk.done and walk.moves != moves, "stepper": stepper}
    return shown | {"address": asked.keep(walk.moves)}


def _challenge(asked: Asked) -> Shown:
    challenge, answer = CHALLENGES[asked.block.challenge], asked.answer
    code = answer.get("maze", asked.kept())
    maze = decode(code) if code else EMPTY_BOARD
    if (maze.rows, maze.cols, maze.start, maze.goal) != (6, 6, EMPTY_BOARD.start, EMPTY_BOARD.goal):
        raise BadInput(_("This challenge is played on its own 6 × 6 board."))
    maze = edited(maze, ("wall", "floor", "scroll")) if answer else maze
    runs_it = (answer.get("do") if answer else asked.kept("do")) == "run"
    shown: Shown = {
        "challenge": challenge,
        "setup": MazeSetup(maze, challenge.rules),
        "code": encode(maze),
        "address": asked.keep("" if maze == EMPTY_BOARD else encode(maze), do="run" * runs_it),
    }
    if runs_it:
        runs, objection = challenge.judge(maze)
        shown |= {"picture": run_picture(runs[-1]), "objection": objection}
        shown |= {"solved": not objection, "earned": bool(answer) and not objection}
    return shown


_PRESENTERS: dict[str, Callable[[Asked], Shown]] = {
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
