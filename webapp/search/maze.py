"""Cells, directions and mazes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

MAX_SIDE = 201

DIRECTIONS = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}


class Cell(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row},\N{NO-BREAK SPACE}{self.col})"

    def neighbour(self, direction: str) -> "Cell":
        rows, cols = DIRECTIONS[direction]
        return Cell(self.row + rows, self.col + cols)

    def direction_to(self, other: "Cell") -> str | None:
        """The direction in which `other` lies, if it is a neighbour."""
        return _NAMES.get((other.row - self.row, other.col - self.col))


_NAMES = {offset: name for name, offset in DIRECTIONS.items()}


@dataclass(frozen=True)
class Maze:
    rows: int
    cols: int
    walls: bytes  # Row after row: 1 for a wall, 0 for floor.
    start: Cell
    goal: Cell

    @classmethod
    def with_walls(
        cls, rows: int, cols: int, walls: Iterable[tuple[int, int]], start: Cell, goal: Cell
    ) -> "Maze":
        """A maze with walls on the given cells, except under start and goal."""
        grid = bytearray(rows * cols)
        for row, col in walls:
            grid[row * cols + col] = 1
        for row, col in (start, goal):
            grid[row * cols + col] = 0
        return cls(rows, cols, bytes(grid), start, goal)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def is_wall(self, cell: Cell) -> bool:
        """Outside the grid counts as wall."""
        return cell not in self or self.walls[cell.row * self.cols + cell.col] == 1

    def cells(self) -> Iterator[Cell]:
        return (Cell(row, col) for row in range(self.rows) for col in range(self.cols))

    def lines(self) -> list[bytes]:
        return [self.walls[at : at + self.cols] for at in range(0, len(self.walls), self.cols)]

    @cached_property
    def bordered(self) -> bool:
        return all(map(self.is_wall, border(self.rows, self.cols)))

    # The search numbers the cells of the maze with one more ring of wall around it. A move is
    # then one addition, and needs no test for the edge.

    @cached_property
    def ringed(self) -> bytes:
        edge = b"\1" * (self.cols + 3)
        return edge + b"\1\1".join(self.lines()) + edge

    def place(self, cell: Cell) -> int:
        return (cell.row + 1) * (self.cols + 2) + cell.col + 1

    def cell(self, place: int) -> Cell:
        row, col = divmod(place, self.cols + 2)
        return Cell(row - 1, col - 1)


def border(rows: int, cols: int) -> list[Cell]:
    """The outermost cells of a grid, in reading order."""
    return [
        Cell(row, col)
        for row in range(rows)
        for col in (range(cols) if row in (0, rows - 1) else sorted({0, cols - 1}))
    ]
