"""Checking the cells that a student's program printed against a maze and its reference run."""

from dataclasses import dataclass, replace
from typing import Literal

from webapp.course.output.legality import Fault, first_fault
from webapp.course.output.readings import Reading, lists_in, readings
from webapp.course.output.references import Form, Reference, references
from webapp.i18n import N_, _, gettext
from webapp.mazes import words
from webapp.mazes.drawing import Picture
from webapp.search.backtracker import MAX_MOVES
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Memory, Rules

_MATCHES = {
    "path": N_("This is the path that the reference run finds."),
    "short": N_("The path is right as far as it goes, but its last two cells are missing."),
    "trace": N_("This is the trace of the reference run, move for move."),
    "goalless": N_("The path is right as far as it goes, but the goal itself is missing."),
    "frames": N_("These are the pushes and pops of the reference run, one for one."),
    "entered": N_("These are the cells that the reference run enters, in the same order."),
}
_MARKS: dict[Memory, str] = {
    "visited": N_("Your program keeps its marks for good, and never enters a cell twice."),
    "path": N_("Your program erases its marks when it backs up, so it searches cells again."),
    "none": N_("Your program never sets its marks, so it walks back into cells it has just left."),
}


@dataclass
class Report:
    state: Literal["right", "explained", "wrong"]
    headline: str
    findings: list[str]
    picture: Picture
    step: int  # The step of the reference run to look at.


def check(maze: Maze, rules: Rules, text: str) -> Report:
    rules = replace(rules, find_all=False)
    ours = Reference(maze, rules)
    lists, ways = lists_in(text, maze.start, rules.diagonal), readings(text)
    read = [(reading, reading.apply(cells)) for cells in lists for reading in ways]
    for reading, cells in read:
        # What is ours or legal as it stands needs no other reading.
        if not any(reading) and (form := ours.match(cells)):
            return _explained(maze, ours, ours, form, reading, cells)
    faults = [first_fault(maze, rules, cells) for _reading, cells in read]
    plain = [pair for pair, fault in zip(read, faults, strict=True) if not (fault or any(pair[0]))]
    likely = plain or [pair for pair in read if not any(map(maze.is_wall, pair[1]))]
    for other in references(maze, ours, len(read[0][1])) if likely else ():
        for reading, cells in likely:
            if form := other.match(cells):
                return _explained(maze, ours, other, form, reading, cells)
    # Otherwise the reading that keeps the rules for longest is taken to be the one that is meant.
    best = max(range(len(read)), key=lambda n: fault.at if (fault := faults[n]) else MAX_MOVES + 1)
    reading, cells = plain[0] if plain else read[best]
    if fault := faults[best]:
        return _illegal(maze, ours, reading, cells, fault)
    return _legal(maze, ours, reading, cells)


def _illegal(
    maze: Maze, ours: Reference, reading: Reading, cells: list[Cell], fault: Fault
) -> Report:
    _cell, step, departure = _departure(ours, cells)
    findings = [*reading.findings(), fault.text, departure]
    if fault.jump and not any(map(maze.is_wall, cells)):
        findings.append(
            _(
                "If this lists the cells that your program looked at, it may well be right. "
                "Paste the path that it found instead."
            )
        )
    picture = _picture(maze, ours, cells[: fault.at + 1], cells[fault.at])
    return Report("wrong", _("This is not a legal way through the maze."), findings, picture, step)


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
    if form in ("short", "goalless"):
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
