"""A block is a figure or an exercise, defined once in lesson.toml for every language."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from webapp.course.challenges import CHALLENGES
from webapp.course.experiment import Plan
from webapp.course.listings import Program, read_program
from webapp.inputs import MAX_SEED, BadInput, Fields, integer, one_of
from webapp.mazes import generate
from webapp.mazes.address import MazeSetup, QueensSetup, Setup, read_pair, read_queens, read_rules
from webapp.mazes.views import read_views
from webapp.search.backtracker import MAX_MOVES
from webapp.search.maze import Maze
from webapp.search.rules import Rules
from webapp.search.shortest import shortest_length
from webapp.search.walker import start_run

_MAZE = {"maze", "obstacles", "seed"}
_RULES = {"order", "memory", "corners"}
_FIGURE = {"views", "step", "expect"}
SETTINGS = {
    "stepper": _MAZE | _RULES | _FIGURE | {"all"},
    "compare": _MAZE | _FIGURE | {rule + side for rule in _RULES for side in ("_a", "_b")},
    "queens": _FIGURE | {"queens"},
    "listing": _MAZE | _RULES | {"program", "calls"},
    "corners": set(),
    "experiment": {"fields", "seed", "corners"},
    "predict": _MAZE | _RULES | {"views", "expect"},
    "stack": _MAZE | _RULES | {"step", "expect"},
    "walk": _MAZE | {"expect"},
    "question": {"answer"},
    "challenge": {"challenge"},
}
EXERCISES = ("predict", "stack", "walk", "question", "challenge")


@dataclass
class Block:
    id: str
    kind: str
    maze: Maze | None = None
    fresh: bool = False  # Its maze comes from the seed in the page's address.
    rules: tuple[Rules, ...] = (Rules(),)
    queens: QueensSetup | None = None
    views: tuple[str, ...] = ("stack",)
    step: int = 0
    answer: int = 0  # A question's right option, from 1.
    challenge: str = ""
    program: Program | None = None
    plan: Plan = field(default_factory=Plan)

    @property
    def is_exercise(self) -> bool:
        return self.kind in EXERCISES

    @cached_property
    def can_be_done(self) -> bool:
        """False for a walk with no path, and for a prediction with no move."""
        if self.maze and self.kind == "walk":
            return shortest_length(self.maze, Rules()) is not None
        if self.maze and self.kind == "predict":
            return start_run(self.maze, self.rules[0]).finish().step > 0
        return True

    @property
    def is_broad(self) -> bool:
        """Whether it needs the page's whole width."""
        wide_board = self.maze and self.maze.cols > 20 and not self.program
        return bool({"code", "tree"} & set(self.views) or wide_board)

    def maze_for(self, seed: int) -> Maze:
        return self.maze or generate.practice_maze(f"{seed} {self.id}")

    def setup(self, seed: int = 0) -> Setup:
        return self.queens or MazeSetup(self.maze_for(seed), self.rules)


def read_block(block_id: str, table: dict[str, Any], maze_in: Callable[[str], Maze]) -> Block:
    """Settings have the names and the values that they have in an address."""
    fields = {name: _as_field(value) for name, value in table.items()}
    block = Block(block_id, kind := one_of(fields, "kind", SETTINGS))
    for name in sorted(fields.keys() - SETTINGS[kind] - {"kind"}):
        allowed = ", ".join(sorted(SETTINGS[kind])) or "none"
        raise BadInput(f"“{name}” is no setting of a {kind} block. It has: {allowed}.")
    if "maze" in SETTINGS[kind]:
        block.fresh = fields.get("maze") == "fresh" and kind != "listing"
        block.maze = None if block.fresh else _maze(fields, maze_in)
        block.rules = read_pair(fields) if kind == "compare" else (read_rules(fields),)
    if kind == "queens":
        block.queens = read_queens(fields)
    if "views" in fields:
        block.views = tuple(read_views([fields["views"]], block.setup()))
    block.step = (
        MAX_MOVES if fields.get("step") == "end" else integer(fields, "step", 0, MAX_MOVES, 0)
    )
    if kind == "question":
        block.answer = integer(fields, "answer", 1, 9)
    if kind == "challenge":
        block.challenge = one_of(fields, "challenge", CHALLENGES)
    if kind == "experiment":
        block.plan = Plan.read(fields)
    if kind == "listing":
        block.program = read_program(fields, block.maze_for(0), block.rules[0])
    return block


def _as_field(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)


def _maze(fields: Fields, maze_in: Callable[[str], Maze]) -> Maze:
    if "obstacles" in fields:
        obstacles = integer(fields, "obstacles", 0, generate.MAX_FIELD_OBSTACLES)
        return generate.field(obstacles, integer(fields, "seed", 0, MAX_SEED, default=1))
    if "maze" not in fields:
        raise BadInput("The block needs a “maze”: the name of a file in the lesson’s folder.")
    return maze_in(fields["maze"])
