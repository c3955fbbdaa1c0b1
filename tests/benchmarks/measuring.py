"""Inputs, clocks and tables for the benchmarks. The mazes are new in each run."""

from random import randrange
from statistics import median
from time import perf_counter

from webapp.problems.cells import Cell
from webapp.problems.maze import generating
from webapp.problems.maze.editing import painted
from webapp.problems.maze.rules import Rules
from webapp.problems.maze.run import MazeRun


def shut_field(rows, cols, density):
    """A random field whose goal is walled in, so that a run visits all that it can reach."""
    while True:
        maze = generating.scattered(
            rows, cols, int(density * (rows - 2) * (cols - 2)), randrange(10**9)
        )
        around = [Cell(maze.goal.row - r, maze.goal.col - c) for r, c in ((0, 1), (1, 0), (1, 1))]
        maze = painted(maze, "wall", around)
        if MazeRun(maze, Rules()).finish().trail().visited > 0.9 * maze.walls.count(0):
            return maze


SMALL, USUAL, LARGEST = shut_field(9, 9, 0.1), shut_field(15, 50, 0.2), shut_field(201, 201, 0.25)
SIZES = {"9 x 9": SMALL, "15 x 50": USUAL, "201 x 201": LARGEST}
DEEPEST, EMPTIEST = generating.serpentine(201), shut_field(201, 201, 0)


def milliseconds(action):
    began = perf_counter()
    action()
    return 1000 * (perf_counter() - began)


def typical(action, times=7):
    return median(milliseconds(action) for _ in range(times))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share / 100 * len(values)))]


def heading(*titles):
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}")


def row(*cells):
    shown = (
        f"{cell:.{2 if cell < 10 else 0}f}" if isinstance(cell, float) else str(cell)
        for cell in cells
    )
    print(f"| {' | '.join(shown)} |", flush=True)
