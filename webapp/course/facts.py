"""Figures that a lesson quotes, such as `{{ demo.moves }}`. The engine supplies every one."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from webapp.course.blocks import Block
from webapp.i18n import number
from webapp.inputs import BadInput
from webapp.mazes.address import MazeSetup, Setup
from webapp.search.backtracker import MAX_MOVES, Run
from webapp.search.difference import first_difference
from webapp.search.shortest import shortest_length
from webapp.search.walker import lap_length, stack_cells

_Facts = dict[str, Callable[[Run[Any]], object]]

_OF_ANY_RUN: _Facts = {
    "outcome": lambda run: run.outcome,
    "moves": lambda run: run.step,
    "pushes": lambda run: run.pushes,
    "backtracks": lambda run: run.backtracks,
    "depth": lambda run: run.depth,
    "deepest": lambda run: run.deepest,
    "d": lambda run: run.tried[-1],
    "solutions": lambda run: len(run.finds),
    "first": lambda run: run.finds[0] if run.finds else None,
}
_OF_A_MAZE_RUN: _Facts = _OF_ANY_RUN | {
    "cell": lambda run: run.problem.maze.cell(run.stack[-1]),
    "stack": lambda run: " ".join(map(str, stack_cells(run))),
    "visited": lambda run: run.visited,
    "length": lambda run: run.depth - 1 if run.at_find else None,
    "shortest": lambda run: shortest_length(run.problem.maze, run.problem.rules),
    "lap": lambda run: lap_length(run) if run.outcome == "loop" else None,
    "rows": lambda run: run.problem.maze.rows,
    "cols": lambda run: run.problem.maze.cols,
    "floor": lambda run: run.problem.maze.walls.count(0),
    "start": lambda run: run.problem.maze.start,
    "goal": lambda run: run.problem.maze.goal,
}


def fact(block: Block, expression: str) -> object:
    """The value of `name`, at the run's end or `@step`; in a comparison, of side `a.` or `b.`."""
    if not (block.maze or block.queens):
        raise BadInput(f"The block “{block.id}” has no fixed run to quote.")
    if expression == "difference" and block.maze and len(block.rules) == 2:
        runs = first_difference(block.maze, *block.rules)
        return runs[0].step + 1 if runs else None
    facts = _OF_A_MAZE_RUN if block.maze else _OF_ANY_RUN
    parts = re.fullmatch(r"(?:(?P<side>[ab])\.)?(?P<name>\w+)(?:@(?P<step>\d{1,6}))?", expression)
    if not parts or parts["name"] not in facts:
        raise BadInput(
            f"“{expression}” is no figure of “{block.id}”. There are: {', '.join(facts)}, "
            "each also at a step, as in cell@4."
        )
    if parts["side"] and len(block.rules) == 1:
        raise BadInput(f"“{expression}” names a side, but “{block.id}” is no comparison.")
    if not parts["side"] and len(block.rules) == 2:
        raise BadInput(
            f"“{expression}” needs a side, because “{block.id}” compares two runs: "
            f"write a.{expression} or b.{expression}."
        )
    setup = block.queens or MazeSetup(block.maze_for(0), (block.rules[parts["side"] == "b"],))
    return facts[parts["name"]](_run_at(setup, int(parts["step"] or MAX_MOVES)))


@lru_cache(maxsize=32)
def _run_at(setup: Setup, step: int) -> Run[Any]:
    (run,) = setup.runs()
    run.seek(step)
    return run


def quoted(block: Block, expression: str) -> str:
    value = fact(block, expression)
    if value is None:
        raise BadInput(f"The run of “{block.id}” has no “{expression}”.")
    return number(value) if isinstance(value, int) else str(value)


def check_expectations(block: Block, expected: object) -> None:
    """Hold a block to what the lesson's words say about it."""
    if not isinstance(expected, dict):
        raise BadInput('“expect” must be a table, such as { outcome = "found" }.')
    for expression, value in expected.items():
        if isinstance(value, dict):  # TOML reads the unquoted a.moves as a table in a table.
            check_expectations(block, {f"{expression}.{name}": value[name] for name in value})
            continue
        actual = str(fact(block, expression)).replace("\N{NO-BREAK SPACE}", " ")
        if actual != str(value):
            raise BadInput(f"“expect” says {expression} = {value}, but the run gives {actual}.")
