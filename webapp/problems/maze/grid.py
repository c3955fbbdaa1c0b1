"""A maze: walls, a start and a goal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from webapp.lazy import lazy
from webapp.problems.cells import Cell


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

    @lazy
    def bordered(self) -> bool:
        return all(map(self.is_wall, border(self.rows, self.cols)))


def border(rows: int, cols: int) -> list[Cell]:
    """The outermost cells of a grid, in reading order."""
    return [
        Cell(row, col)
        for row in range(rows)
        for col in (range(cols) if row in (0, rows - 1) else sorted({0, cols - 1}))
    ]
