"""Judging a trace, a loop, and the claim that there is no path."""

from dataclasses import replace
from typing import TypeVar

from webapp.exercises.output.conventions import AS_WRITTEN, NUMBERINGS, Convention
from webapp.exercises.output.legality import Referee, paced
from webapp.exercises.output.lists import CellList
from webapp.exercises.output.references import BUDGET, other_runs
from webapp.exercises.output.verdict import OutputVerdict, cannot_tell, other_order
from webapp.i18n import N_, _
from webapp.problems.cells import Cell

T = TypeVar("T")

_MATCHES = (  # In the order of Reference.forms.
    N_("This is the path that the reference run finds."),
    N_("This is the trace of the reference run, move for move."),
    N_("These are the cells that the reference run enters, in the same order."),
    N_("These are the pushes and pops of the reference run, one for one."),
)


def lap(items: list[T]) -> list[T]:
    """What the items repeat at their end, over and over. The last may have been cut short."""
    tail = items[-2:-20_000:-1]
    for length in [at for at in range(1, len(tail) // 4 + 1) if tail[at] == tail[0]][:200]:
        laps = max(4, 24 // length)
        if tail[: length * laps] == tail[:length] * laps:
            return tail[:length][::-1]
    return []


def looping(referee: Referee, found: CellList) -> OutputVerdict | None:
    """Cells that go round and round, away from the goal."""
    circle = lap(found.printed)
    if not circle or referee.maze.goal in (found.printed[-1], *circle):
        return None
    findings = [_("It comes back to %(cell)s again and again.", cell=min(circle))]
    verdict = OutputVerdict("wrong", _("Your program is caught in a loop."), findings)
    verdict.cells = _numbering(referee, found).apply([*circle, circle[0]])
    if len(set(circle)) > 1 and "back" not in found.tags:
        verdict.cause = "no-marks"
        findings.append(_("Your program never sets its marks, or does not test them."))
    return verdict


def _floor(referee: Referee, cells: list[Cell]) -> list[Cell]:
    walls = set(filter(referee.maze.is_wall, paced(set(cells))))
    return [cell for cell in cells if cell not in walls]


def _numbering(referee: Referee, found: CellList) -> Convention:
    """The numbering in which the cells are a search from the start, to the goal if any is."""
    maze, printed = referee.maze, list(dict.fromkeys(found.cells))
    ways = [way for way in NUMBERINGS if way.printed(maze.start) == printed[0]] or NUMBERINGS
    for way in sorted(ways, key=lambda way: way.printed(maze.goal) not in printed):
        cells = way.apply(printed)
        if not referee.search_fault(_floor(referee, cells) if "look" in found.tags else cells):
            return way
    return AS_WRITTEN


def _entered(referee: Referee, found: CellList, way: Convention) -> list[Cell]:
    """A trace's cells from the start on. Walls that it says it tries are left out."""
    cells, start = way.apply(found.cells), referee.maze.start
    if "look" in found.tags:
        cells = _floor(referee, cells) or cells
    return [start, *cells] if cells[0] in referee.onward(start) else cells


def _untried(referee: Referee, cells: list[Cell]) -> tuple[Cell, Cell] | None:
    """A move from an entered cell to one that was never entered, the latest first."""
    seen = dict.fromkeys(cells)
    moves = ((cell, to) for cell in paced(reversed(seen)) for to in referee.onward(cell))
    return next((move for move in moves if move[1] not in seen), None)


def _never_tried(move: tuple[Cell, Cell]) -> str:
    return _("It never goes from %(before)s to %(cell)s.", before=move[0], cell=move[1])


def _illegal(referee: Referee, cells: list[Cell]) -> OutputVerdict | None:
    """A trace that breaks the rules, unless it has diagonals, or may only look at its walls."""
    if not (fault := referee.search_fault(cells)):
        return None
    eight, floor = referee.with_diagonals(), _floor(referee, cells)
    if not referee.rules.diagonal and not eight.search_fault(cells):
        return replace(cannot_tell(fault.text), offer=eight.rules)
    if referee.maze.goal in floor and not referee.search_fault(floor):
        hint = _(
            "If this lists the cells that your program looked at, it may well be right. "
            "Paste the path that it found instead."
        )
        return cannot_tell(fault.text, hint)
    headline = _("This is not a legal way through the maze.")
    return OutputVerdict(
        "wrong", headline, [fault.text], cause=fault.cause, flagged=cells[fault.at]
    )


def _unfinished(referee: Referee, cells: list[Cell]) -> OutputVerdict | None:
    """A trace without the goal is right if it has entered every cell that it can."""
    if referee.maze.goal in cells:
        return None
    if not (move := _untried(referee, cells)):
        headline = _("This trace enters every cell that can be reached. There is no path.")
        return OutputVerdict("right", headline)
    if not referee.search_fault([*cells, referee.maze.goal]):
        return cannot_tell(_("The trace is legal, but ends beside the goal. Print the goal too."))
    headline = _("This trace stops before the search is over.")
    return OutputVerdict("wrong", headline, [_never_tried(move)], flagged=move[1])


def _past_the_goal(referee: Referee, cells: list[Cell]) -> OutputVerdict | None:
    if set(cells[: cells.index(referee.maze.goal) + 1]).issuperset(cells):
        return None
    return cannot_tell(_("The search goes on after the goal. Is it meant to find all paths?"))


def _legal(referee: Referee, cells: list[Cell]) -> OutputVerdict:
    """A legal trace to the goal, and the order or marks that would give it."""
    maze, ours = referee.maze, referee.rules
    cells = cells[: cells.index(maze.goal) + 1]
    if cells in referee.reference.forms:
        return OutputVerdict("right", _(_MATCHES[referee.reference.forms.index(cells)]))
    headline = _("This is a legal trace. It is not the reference run’s, and that is no fault.")
    verdict = OutputVerdict("right", headline)
    for rules in dict.fromkeys([ours, replace(ours, memory="path")]):
        runs = other_runs(maze, rules, BUDGET // 2)
        if same := next((run.rules for run in runs if cells in run.forms), None):
            if same.memory != ours.memory == "visited":
                text = _(
                    "Your program erases its marks when it backs up, so it searches cells again."
                )
                verdict = OutputVerdict("wrong", text, cause="erases-marks", offer=same)
            if same.order != ours.order:
                verdict.findings.append(other_order(same.order))
            break
    return verdict.compared(referee.reference, cells)


def judge_trace(referee: Referee, found: CellList) -> OutputVerdict:
    """The verdict of the first rule that applies."""
    way = _numbering(referee, found)
    cells = _entered(referee, found, way)
    rules = (_illegal, _unfinished, _past_the_goal, _legal)
    verdict = next(filter(None, (rule(referee, cells) for rule in rules)))
    verdict.findings[:0] = way.findings()
    return replace(verdict, marked=list(dict.fromkeys(cells)))


def judge_no_path(referee: Referee, found: CellList | None) -> OutputVerdict:
    """The claim is right exactly when there is no path. A trace before it may show the cause."""
    if not referee.shortest:
        return OutputVerdict("right", _("Right: this maze has no path."))
    headline = _("This maze does have a path. The picture shows one.")
    verdict = OutputVerdict("wrong", headline, other=referee.shortest)
    cells = _entered(referee, found, _numbering(referee, found)) if found else []
    if cells and not referee.search_fault(cells):
        verdict.marked = list(dict.fromkeys(cells))
        if referee.maze.goal in cells:
            verdict.cause = "lost-result"
            verdict.findings = [
                _("Your program reached the goal, but that result never came back.")
            ]
        elif move := _untried(referee, cells):
            verdict.findings, verdict.flagged = [_never_tried(move)], move[1]
    return verdict
