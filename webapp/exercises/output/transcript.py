"""An output, read: the role of every line, and the lists of cells and the grids that it holds."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, islice, pairwise
from typing import TypeVar

from webapp.exercises.output import phrases
from webapp.exercises.output.crashes import crash_lines
from webapp.exercises.output.grids import Grid, grids_in, tokens
from webapp.exercises.output.legality import Referee, paced
from webapp.exercises.output.lines import Role, Wording, read_wording
from webapp.exercises.output.lists import CellList, Gatherer
from webapp.i18n import N_, _, number
from webapp.inputs import BadInput, check_length
from webapp.problems.cells import Cell
from webapp.problems.spelling import DIRECTION_OF, split_cells
from webapp.text import plain

T = TypeVar("T")

MAX_WORDINGS = 10_000

_DECORATION = re.compile(r"\x1b?\[[\d;]{1,12}m|\x1b\[[\d;]{0,12}[A-Za-z]|np\.int\d\d\((-?\d+)\)")
_TRIPLE = re.compile(r"^[^\d\n(\[]{0,9}(\d{1,9})[, \t]+\d+[, \t]+\d+$", re.MULTILINE)
_ONE_CELL = re.compile(r"[\d\s,\[\]-]+")
_NO_SYMBOL = re.compile(r"[(=:一-鿿]|->|[A-Za-z]{2}")
_RULER = re.compile(r"\s*+(?:0\s++)?1\s++2\s++3[\s\d]*")


class Transcript:
    def __init__(self, referee: Referee, text: str, has_grids: bool = True) -> None:
        self.referee, self.maze = referee, referee.maze
        self.lines = _lines(text)
        self.cells, self.wordings = _read_lines(self.lines)
        self.roles: list[Role | None] = [None] * len(self.lines)  # None for an empty line.
        crash = crash_lines(self.lines)
        self.crash = [self.lines[at] for at in crash]
        self._cast([at for at in crash if len(self.cells[at]) <= 2], "crash")
        self.grids = self._grids() if has_grids else []
        self.lists = self._lists()

    def _cast(self, lines: Iterable[int], role: Role) -> None:
        for at in lines:
            self.roles[at] = role

    def _might_be_row(self, at: int) -> bool:
        line = self.lines[at]
        if not line or self.roles[at] or self.wordings[at].prose:
            return False
        if self.wordings[at].moves:
            return not line.isalpha() or len(set(line)) == 1  # Arrows, or a wall of Ws.
        if len(self.cells[at]) == 1 and _ONE_CELL.fullmatch(line):
            return len(tokens(line)) >= self.maze.cols
        return not (self.cells[at] and _NO_SYMBOL.search(line))

    def _stretches(self) -> list[range]:
        """The stretches of lines that might be rows of a grid, and have no role yet."""
        rows = stretches(map(self._might_be_row, paced(range(len(self.lines)))))
        return list(islice((lines for might, lines in rows if might and len(lines) > 1), 5000))

    def _grids(self) -> list[Grid]:
        """The grids with marks."""
        grids = list(grids_in(self.maze, self.lines, self._stretches()))
        for grid in grids:
            self._cast(grid.lines, "echo" if grid.is_echo() else "grid")
            above = grid.lines.start - 1
            if above >= 0 and not self.roles[above] and _RULER.fullmatch(self.lines[above]):
                self.roles[above] = "remark"
        for stretch in paced(self._stretches()):
            if len(stretch) > 2 and self._is_table(stretch[:9]):
                self._cast(stretch, "other-grid")
        return [grid for grid in grids if not grid.is_echo()]

    def _is_table(self, lines: range) -> bool:
        """Whether the lines are wide, and hold neither moves nor cells that follow each other."""
        if not any(self.cells[at] for at in lines):
            return all(len(self.lines[at]) > 3 and not self.wordings[at].moves for at in lines)
        pairs = (pair for at in lines for pair in pairwise(self.cells[at][:50]))
        steps = [bool(a.direction_to(b)) for a, b in pairs]
        return len(tokens(self.lines[lines[1]])) > 3 and sum(steps) <= 0.7 * len(steps)

    def _lists(self) -> list[CellList]:
        words = {word for wording in self.wordings for word in wording.moves[:1000]}
        names_diagonals = len(words) > 2 and words <= DIRECTION_OF.keys()  # As in "S SE E".
        gatherer = Gatherer(self.maze, self.referee.rules.diagonal or names_diagonals)
        for at, following in paced(enumerate([*self.cells[1:], []])):
            if self.lines[at].strip() and not self.roles[at]:
                self.roles[at] = gatherer.take(self.cells[at], self.wordings[at], following)
        return gatherer.finish()


def stretches(values: Iterable[T]) -> Iterator[tuple[T, range]]:
    """Each stretch of equal values, with its indices."""
    first = 0
    for value, group in groupby(values):
        stop = first + len(list(group))
        yield value, range(first, stop)
        first = stop


def _lines(text: str) -> list[str]:
    """The lines, without colours and NumPy's wrapping of numbers."""
    check_length(len(text.encode(errors="replace")))
    if not text.strip():
        raise BadInput(_("Paste what your program printed first."))
    text = plain(text)
    check_length(len(text))
    text = _DECORATION.sub(lambda found: found[1] or "", text)
    return [line.rstrip() or line[:1] for line in text.splitlines()]  # A row may be all spaces.


def _read_lines(lines: list[str]) -> tuple[list[list[Cell]], list[Wording]]:
    """Each line's cells and wording. A long output repeats itself, so both are remembered."""
    text = phrases.NO_NUMBER.sub(" no", "\n".join(_csv_as_cells(lines)).lower())
    firsts = [int(found[1]) for found in islice(_TRIPLE.finditer(text), 40)]
    counted = len(firsts) > 1 and all(b == a + 1 or b == firsts[0] for a, b in pairwise(firsts))
    counted = counted and firsts[1] != firsts[0]
    wordings: dict[str, Wording] = {}

    @cache
    def read(line: str) -> tuple[list[Cell], Wording]:
        cells, rest = split_cells(line, counted)
        rest = re.sub(r"\d+", "0", rest)
        if rest not in wordings:
            wordings[rest] = read_wording(rest)
        if len(wordings) > MAX_WORDINGS:
            message = N_("That is more than the limit of %(count)s different lines of text.")
            raise BadInput(_(message, count=number(MAX_WORDINGS)))
        return cells, wordings[rest]

    both = [read(line) for line in paced(text.split("\n"))]
    return [cells for cells, _wording in both], [wording for _cells, wording in both]


def _csv_as_cells(lines: list[str]) -> list[str]:
    """CSV whose heading names a row and a column, as the lab's own trace does, as cells."""
    names = re.split(" ?[,;\t] ?", lines[0][:200].lower().replace("column", "col"))
    if not {"row", "col"} <= set(names):
        return lines
    row, col = names.index("row"), names.index("col")
    rewritten = lines[:1]
    for line in paced(lines[1:]):
        values = re.split("[,;\t]", line)
        rewritten.append(f"({values[row]}, {values[col]})" if values[max(row, col) :] else line)
    return rewritten
