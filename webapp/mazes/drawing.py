"""SVG path data for boards. A cell is 10 units wide, with its centre at (10 col, 10 row)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from webapp.search.maze import DIRECTIONS, Cell, Maze
from webapp.search.rules import Corners, Order, Rules
from webapp.search.walker import MazeRun, stack_cells, start_run

TILE = 6  # A step redraws only the tiles, of 6 x 6 cells, that it touches.
CROSS = "m-2-2l4 4m0-4l-4 4"
ANGLES = {name: 45 * (index - 2) for index, name in enumerate(DIRECTIONS)}

# From a cell's centre, a bar across the way out in each direction.
_BARS = {
    name: f"m{5 * x + 1.5 * y:g} {5 * y - 1.5 * x:g}l{-3 * y} {3 * x}"
    if x and y
    else f"m{5 * x + 2.5 * y:g} {5 * y - 2.5 * x:g}l{-5 * y} {5 * x}"
    for name, (y, x) in DIRECTIONS.items()
}
_CENTRES = [[f"M{10 * col} {10 * row}" for col in range(TILE)] for row in range(TILE)]


@dataclass(frozen=True)
class Picture:
    """A still board."""

    maze: Maze
    path: Sequence[Cell] = ()
    other: Sequence[Cell] = ()  # A second path, dashed.
    marked: Sequence[Cell] = ()
    chosen: Sequence[Cell] = ()  # What the learner has picked.
    labels: dict[Cell, object] = field(default_factory=dict)
    walker: Cell | None = None
    facing: str = "E"
    flagged: Cell | None = None  # Ringed, as the cell to look at.
    visible: set[Cell] | None = None  # Fog covers the rest.


class Tile(NamedTuple):
    number: int
    x: int
    y: int
    thread: str
    abandoned: str  # A square for each abandoned cell,
    crosses: str  # and a cross.


def stamped(cells: Iterable[Cell], shape: str) -> str:
    return "".join([f"M{10 * col} {10 * row}{shape}" for row, col in cells])


def squares(cells: Iterable[Cell]) -> str:
    """The cells, for a stroke that is one cell wide and has square caps.

    Each has a little length, because some PDF and SVG viewers drop a stroke that has none.
    """
    return stamped(cells, "h.01")


def crowns(cells: Iterable[Cell]) -> str:
    return stamped(cells, "m-2.8 3l-1-5 2.4 2 1.4-3.4 1.4 3.4 2.4-2-1 5z")


def line(cells: Sequence[Cell]) -> str:
    return "M" + " ".join(f"{10 * col} {10 * row}" for row, col in cells) if cells else ""


def refusals(cell: Cell, directions: Order) -> str:
    centre = f"M{10 * cell.col} {10 * cell.row}"
    return "".join([centre + _BARS[direction] for direction in directions])


@lru_cache(maxsize=32)
def walls(maze: Maze) -> str:
    """As `squares` gives for the walls, but with one stroke for each run of them."""
    return "".join(
        f"M{10 * run.start()} {10 * row}h{10 * (len(run[0]) - 1) or 0.01}"
        for row, cells in enumerate(maze.lines())
        for run in re.finditer(b"\1+", cells)
    )


def is_wide(maze: Maze) -> bool:
    """Whether the board needs a row of the page to itself."""
    return maze.cols > max(16, 1.5 * maze.rows)


def grid(rows: int, cols: int) -> str:
    across = "".join(f"M-5 {10 * row - 5}h{10 * cols}" for row in range(rows + 1))
    return across + "".join(f"M{10 * col - 5} -5v{10 * rows}" for col in range(cols + 1))


def in_sight(maze: Maze, walker: Cell, entered: Iterable[Cell], order: Order) -> set[Cell]:
    """What a walker knows: the cells it has marked, and those it could step to."""
    return {*entered, *(cell for cell in map(walker.neighbour, order) if cell in maze)}


def tile_count(maze: Maze) -> int:
    return tile_of(maze, Cell(maze.rows - 1, maze.cols - 1)) + 1


def tile_of(maze: Maze, cell: Cell) -> int:
    return cell.row // TILE * _across(maze) + cell.col // TILE


def _across(maze: Maze) -> int:
    return (maze.cols + TILE - 1) // TILE


def tile_cells(maze: Maze, number: int) -> tuple[range, range]:
    top, left = (TILE * side for side in divmod(number, _across(maze)))
    return range(top, min(top + TILE, maze.rows)), range(left, min(left + TILE, maze.cols))


def tile(run: MazeRun, number: int) -> Tile:
    """What the run has left on one tile, drawn from the tile's own corner."""
    walker, visits = run.problem, run.visits
    exits, strokes = walker.exits, _strokes(walker.rules.order)
    rows, cols = tile_cells(walker.maze, number)
    first, stride = walker.maze.place(Cell(rows[0], cols[0])), walker.maze.cols + 2
    standing = -1 if run.exhausted else run.stack[-1]
    thread, abandoned = [], []
    for centres in _CENTRES[: len(rows)]:
        for place in range(first, first + len(cols)):
            if exits[place]:
                thread.append(centres[place - first] + strokes[exits[place]])
            elif visits[place] and place != standing:
                abandoned.append(centres[place - first])
        first += stride
    abandoned.append("")
    dimmed, crosses = "h.01".join(abandoned), CROSS.join(abandoned)
    return Tile(number, 10 * cols[0], 10 * rows[0], "".join(thread), dimmed, crosses)


@lru_cache(maxsize=32)
def _strokes(order: Order) -> list[str]:
    """For each set of exits from a cell, the strokes from its centre to those neighbours."""
    strokes = [""]
    for direction in order:
        y, x = (10 * side for side in DIRECTIONS[direction])
        strokes += [f"l{x} {y}" + (rest and f"m{-x} {-y}{rest}") for rest in strokes]
    return strokes


def run_picture(run: MazeRun) -> Picture:
    """Where a run stands, with its stack."""
    cells = stack_cells(run)
    return Picture(run.problem.maze, cells, walker=cells[-1] if cells else None)


def corner_cases(corners: Corners) -> list[tuple[Maze, bool]]:
    """A diagonal move past one wall and one between two, each with whether the rule allows it."""
    start, goal = Cell(0, 0), Cell(1, 1)
    mazes = [Maze.with_walls(2, 2, sides, start, goal) for sides in ([(0, 1)], [(0, 1), (1, 0)])]
    rules = Rules(("SE",), corners=corners)
    return [(maze, start_run(maze, rules).finish().outcome == "found") for maze in mazes]


def walls_among(maze: Maze, cells: set[Cell]) -> list[Cell]:
    return sorted(filter(maze.is_wall, cells))
