"""Settling what an output is."""

from collections.abc import Callable
from itertools import chain, pairwise
from typing import Literal

from webapp.exercises.output import phrases
from webapp.exercises.output.lists import CellList
from webapp.exercises.output.marks import marked_path
from webapp.exercises.output.transcript import Transcript
from webapp.i18n import N_

Kind = Literal["path", "trace", "all", "grid", "none", "crash"]
KINDS: dict[Kind, str] = {
    "path": N_("a path"),
    "trace": N_("a trace"),
    "all": N_("all paths"),
    "grid": N_("a marked grid"),
    "none": N_("“no path”"),
    "crash": N_("a crash"),
}


def _are_stacks(lists: list[CellList]) -> bool:
    """Whether each list is the one before it after pops and a push, as a printed stack is."""
    grown = (b.cells[:-1] == a.cells[: len(b.cells) - 1] for a, b in pairwise(lists))
    return len(lists) > 2 and len(lists[0].cells) <= 2 and all(grown)


def paths_in(output: Transcript) -> list[CellList]:
    """The lists that are meant as paths, which a trace before them is not."""
    lists = [found for found in output.lists if not found.is_trace]
    if _are_stacks(output.lists):
        return [found for found in lists[-1:] if found.title and found.title != lists[0].title]
    if len(lists) == 2 and not lists[0].title:
        first, second = (set(found.cells) for found in lists)
        searched = first > second and output.referee.path_fault(lists[0].cells)
        if searched or first == second or "move" in lists[0].tags:
            return lists[1:]
    return lists


def trace_in(output: Transcript) -> CellList | None:
    """The whole search as one list."""
    lists = output.lists
    if _are_stacks(lists):
        return CellList([*lists[0].cells, *(found.cells[-1] for found in lists[1:])])
    lists = [found for found in lists if found.is_trace] or lists
    if len(lists) < 2:
        return lists[0] if lists else None
    tags = {tag for found in lists for tag in found.tags}
    return CellList(list(chain.from_iterable(found.printed for found in lists)), tags=tags)


def _is_crash(output: Transcript) -> bool:
    """A program may raise an error on purpose, to say that there is no path."""
    return bool(output.crash) and not phrases.RAISED.search("\n".join(output.crash[:99]).lower())


def _is_none(output: Transcript) -> bool:
    """Whether the last word is "no path". None after a path is what a function has returned."""
    answered = paths_in(output) or output.grids
    for at in reversed(range(len(output.lines))):
        role = output.roles[at]
        if role == "no-path":
            returned = output.lines[at].strip() in ("None", "[]")
            return not (returned and answered and output.referee.shortest)
        if role in ("cells", "moves") or (role != "crash" and output.wordings[at].found):
            break
    return bool(output.crash)


def is_grid(output: Transcript) -> bool:
    """A grid is the answer, unless a list follows it, or is plainly a path."""
    lists = paths_in(output)
    if not output.grids:
        return "other-grid" in output.roles and not output.lists
    if lists and {"cells", "moves"} & set(output.roles[output.grids[-1].lines.stop :]):
        return False
    return not any(found.title or output.referee.is_path(found.cells) for found in lists)


def _is_all(output: Transcript) -> bool:
    if not is_grid(output):
        return len([found for found in paths_in(output) if found.title != "extra"]) > 1
    outer = output.grids[:1] + output.grids[-1:]
    differ = len(output.grids) > 1 and outer[0].symbols != outer[1].symbols
    return differ and all(marked_path(output.referee, grid, 1000) for grid in outer)


def _is_trace(output: Transcript) -> bool:
    """Visits alone, under a heading that calls them the path, may hide a forgotten pop."""
    if [(found.title, found.tags) for found in output.lists] == [("path", {"visit"})]:
        return False
    return bool(output.lists) and not paths_in(output)


_RULES: dict[Kind, Callable[[Transcript], bool]] = {
    "crash": _is_crash,
    "none": _is_none,
    "all": _is_all,
    "grid": is_grid,
    "trace": _is_trace,
}


def settle(output: Transcript) -> Kind:
    """The first kind whose rule applies."""
    return next((kind for kind, applies in _RULES.items() if applies(output)), "path")
