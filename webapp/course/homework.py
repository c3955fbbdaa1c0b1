"""Checking the cells that a student's program printed against a maze and its reference run."""

from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Literal, NamedTuple

from webapp.course.references import Form, Reference, references
from webapp.i18n import N_, _, gettext
from webapp.mazes import words
from webapp.mazes.drawing import Picture
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Memory, Rules
from webapp.search.walker import Walker

_MATCHES = {
    "path": N_("This is the path that the reference run finds."),
    "short": N_("The path is right as far as it goes, but its last two cells are missing."),
    "trace": N_("This is the trace of the reference run, move for move."),
    "entered": N_("These are the cells that the reference run enters, in the same order."),
}
_MARKS: dict[Memory, str] = {
    "visited": N_("Your program keeps its marks for good, and never enters a cell twice."),
    "path": N_("Your program erases its marks when it backs up, so it searches cells again."),
    "none": N_("Your program never sets its marks, so it walks back into cells it has just left."),
}


class Reading(NamedTuple):
    """One way to understand the printed cells."""

    from_one: bool
    swapped: bool
    backwards: bool

    def apply(self, cells: list[Cell]) -> list[Cell]:
        less = int(self.from_one)
        cells = [
            Cell(b - less, a - less) if self.swapped else Cell(a - less, b - less) for a, b in cells
        ]
        return cells[::-1] if self.backwards else cells

    def findings(self) -> list[str]:
        texts = (
            _("Your cells count from 1. Here rows and columns count from 0."),
            _("Your cells are (column, row). Here the row comes first."),
            _("Your list runs from goal to start, which is how a stack pops it."),
        )
        return [text for text, applies in zip(texts, self, strict=True) if applies]


_READINGS = sorted((Reading(*flags) for flags in product((False, True), repeat=3)), key=sum)


@dataclass
class Report:
    state: Literal["right", "explained", "wrong"]
    headline: str
    findings: list[str]
    picture: Picture
    step: int  # The step of the reference run to look at.


def check(maze: Maze, rules: Rules, printed: list[Cell]) -> Report:
    rules = replace(rules, find_all=False)
    ours = Reference(maze, rules)
    # What is legal as it stands needs no other reading.
    readings = _READINGS if _fault(maze, rules, printed) else _READINGS[:1]
    read = {reading: reading.apply(printed) for reading in readings}
    read = {r: cells for r, cells in read.items() if not any(map(maze.is_wall, cells))}
    for other in references(maze, ours, len(printed)) if read else ():
        for reading, cells in read.items():
            if form := other.match(cells):
                return _explained(maze, ours, other, form, reading, cells)
    for reading, cells in read.items():
        if not _fault(maze, rules, cells):
            return _legal(maze, ours, reading, cells)
    at, fault = _fault(maze, rules, printed) or (0, "")
    _cell, step, departure = _departure(ours, printed)
    picture = _picture(maze, ours, printed[: at + 1], printed[at])
    return Report(
        "wrong", _("This is not a legal way through the maze."), [fault, departure], picture, step
    )


def _differences(rules: Rules, other: Rules) -> list[str]:
    findings = [gettext(_MARKS[other.memory])] if other.memory != rules.memory else []
    if other.order != rules.order:
        findings.append(
            _(
                "Your program tries the directions in another order. %(order)s would give this.",
                order=words.order_text(other.order),
            )
        )
    return findings


def _explained(
    maze: Maze, ours: Reference, other: Reference, form: Form, reading: Reading, cells: list[Cell]
) -> Report:
    findings = reading.findings() + _differences(ours.rules, other.rules)
    flagged, step, departure = _departure(ours, cells) if other is not ours else (None, 0, "")
    # A list of entered cells jumps at each backtrack, so the whole trace is drawn in its place.
    picture = _picture(maze, ours, other.forms["trace"] if form == "entered" else cells, flagged)
    if form == "short":
        hint = _("Print the walker’s own cell and the goal too: are they on your stack?")
        return Report(
            "explained", gettext(_MATCHES[form]), [*findings, hint, departure], picture, step
        )
    if other is ours:
        return Report("right", gettext(_MATCHES[form]), findings, picture, step)
    if other.rules.memory != ours.rules.memory:
        headline = _("This differs from the reference run, and your program’s marks explain it.")
        return Report("explained", headline, [*findings, departure], picture, step)
    return Report("right", _legal_headline(form == "path"), [*findings, departure], picture, step)


def _legal(maze: Maze, ours: Reference, reading: Reading, cells: list[Cell]) -> Report:
    flagged, step, departure = _departure(ours, cells)
    headline = _legal_headline(len(set(cells)) == len(cells))
    picture = _picture(maze, ours, cells, flagged)
    return Report("right", headline, [*reading.findings(), departure], picture, step)


def _legal_headline(is_path: bool) -> str:
    if is_path:
        return _("This is a legal path. It is not the reference run’s, and that is no fault.")
    return _("This is a legal trace. It is not the reference run’s, and that is no fault.")


def _fault(maze: Maze, rules: Rules, cells: list[Cell]) -> tuple[int, str] | None:
    """The index of the first cell that breaks the rules, and how it does."""
    walker = Walker(maze, rules)
    came_from: dict[Cell, Cell] = {}  # A trace may always step back.
    for at, (before, cell) in enumerate(pairwise([cells[0], *cells])):
        values = {"index": at + 1, "cell": cell, "before": before}
        direction = before.direction_to(cell)
        if cell not in maze:
            return at, _("Cell number %(index)s, %(cell)s, lies outside the maze.", **values)
        if maze.is_wall(cell):
            return at, _("Cell number %(index)s, %(cell)s, is a wall.", **values)
        if not at and cell != maze.start:
            return at, _(
                "The list begins on %(cell)s, but the start is %(start)s.",
                cell=cell,
                start=maze.start,
            )
        if cell == before or came_from.get(before) == cell:
            continue
        if not direction:
            return at, _("Cell number %(index)s, %(cell)s, is not next to %(before)s.", **values)
        if direction not in rules.order:
            return at, _(
                "The move from %(before)s to %(cell)s is not one of the directions.", **values
            )
        if walker.minds_corners and walker.cuts_corner(
            maze.place(before), rules.order.index(direction)
        ):
            return at, _("The move from %(before)s to %(cell)s cuts a corner.", **values)
        came_from[cell] = before
    if cells[-1] != maze.goal:
        return len(cells) - 1, _(
            "The list ends on %(cell)s, but the goal is %(goal)s.", cell=cells[-1], goal=maze.goal
        )
    return None


def _departure(ours: Reference, cells: list[Cell]) -> tuple[Cell | None, int, str]:
    """The first cell that leaves the reference run, the step there, and a sentence about it."""

    def shared(theirs: list[Cell]) -> int:
        pairs = enumerate(zip(cells, theirs, strict=False))
        return next((at for at, (a, b) in pairs if a != b), min(len(cells), len(theirs)))

    form = max(ours.forms, key=lambda form: shared(ours.forms[form]))
    expected, at = ours.forms[form], shared(ours.forms[form])
    if at in (0, len(cells), len(expected)):
        return None, 0, ""
    step = at if form == "trace" else ours.forms["trace"].index(expected[at])
    return (
        cells[at],
        step,
        _(
            "It first leaves the reference run at cell number %(index)s: "
            "after %(before)s yours has %(cell)s, where ours has %(expected)s.",
            index=at + 1,
            before=cells[at - 1],
            cell=cells[at],
            expected=expected[at],
        ),
    )


def _picture(maze: Maze, ours: Reference, cells: list[Cell], flagged: Cell | None) -> Picture:
    inside = [cell for cell in cells if cell in maze]
    return Picture(
        maze, inside, ours.path, flagged=flagged if flagged and flagged in maze else None
    )
