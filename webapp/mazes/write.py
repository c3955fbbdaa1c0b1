"""Mazes and runs as text. Each form of a maze reads back as the same maze."""

import csv
from collections.abc import Iterator, Mapping
from io import StringIO
from itertools import chain

from webapp.search.backtracker import POP
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Rules
from webapp.search.walker import MazeRun, stack_cells, start_run, walk

BOTH = "&"  # Start and goal on one cell.


def _symbols(maze: Maze, floor_and_wall: str, marks: Mapping[Cell, str]) -> list[list[str]]:
    rows = [[floor_and_wall[cell] for cell in line] for line in maze.lines()]
    for (row, col), mark in marks.items():
        rows[row][col] = mark
    return rows


def as_text(maze: Maze, marks: Mapping[Cell, str] | None = None) -> str:
    ends = {maze.start: BOTH} if maze.start == maze.goal else {maze.start: "S", maze.goal: "G"}
    rows = _symbols(maze, ".#", {**(marks or {}), **ends})
    return "".join("".join(row) + "\n" for row in rows)


def run_as_text(run: MazeRun) -> str:
    """The board with + on the stack's cells and x on abandoned ones."""
    maze = run.problem.maze
    marks = {maze.cell(place): "x" for place, count in enumerate(run.visits) if count}
    return as_text(maze, marks | dict.fromkeys(stack_cells(run), "+"))


def array_rows(maze: Maze, brackets: str) -> str:
    rows = _symbols(maze, "01", {})
    return "\n".join(f"    {brackets[0]}{', '.join(row)}{brackets[1]}," for row in rows)


def _remark(maze: Maze) -> str:
    (row, col), goal = maze.start, maze.goal
    return f"1 = wall, 0 = floor, start = ({row}, {col}), goal = ({goal.row}, {goal.col})"


def as_c(maze: Maze) -> str:
    declaration = f"int maze[{maze.rows}][{maze.cols}]"
    return f"/* {_remark(maze)} */\n{declaration} = {{\n{array_rows(maze, '{}')}\n}};\n"


def as_python(maze: Maze) -> str:
    return f"# {_remark(maze)}\nmaze = [\n{array_rows(maze, '[]')}\n]\n"


TRACE_COLUMNS = ("step", "move", "direction", "row", "column", "depth", "refused")


def trace(maze: Maze, rules: Rules) -> Iterator[tuple[int | str, ...]]:
    """A run, one row of TRACE_COLUMNS for the start and one for each step."""
    run = start_run(maze, rules)
    yield 0, "start", "", *maze.start, 1, ""
    for cell in walk(run):
        move = run.last_move
        assert move
        refused = " ".join(
            map(":".join, zip(rules.order[move.first :], move.refusals, strict=False))
        )
        kind = ("pop", "") if move.choice == POP else ("push", rules.order[move.choice])
        yield run.step, *kind, *cell, len(run.stack), refused


def trace_csv(maze: Maze, rules: Rules) -> str:
    text = StringIO()
    csv.writer(text).writerows(chain([TRACE_COLUMNS], trace(maze, rules)))
    return text.getvalue()
