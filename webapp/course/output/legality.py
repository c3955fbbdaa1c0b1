"""Whether a list of cells keeps the rules, whichever way it goes."""

from itertools import pairwise
from typing import NamedTuple

from webapp.i18n import _
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Rules
from webapp.search.walker import Walker


class Fault(NamedTuple):
    at: int  # The index of the first cell that breaks the rules.
    text: str
    jump: bool = False


def first_fault(maze: Maze, rules: Rules, cells: list[Cell]) -> Fault | None:
    walker = Walker(maze, rules)
    came_from: dict[Cell, Cell] = {}  # A trace may always step back.
    for at, (before, cell) in enumerate(pairwise([cells[0], *cells])):
        values = {"index": at + 1, "cell": cell, "before": before, "start": maze.start}
        direction = before.direction_to(cell)
        if cell not in maze:
            return Fault(at, _("Cell number %(index)s, %(cell)s, lies outside the maze.", **values))
        if maze.is_wall(cell):
            return Fault(at, _("Cell number %(index)s, %(cell)s, is a wall.", **values))
        if not at and cell != maze.start:
            return Fault(
                at, _("The list begins on %(cell)s, but the start is %(start)s.", **values)
            )
        if cell == before or came_from.get(before) == cell:
            continue
        if not direction:
            text = _("Cell number %(index)s, %(cell)s, is not next to %(before)s.", **values)
            return Fault(at, text, jump=True)
        if direction not in rules.order:
            text = _("The move from %(before)s to %(cell)s is not one of the directions.", **values)
            return Fault(at, text, jump=True)
        choice = rules.order.index(direction)
        if walker.minds_corners and walker.cuts_corner(maze.place(before), choice):
            return Fault(at, _("The move from %(before)s to %(cell)s cuts a corner.", **values))
        came_from[cell] = before
    if cells[-1] == maze.goal:
        return None
    text = _("The list ends on %(cell)s, but the goal is %(goal)s.", cell=cells[-1], goal=maze.goal)
    return Fault(len(cells) - 1, text)
