"""The runs that a student's output is held against: ours, and those of other orders and marks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from typing import Literal

from webapp.mazes import words
from webapp.search.backtracker import POP
from webapp.search.maze import Cell, Maze
from webapp.search.rules import CLOCKWISE_8, Memory, Order, Rules
from webapp.search.walker import stack_cells, start_run, walk

BUDGET = 300_000  # The moves that may be spent on runs with other rules.
MARKINGS: tuple[Memory, ...] = ("visited", "path", "none")

Form = Literal["path", "short", "goalless", "trace", "frames", "entered"]


class Reference:
    """A run, in each form in which a program might print it."""

    def __init__(self, maze: Maze, rules: Rules, most_moves: int = BUDGET) -> None:
        run = start_run(maze, rules)
        # The walker's cell after each move; the cell that each move pushes or pops; those pushed.
        trace, frames, entered = [maze.start], [maze.start], [maze.start]
        for cell in walk(run):
            frames.append(trace[-1] if run.log[-1] == POP else cell)
            trace.append(cell)
            if run.log[-1] != POP:
                entered.append(cell)
            if run.step > most_moves:
                break
        self.rules, self.outcome, self.moves = rules, run.outcome, run.step
        self.path = stack_cells(run) if run.outcome == "found" else []
        self.forms: dict[Form, list[Cell]] = {"path": self.path, "trace": trace, "entered": entered}
        self.forms["frames"] = frames + [maze.start] * run.exhausted

    def match(self, cells: list[Cell]) -> Form | None:
        """The form in which the cells are this whole run. The start may be left out."""
        for form, ours in self.forms.items():
            for expected in (ours, ours[1:]) if self.outcome else ():
                endless = self.outcome == "loop" and form != "path"
                if expected and expected == (cells[: len(expected)] if endless else cells):
                    return form
        return (
            "short" if cells == self.path[:-2] else "goalless" if cells == self.path[:-1] else None
        )


def references(maze: Maze, ours: Reference, cells: int) -> Iterator[Reference]:
    """The reference run, and then runs with other orders and other marks, as the budget allows."""
    yield ours
    budget = BUDGET
    orders, memories = _orders(ours.rules.order), dict.fromkeys([ours.rules.memory, *MARKINGS])
    simplest = [(orders[0], memory) for memory in memories]
    for order, memory in simplest + [(order, m) for m in memories for order in orders[1:]]:
        rules = replace(ours.rules, order=order, memory=memory)
        if rules != ours.rules and budget > 0:
            # Other marks show only in a trace, which is at most twice as long as what it enters.
            other = Reference(maze, rules, budget if memory == ours.rules.memory else 2 * cells)
            budget -= other.moves
            yield other


def _orders(order: Order) -> list[Order]:
    """The orders that a student might have used for the same directions, the given one first."""
    if len(order) <= 4:
        return list(permutations(order))
    ring = [direction for direction in CLOCKWISE_8 if direction in order]
    turns = [(*way[at:], *way[:at]) for way in (ring, ring[::-1]) for at in range(len(ring))]
    reading_order = tuple(d for d in ("NW", "N", "NE", "W", "E", "SW", "S", "SE") if d in order)
    named = [other for other in words.ORDERS if set(other) == set(order)]
    return list(dict.fromkeys([order, *named, reading_order, *turns]))
