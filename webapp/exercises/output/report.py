"""The way in: an output judged for the page, or only read for its answer."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from webapp.exercises.output import all_paths, crashes, marks, paths, traces
from webapp.exercises.output.kinds import Kind, is_grid, paths_in, settle, trace_in
from webapp.exercises.output.legality import Referee, paced
from webapp.exercises.output.lines import ROLES, Role
from webapp.exercises.output.transcript import Transcript, stretches
from webapp.exercises.output.verdict import OutputVerdict, cannot_tell
from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.rules import Rules
from webapp.problems.maze.showing.board import Picture

Printed = list[Cell] | Literal["no-path", "unreadable"]


class Share(NamedTuple):
    """The lines that have one role."""

    role: Role
    label: str
    total: int
    places: str
    example: str


@dataclass
class Report:
    kind: Kind
    verdict: OutputVerdict
    account: list[Share]
    picture: Picture


def check(maze: Maze, rules: Rules, text: str, kind: Kind | None = None) -> Report:
    """Judge an output as the given kind, or as what it appears to be."""
    output = Transcript(Referee(maze, rules), text)
    kind = kind or settle(output)
    verdict = _judge(output, kind)
    return Report(kind, verdict, _account(output), _picture(maze, verdict))


def printed_path(maze: Maze, text: str) -> Printed:
    """The one path that a program printed, as written and whether it is legal or not.

    Cells such as `0 0` and `0 1` also look like the rows of a tiny maze. They are taken as cells
    if they stand bare, or if they make a legal path.
    """
    referee = Referee(maze, Rules())
    try:
        output = Transcript(referee, text)
    except BadInput:
        return "unreadable"
    if bare := _bare_cells(output):
        return bare
    listed = _last_path(Transcript(referee, text, has_grids=False))
    is_legal = isinstance(listed, list) and referee.with_diagonals().is_path(listed)
    return listed if is_legal else _last_path(output)


def _bare_cells(output: Transcript) -> list[Cell]:
    """The only cell; or cells without words, if they are all on one line or each on its own."""
    lines = [at for at, cells in enumerate(output.cells) if cells]
    cells = [cell for at in lines for cell in output.cells[at]]
    text = "\n".join(output.lines[at] for at in lines)
    numbers = re.findall(r"\d+", text)
    is_bare = not re.search(r"[^\W\d]", text) and len(numbers) == 2 * len(cells)
    if output.crash or any(wording.role == "no-path" for wording in output.wordings):
        return []
    return cells if len(cells) == 1 or (is_bare and len(lines) in (1, len(cells))) else []


def _last_path(output: Transcript) -> Printed:
    kind = settle(output)
    if kind == "none":
        return "no-path"
    if kind == "grid" and output.grids:
        return marks.marked_path(output.referee, output.grids[-1]) or "unreadable"
    if kind in ("path", "trace") and output.lists and "unread" not in output.roles:
        return (paths_in(output) or output.lists)[-1].cells
    return "unreadable"


def _judge(output: Transcript, kind: Kind) -> OutputVerdict:
    """A loop needs no more evidence. Any other verdict is in doubt if lines were not read."""
    referee, trace = output.referee, trace_in(output)
    if kind == "none":
        return traces.judge_no_path(referee, trace)
    loop = traces.looping(referee, trace) if trace and kind != "all" else None
    if kind == "crash" and output.crash:
        crash = crashes.judge_crash(referee, output.crash)
        before = loop or (traces.judge_trace(referee, trace) if trace else None)
        return replace(before, headline=crash.headline) if before and before.cause else crash
    if loop:
        return loop
    verdict = _judge_answer(output, kind) or _nothing(output)
    if "unread" in output.roles or ("other-grid" in output.roles and verdict.state == "wrong"):
        doubt = _("Some lines could not be read. Without them, the verdict would be this:")
        if verdict.state != "unsure":
            return cannot_tell(doubt, verdict.headline, *verdict.findings)
    return verdict


def _judge_answer(output: Transcript, kind: Kind) -> OutputVerdict | None:
    referee, lists = output.referee, paths_in(output) or output.lists
    if kind == "path" and lists:  # Two, where a shortest path follows the path.
        last = paths_in(output)[-2:] or lists[-1:]
        verdicts = [paths.judge_path(referee, found) for found in last]
        return min(verdicts, key=lambda verdict: verdict.state == "right")
    if kind == "trace" and (trace := trace_in(output)):
        return traces.judge_trace(referee, trace)
    if kind == "grid" and output.grids:
        return marks.judge_grid(referee, output.grids[-1])
    if kind == "all" and output.grids and is_grid(output):
        return all_paths.judge_all_grids(referee, output.grids)
    if kind == "all" and lists:
        return all_paths.judge_all_lists(referee, lists)
    return None


def _nothing(output: Transcript) -> OutputVerdict:
    """An output that holds nothing of the kind that it is judged as."""
    if traces.lap([line for line in output.lines[-40_000:] if line]):
        return OutputVerdict("wrong", _("Your program is caught in a loop."))
    if "other-grid" in output.roles:
        return cannot_tell(_("The grid does not have this maze’s size and walls."))
    if not output.referee.shortest and any(wording.found for wording in output.wordings):
        return OutputVerdict("wrong", _(paths.HAS_NO_PATH), cause="no-path")
    return cannot_tell(_("The output holds nothing of this kind."), _(paths.PRINT_CELLS))


def _account(output: Transcript) -> list[Share]:
    """Every line that is not empty, by its role, in the order in which the roles first appear."""
    places: dict[Role, list[str]] = {}
    for role, lines in paced(stretches(output.roles)):
        if role and len(spans := places.setdefault(role, [])) < 5:
            span = f"{lines.start + 1}–{lines.stop}" if len(lines) > 1 else str(lines.stop)
            spans.append(span if len(spans) < 4 else "…")
    shares = []
    for role, spans in places.items():
        example = output.lines[output.roles.index(role)].strip()[:60]
        shares.append(Share(role, ROLES[role], output.roles.count(role), ", ".join(spans), example))
    return shares


def _picture(maze: Maze, verdict: OutputVerdict) -> Picture:
    """A jump stays in the thread, as a line straight across the board."""
    cells = [cell for cell in verdict.cells[: len(maze.walls)] if cell in maze]
    marked = [cell for cell in verdict.marked if cell in maze]
    flagged = verdict.flagged if verdict.flagged and verdict.flagged in maze else None
    return Picture(maze, cells, verdict.other, marked, flagged=flagged)
