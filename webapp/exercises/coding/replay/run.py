"""A recording that can stand at any of its steps."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial

from webapp.pacing import give_way
from webapp.problems.cells import MAX_SIDE, Cell
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.importing.strict import strict_maze
from webapp.studio.recording import (
    HELD,
    LAYERS,
    MAX_LAYERS,
    MAX_STEPS,
    NOWHERE,
    RAISE,
    Recording,
)

MOST_VARIABLES = 14  # Of one call.

Variable = tuple[str, str, bool]  # Its name and value, and whether the last step has changed it.


def checked(packed: str) -> tuple[Recording, Maze | None]:
    """Raises ValueError unless every number in the recording points at something."""
    recording = Recording.unpack(packed)
    maze = strict_maze(recording.maze[: (MAX_SIDE + 1) ** 2]) if recording.maze else None
    steps, calls, paints = recording.steps, recording.calls, recording.paints
    texts, cells = len(recording.texts), len(maze.walls) if maze else 0
    limits = [
        *((steps.kind, RAISE + 1), (steps.call, len(calls)), (steps.value, texts)),
        *((calls.parent, len(calls)), (calls.label, texts), (recording.moves.step, len(steps))),
        *((recording.variables.name, texts), (recording.objects.value, texts)),
        *((paints.layer, len(recording.layers)), (paints.cell, cells), (paints.flip, 2 * HELD)),
    ]
    is_sound = (
        0 < len(steps) <= MAX_STEPS + 1
        and len(calls) <= MAX_STEPS + 2
        and len(recording.layers) <= MAX_LAYERS
        and all(kind in LAYERS for kind, _name in recording.layers)
        and (not maze or max(maze.rows, maze.cols) <= MAX_SIDE)
        and all(not column or 0 <= min(column) <= max(column) < end for column, end in limits)
        and max(recording.variables.value, default=-1) < texts
        and all(parent < call for call, parent in enumerate(calls.parent) if call)
    )
    if not is_sound:
        raise ValueError("The recording points at what is not there.")
    return recording, maze


def _histories(recording: Recording, call: int) -> list[tuple[str, int, int]]:
    """A call's variables in the order in which they appear, each with the range of its rows."""
    table = recording.variables
    at, end = bisect_left(table.call, call), bisect_right(table.call, call)
    found: list[tuple[str, int, int]] = []
    while at < end and len(found) < 3 * MOST_VARIABLES:
        further = bisect_right(table.name, table.name[at], at + 1, end)
        found.append((recording.texts[table.name[at]], at, further))
        at = further
    return sorted(found, key=lambda history: table.step[history[1]])


class Replay:
    tries, find_all = 0, False

    def __init__(self, recording: Recording, maze: Maze | None) -> None:
        self.recording, self.maze, self.last = recording, maze, len(recording.steps) - 1
        cells = len(maze.walls) if maze else 0
        self.layers = [array("H", bytes(2 * cells)) for _layer in recording.layers]
        self._painted = 0  # How many paints are on the layers.
        self._histories = lru_cache(maxsize=16)(partial(_histories, recording))
        self.seek(0)

    def seek(self, step: int, tries: int | None = None) -> None:
        self.step = min(step, self.last)
        self.node = self.recording.steps.call[self.step]
        self.outcome = (self.recording.ending or "returned") if self.step == self.last else None
        paints, layers = self.recording.paints, self.layers
        now = bisect_right(paints.step, self.step)
        for at in range(*sorted((self._painted, now))):
            layers[paints.layer[at]][paints.cell[at]] ^= paints.flip[at]
            if at % 4000 == 3999:
                give_way()
        self._painted = now

    def repainted(self, since: int) -> "array[int]":
        """The cells whose paint differs between that step and this one, perhaps more than once."""
        paints = self.recording.paints
        first, end = sorted((bisect_right(paints.step, since), self._painted))
        return paints.cell[first:end]

    def next_move(self) -> int:
        moves = self.recording.moves.step
        at = bisect_right(moves, self.step)
        return moves[at] if at < len(moves) else self.last

    def previous_move(self) -> int:
        moves = self.recording.moves.step
        return moves[at - 1] if (at := bisect_left(moves, self.step)) else 0

    @property
    def moves(self) -> int:
        return bisect_right(self.recording.moves.step, self.step) - bool(
            self.recording.moves.step and not self.recording.moves.step[0]
        )

    def walker(self, step: int) -> Cell | None:
        steps = self.recording.steps
        return None if steps.row[step] == NOWHERE else Cell(steps.row[step], steps.col[step])

    @property
    def read(self) -> Cell | None:
        """The cell of a grid that this step looked at last."""
        steps, step = self.recording.steps, self.step
        row = steps.read_row[step]
        return None if row == NOWHERE else Cell(row, steps.read_col[step])

    def calls(self) -> Iterator[int]:
        """From the running one down."""
        call = self.node
        while call:
            yield call
            call = self.recording.calls.parent[call]

    def variables(self, call: int) -> tuple[Variable, ...]:
        table, texts, step = self.recording.variables, self.recording.texts, self.step
        found = []
        for name, first, end in self._histories(call):
            if (row := bisect_right(table.step, step, first, end) - 1) >= first:
                value, since = table.value[row], table.step[row]
                if value < 0:
                    value, changed = self._object(~value)
                    since = max(since, changed)
                found.append((name, texts[value], since == step > 0))
        return tuple(found[:MOST_VARIABLES])

    def _object(self, number: int) -> tuple[int, int]:
        """The text of an object as it is now, and since when."""
        table = self.recording.objects
        first, end = bisect_left(table.number, number), bisect_right(table.number, number)
        row = bisect_right(table.step, self.step, first, max(first, end)) - 1
        return (table.value[row], table.step[row]) if row >= first else (0, 0)
