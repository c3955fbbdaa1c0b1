"""Runs of our own search, to hold an output against."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, permutations

from webapp.mazes import words
from webapp.search.maze import Cell, Maze
from webapp.search.rules import CLOCKWISE_8, Order, Rules
from webapp.search.walker import stack_cells, start_run, walk

BUDGET = 100_000  # The moves that one question may cost.


class Reference:
    """A run, in each form in which a program might print it."""

    def __init__(self, maze: Maze, rules: Rules, most_moves: int = BUDGET) -> None:
        run, depth = start_run(maze, rules), 1
        self.rules = rules
        self.trace = [maze.start]  # The walker's cell after each move.
        self.entered = [maze.start]
        self.frames = [maze.start]  # The cell that each move pushes or pops.
        for cell in islice(walk(run), most_moves):
            if run.depth > depth:
                self.entered.append(cell)
                self.frames.append(cell)
            elif self.frames[-1] != self.trace[-1]:
                self.frames.append(self.trace[-1])
            self.trace.append(cell)
            depth = run.depth
        self.path = stack_cells(run) if run.outcome == "found" else []

    @property
    def forms(self) -> list[list[Cell]]:
        return [self.path, self.trace, self.entered, self.frames]


def other_runs(maze: Maze, rules: Rules, budget: int = BUDGET) -> Iterator[Reference]:
    """Runs with these rules in each likely order, the given one first, as the budget allows."""
    for order in _orders(rules.order):
        if budget > 0:
            run = Reference(maze, replace(rules, order=order), budget)
            budget -= len(run.trace)
            yield run


def every_path(maze: Maze, rules: Rules, budget: int = BUDGET) -> Iterator[list[Cell] | None]:
    """Each path that enters no cell twice; and then None, if the budget ran out first."""
    run = start_run(maze, replace(rules, memory="path", find_all=True))
    while not run.outcome and run.step < budget:
        if run.at_find:
            yield stack_cells(run)
            budget -= run.depth // 4
        run.advance()
    if not run.exhausted:
        yield None


def _orders(order: Order) -> list[Order]:
    """The orders that a student might have used for the same directions, the given one first."""
    if len(order) <= 4:
        return list(permutations(order))
    ring = [direction for direction in CLOCKWISE_8 if direction in order]
    turns = [(*way[at:], *way[:at]) for way in (ring, ring[::-1]) for at in range(len(ring))]
    row_by_row = tuple(d for d in ("NW", "N", "NE", "W", "E", "SW", "S", "SE") if d in order)
    named = [other for other in words.ORDERS if set(other) == set(order)]
    return list(dict.fromkeys([order, *named, row_by_row, *turns]))
