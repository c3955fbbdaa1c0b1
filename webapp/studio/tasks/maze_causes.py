"""Why a program fails on a maze. Each rule needs evidence, and gives None without it.

There are two kinds: what the program answers on other mazes, which works for any language; and,
for Python, the cells that it touched on this one.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Any, cast

from webapp.studio.program import UNENDING
from webapp.studio.recording import CALL, RETURN
from webapp.studio.task import Note, clue
from webapp.studio.tasks.answers import cells_in
from webapp.studio.tasks.grids import Cell, Grid
from webapp.studio.tasks.maze_cases import CORRIDORS, symmetric

if TYPE_CHECKING:
    from webapp.studio.judge import Inquiry
    from webapp.studio.painter import Touch
    from webapp.studio.tasks.mazes import MazeTask

    Failure = Inquiry[Any]

SMALL = 16  # Up to this many cells, even a search that erases its marks soon ends.
_WALLED_IN = Grid.of("##### #S#G# #####")
_TWO_CELLS = Grid.of("###### #S.#G# ######")


def _directions(failure: "Failure") -> dict[str, Cell]:
    return cast("MazeTask", failure.task).directions


def _moves(failure: "Failure") -> list[Cell]:
    return list(_directions(failure).values())


def _touches(failure: "Failure", *hows: str) -> "list[Touch]":
    painter = failure.watched and failure.watched.painter
    return [touch for touch in painter.touches if touch.how in hows] if painter else []


def _first_touch(failure: "Failure", cell: Cell) -> int | None:
    return next((t.step for t in _touches(failure, "call", "add", "mark") if t.cell == cell), None)


def _reached_goal(failure: "Failure") -> int | None:
    held = _touches(failure, "add", "mark", "success")
    return next((touch.step for touch in held if touch.cell == failure.case.goal), None)


def _retreat(failure: "Failure", after: int) -> int | None:
    """The first step after this one that leaves the call which it is in."""
    if not failure.watched:
        return None
    steps = failure.watched.recording.steps
    later = range(after, len(steps))
    leaving = (
        at for at in later if steps.kind[at] == RETURN and steps.call[at] <= steps.call[after]
    )
    return next(leaving, None)


def _last_retreat(failure: "Failure") -> int | None:
    entered = _touches(failure, "add", "mark")
    return _retreat(failure, entered[-1].step) if entered else None


def _is_walk(cells: list[Cell], moves: list[Cell]) -> bool:
    return all((b[0] - a[0], b[1] - a[1]) in moves for a, b in pairwise(cells))


def _fault(failure: "Failure", case: Grid) -> str:
    fault = failure.trial(case).fault
    return fault.id if fault else ""


def _solvable(failure: "Failure") -> Iterable[Grid]:
    moves = _moves(failure)
    return (case for case in failure.task.cases() if case.shortest(moves))


def shared_rows(failure: "Failure") -> Note | None:
    painter = failure.watched and failure.watched.painter
    if not (painter and painter.shared_rows and _touches(failure, "mark")):
        return None
    step = _touches(failure, "mark")[0].step
    return Note("shared-rows", {"name": painter.shared_rows.lstrip(".")}, step, is_cause=False)


def swapped(failure: "Failure") -> Note | None:
    """It is right wherever rows and columns are alike, or if its cells are read the other way."""
    if failure.case.size > 9 or failure.fault.id in UNENDING:
        return None

    def is_right_reversed(case: Grid) -> bool:
        outcome = failure.trial(case).outcome
        cells = [cell[::-1] for cell in cells_in(outcome.value) or ()] or outcome.value
        return not (outcome.ending or failure.task.fault(case, cells))

    if all(map(is_right_reversed, [failure.case, *CORRIDORS])):
        return Note("swapped", {"how": "answer"})
    alike = [case for case in symmetric() if case in failure.task.cases()]
    is_alike = failure.case.walls == failure.case.transposed().walls
    squares = (case for case in failure.task.cases() if case.size == 4 == case.rows**2)
    alike += [case for case in squares if case.walls == case.transposed().walls]
    if is_alike or failure.case.start == failure.case.goal or not failure.passes(alike):
        return None
    beyond = _touches(failure, "read")
    return Note("swapped", {"how": "maze"}, beyond[0].step if beyond else None)


def outside(failure: "Failure") -> Note | None:
    """It goes beyond the grid, and a border of walls cures that."""
    case, outcome = failure.case, failure.outcome
    cells = cells_in(outcome.value) or []
    if failure.fault.id == "beyond" and cells[0] == case.start and _is_walk(cells, _moves(failure)):
        cell = next(cell for cell in cells if not case.is_inside(cell))
        return Note("outside", {"cell": cell}, _first_touch(failure, cell))
    beyond = [t for t in _touches(failure, "read", "add", "mark") if not case.is_inside(t.cell)]
    is_index = "Index" in outcome.error or outcome.error in ("SIGSEGV", "out_of_range")
    if failure.fault.id in UNENDING:
        far = (t for t in _touches(failure, "call", "add") if max(map(abs, t.cell)) > case.size + 4)
        beyond = beyond or list(far)
    if not (beyond or is_index):
        return None
    fenced = failure.trial(case.bordered())
    is_other_crash = fenced.outcome.ending and outcome.ending
    if fenced.fault and (is_other_crash or not outcome.ending):
        return None
    if not beyond:
        return (
            Note("outside") if outcome.error != "SIGSEGV" or failure.passes([_TWO_CELLS]) else None
        )
    touch = beyond[-1] if is_index else beyond[0]
    return Note("outside", {"cell": touch.cell}, touch.step)


def _entered_again(failure: "Failure") -> "Touch | None":
    """Where it first enters a cell anew, if it keeps on entering the same few."""
    if not failure.watched:
        return None
    steps = failure.watched.recording.steps
    calls = _touches(failure, "call")
    # A call that only looks at a cell, and returns at once, does not enter it.
    deeper = [a for a, b in pairwise(calls) if _retreat_comes_later(steps, a.step, b.step)]
    entered = [t for t in deeper or _touches(failure, "add") if failure.case.is_floor(t.cell)]
    late = Counter(touch.cell for touch in entered[len(entered) // 2 :])
    if sum(count >= 3 for count in late.values()) < 2:
        return None
    seen: set[Cell] = set()
    for touch in entered:
        if touch.cell in seen:
            return touch
        seen.add(touch.cell)
    return None


def _retreat_comes_later(steps: Any, call: int, next_call: int) -> bool:
    between = range(call, next_call)
    return not any(
        steps.kind[at] == RETURN and steps.call[at] == steps.call[call] for at in between
    )


def no_marks(failure: "Failure") -> Note | None:
    fault = failure.fault.id
    if failure.watched:
        is_circling = fault == "deep" or (fault in UNENDING and failure.case.size <= SMALL)
        touch = _entered_again(failure) if is_circling else None
        return touch and Note("no-marks", {"cell": touch.cell}, touch.step)
    # From outside: it ends while it cannot move, and not once it can go to and fro.
    if failure.outcome.ending and failure.case.size <= SMALL and failure.passes([_WALLED_IN]):
        other = failure.trial(_TWO_CELLS).outcome
        overflows = other.error in ("SIGSEGV", "OutOfMemoryError", "bad_alloc")
        if other.ending in UNENDING or overflows:
            return Note("no-marks")
    return None


def erases_marks(failure: "Failure") -> Note | None:
    """All smaller mazes have passed, or the judge would have stopped at one of them."""
    case = failure.case
    if failure.fault.id not in ("endless", "flood") or case.size <= SMALL:
        return None
    if not failure.watched:
        return Note("erases-marks") if not case.shortest(_moves(failure)) else None
    if not (again := _entered_again(failure)):
        return None
    undone = _touches(failure, "unmark") or _touches(failure, "drop")
    erased = [touch for touch in undone if touch.cell == again.cell and touch.step < again.step]
    return Note("erases-marks", {"cell": again.cell}, (erased or [again])[0].step)


def through_walls(failure: "Failure") -> Note | None:
    case, cells = failure.case, cells_in(failure.outcome.value)
    if cells:
        if failure.fault.id != "wall" or not _is_walk(cells, _moves(failure)):
            return None
        if not {case.start, case.goal} <= {cells[0], cells[-1]}:
            return None
        cell = next(cell for cell in cells if not case.is_floor(cell))
        return Note("through-walls", {"cell": cell}, _first_touch(failure, cell))
    if failure.fault.id not in ("invented", "too-many"):
        return None
    walls = (t.cell for t in _touches(failure, "success") if case.is_inside(t.cell))
    wall = next((cell for cell in walls if not case.is_floor(cell)), None)
    if not wall or not any(touch.cell == case.goal for touch in _touches(failure, "call")):
        return None
    return Note("through-walls", {"cell": wall}, _first_touch(failure, wall))


def path_ends(failure: "Failure") -> Note | None:
    """In long corridors too, all is right but the ends or the direction."""

    def is_right_but_for_ends(case: Grid) -> bool:
        cells = cells_in(failure.trial(case).outcome.value) or []
        for way in (cells, cells[::-1]):
            inner = [cell for cell in way if cell not in (case.start, case.goal)]
            if way and not failure.task.fault(case, [case.start, *inner, case.goal]):
                return True
        return False

    if failure.fault.id not in ("backwards", "no-start", "no-goal"):
        return None
    if failure.passes(CORRIDORS) or not all(map(is_right_but_for_ends, [failure.case, *CORRIDORS])):
        return None
    return Note("path-ends")


def no_undo(failure: "Failure") -> Note | None:
    """Its answer is all that it entered: each cell lies next to an earlier one."""
    moves = _moves(failure)

    def has_grown(case: Grid) -> bool:
        cells = cells_in(failure.trial(case).outcome.value) or []
        grown = (
            any((row - dr, col - dc) in cells[:at] for dr, dc in moves) or (row, col) in cells[:at]
            for at, (row, col) in enumerate(cells)
            if at
        )
        return case.goal in cells and cells[0] == case.start and all(grown)

    case, cells = failure.case, cells_in(failure.outcome.value) or []
    if failure.fault.id not in ("jump", "twice", "no-goal", "wall", "beyond"):
        return None
    others = (other for other in _solvable(failure) if other.size <= 9)
    if not (
        has_grown(case) and all(has_grown(c) or _fault(failure, c) == "missed" for c in others)
    ):
        return None
    kept: list[Cell] = []  # The path that is left once the dead ends are taken out.
    for cell in cells[: cells.index(case.goal) + 1]:
        while kept and (cell in kept or not _is_walk([kept[-1], cell], moves)):
            kept.pop()
        kept.append(cell)
    if not (dead := next((cell for cell in cells if cell not in kept), None)):
        return None
    added = [touch.step for touch in _touches(failure, "add") if touch.cell == dead]
    is_recursive = bool(_touches(failure, "call"))
    step = _retreat(failure, added[0]) if added and is_recursive else next(iter(added), None)
    return Note("no-undo", {"cell": dead}, step)


def lost_result(failure: "Failure") -> Note | None:
    if failure.fault.id == "true" and failure.passes([_WALLED_IN]):
        return Note("lost-result")
    if failure.fault.id != "missed" or failure.case.start == failure.case.goal:
        return None
    if not failure.watched or (reached := _reached_goal(failure)) is None:
        return None
    steps, calls = failure.watched.recording.steps, failure.watched.recording.calls
    successes = [touch.step for touch in _touches(failure, "success") if touch.step >= reached]
    if not successes:
        return Note("lost-result", step=_retreat(failure, reached))
    # The caller that was told last, and did not pass it on.
    caller = calls.parent[steps.call[successes[-1]]]
    later = range(successes[-1] + 1, len(steps))
    told = (at for at in later if steps.call[at] == caller and steps.kind[at] != CALL)
    return Note("lost-result", step=next(told, None))


def _blocked(failure: "Failure") -> list[str]:
    """The directions in which it finds no goal next to the start, well inside a border."""
    blocked = []
    for name, (dr, dc) in _directions(failure).items():
        goal = (2 + dr, 2 + dc)
        walls = tuple(tuple(int((r, c) not in ((2, 2), goal)) for c in range(5)) for r in range(5))
        blocked += [name] * (_fault(failure, Grid(walls, (2, 2), goal)) == "missed")
    return blocked


def untried(failure: "Failure") -> Note | None:
    """It stops with choices left: always the same ones, or any after the first that it takes."""
    case, fault, moves = failure.case, failure.fault.id, _moves(failure)
    if fault not in ("missed", "no-goal") or _reached_goal(failure) is not None:
        return None
    blocked, step = _blocked(failure), _last_retreat(failure)
    if len(blocked) == len(moves) - 1:
        return Note("gives-up", step=step)
    if blocked:
        left = [move for name, move in _directions(failure).items() if name not in blocked]
        if not left or case.shortest(left):
            return None
        possible = (other for other in CORRIDORS if other.shortest(left))
        if failure.watched or failure.passes(possible):
            return Note("missing-direction", {"directions": " ".join(blocked)}, step)
        return None
    path = case.shortest(moves) or []
    cells = [[(r, c) for c in range(case.cols)] for r in range(case.rows)]
    alone = case._replace(walls=tuple(tuple(int(c not in path) for c in row) for row in cells))
    straight = [other for other in CORRIDORS if len(moves) == 4 or min(other.rows, other.cols) == 1]
    if alone != case and failure.passes([alone, *straight]):
        return Note("gives-up", step=step)
    return None


def keeps_marks(failure: "Failure") -> Note | None:
    """A count is too low, and a cell that was marked once stays so."""
    if failure.fault.id != "too-few":
        return None
    if not failure.watched:
        cases = [case for case in failure.task.cases() if case.size <= 9]
        single = [case for case in cases if case.count_paths(_moves(failure)) <= 1]
        return clue("one-path") if failure.passes(single) else None
    if not failure.passes(CORRIDORS[:4]):
        return None
    last = {touch.cell: touch for touch in _touches(failure, "mark", "unmark")}
    left = [t for t in last.values() if t.how == "mark" and t.cell != failure.case.start]
    if not left:
        return None
    return Note("keeps-marks", {"cell": left[-1].cell}, _retreat(failure, left[-1].step))


def no_path(failure: "Failure") -> Note | None:
    is_shut = not failure.case.shortest(_moves(failure))
    if not is_shut or failure.fault.id in UNENDING or not failure.passes(_solvable(failure)):
        return None
    return Note("no-path")


def patterns(failure: "Failure") -> Note | None:
    """No cause was found. What the failing mazes have in common may still help."""
    case, cases = failure.case, failure.task.cases()
    if case.start == case.goal:
        return clue("one-cell")
    if failure.fault.id in UNENDING:
        return None
    if failure.fault.id == "missed":
        others = [other for other in _solvable(failure) if other.start != other.goal]
        if all(_fault(failure, other) == "missed" for other in others):
            return clue("never")
    if failure.passes(other.bordered() for other in (case, *cases[:30], *CORRIDORS[:4])):
        return clue("edge")
    return None


def of_a_cell(failure: "Failure") -> Note | None:
    grid, cell = failure.case
    squares = [case for case in failure.task.cases() if case[0].rows == case[0].cols]
    if failure.passes(squares):
        return Note("swapped", {"how": "maze"})
    is_read = failure.outcome.error == "IndexError" or failure.fault.id == "is-outside"
    if is_read and not grid.is_inside(cell):
        inside = [case for case in failure.task.cases() if case[0].is_inside(case[1])]
        return Note("outside", {"cell": cell}) if failure.passes(inside) else None
    return None


_OF_ANY = (shared_rows, swapped, outside, no_marks)
OF_A_SEARCH = (*_OF_ANY, erases_marks, through_walls, lost_result, untried, no_path, patterns)
OF_A_PATH = (*OF_A_SEARCH[:6], path_ends, no_undo, *OF_A_SEARCH[6:])
OF_A_COUNT = (*_OF_ANY, through_walls, keeps_marks, lost_result, untried, no_path, patterns)
OF_A_CELL = (of_a_cell,)
