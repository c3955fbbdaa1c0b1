"""Crossing a maze, as a problem for the backtracker. A choice is an index into the order."""

from collections.abc import Iterator

from webapp.search.backtracker import Outcome, Problem, Run
from webapp.search.maze import DIRECTIONS, Cell, Maze
from webapp.search.rules import Rules


class Walker:
    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.maze, self.rules, self.memory = maze, rules, rules.memory
        self.walls = maze.ringed
        self.places, self.choices = len(self.walls), len(rules.order)
        self.start, self.goal = maze.place(maze.start), maze.place(maze.goal)
        self.increments = [DIRECTIONS[direction] for direction in rules.order]
        self.offsets = [rows * (maze.cols + 2) + cols for rows, cols in self.increments]
        self.minds_corners = rules.corners != "always" and rules.diagonal
        # For each cell, one bit per choice by which the stack leaves it.
        self.exits = bytearray(self.places)
        self.repeats = 0  # Whether the newest move was on the stack already. That ends a run.

    def check(self, run: Run[Problem], choice: int) -> str | None:
        place = run.stack[-1]
        target = place + self.offsets[choice]
        if self.walls[target]:
            return "wall"
        if self.minds_corners and self.cuts_corner(place, choice):
            return "corner"
        if self.memory == "visited":
            return "visited" if run.visits[target] else None
        if self.memory == "path":
            return "on-stack" if self.exits[target] else None
        if self.memory == "previous" and len(run.stack) > 1:
            (rows, cols), came = self.increments[choice], self.increments[run.tried[-2]]
            return "reverse" if rows * came[0] < 0 or cols * came[1] < 0 else None
        return None

    def cuts_corner(self, place: int, choice: int) -> bool:
        """Whether more walls stand beside this move than the corner rule allows."""
        cols = self.increments[choice][1]
        beside = self.walls[place + cols] + self.walls[place + self.offsets[choice] - cols]
        return beside > (self.rules.corners == "one")

    def follow(self, place: int, choice: int) -> int:
        return place + self.offsets[choice]

    def make(self, place: int, choice: int) -> int:
        exits = self.exits[place]
        self.repeats = exits >> choice & 1
        self.exits[place] = exits | 1 << choice
        return place + self.offsets[choice]

    def undo(self, place: int, choice: int) -> None:
        if not self.repeats:
            self.exits[place] ^= 1 << choice
        self.repeats = 0

    def verdict(self, run: Run[Problem]) -> Outcome | None:
        return "found" if run.stack[-1] == self.goal else "loop" if self.repeats else None


MazeRun = Run[Walker]


def start_run(maze: Maze, rules: Rules) -> MazeRun:
    return Run(Walker(maze, rules), rules.find_all)


def stack_cells(run: MazeRun) -> list[Cell]:
    """The cells on the stack, bottom first. In a run that has found the goal, this is the path."""
    return [run.problem.maze.cell(place) for place in run.stack[: run.depth]]


def walk(run: MazeRun) -> Iterator[Cell]:
    """Move the run to its end, giving the walker's cell after each step."""
    while not run.outcome:
        run.advance()
        if not run.exhausted:
            yield run.problem.maze.cell(run.stack[-1])


def loop_start(run: MazeRun) -> int:
    """In a run that ended in a loop, the index of the frame that the last move repeated."""
    frames = zip(run.stack, run.tried, strict=True)
    repeated = run.stack[-2], run.tried[-2]
    return next(index for index, frame in enumerate(frames) if frame == repeated)


def lap_length(run: MazeRun) -> int:
    """In a run that ended in a loop, how many moves take the walker round once."""
    return len(run.stack) - 2 - loop_start(run)
