"""Mazes from a size and a seed.

Links hold seeds, so a seed must give the same maze for good. Python promises that only of
`random()`, so nothing else of the random module is used.
"""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from webapp.pacing import give_way
from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze, border
from webapp.problems.maze.rules import CLOCKWISE_4, Rules
from webapp.problems.maze.run import MazeRun
from webapp.search.depth_first import depth_first
from webapp.search.trace import Trace

T = TypeVar("T")

FIELD_ROWS, FIELD_COLS = 15, 50


def shuffled(items: Iterable[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random.random())


def max_obstacles(rows: int, cols: int) -> int:
    return (rows - 2) * (cols - 2) - 2


MAX_FIELD_OBSTACLES = max_obstacles(FIELD_ROWS, FIELD_COLS)


def scattered(rows: int, cols: int, obstacles: int, seed: int) -> Maze:
    """A walled field with exactly this many obstacles. More obstacles keep the earlier ones."""
    inner = [(row, col) for row in range(1, rows - 1) for col in range(1, cols - 1)]
    walls = shuffled(inner[1:-1], Random(seed))[:obstacles]
    return Maze.with_walls(
        rows, cols, [*border(rows, cols), *walls], Cell(1, 1), Cell(rows - 2, cols - 2)
    )


def field(obstacles: int, seed: int) -> Maze:
    """A field of the size that Pacman plays on."""
    return scattered(FIELD_ROWS, FIELD_COLS, obstacles, seed)


class _Digger:
    """Digging corridors is backtracking too: dig on to a new room, and with none left, go back."""

    def __init__(self, rows: int, cols: int, random: Random) -> None:
        self.rooms = [Cell(r, c) for r in range(1, rows - 1, 2) for c in range(1, cols - 1, 2)]
        self.orders = {room: shuffled(CLOCKWISE_4, random) for room in self.rooms}
        self.start = self.rooms[len(self.rooms) // 2]
        self.floor = {self.start}

    def choices(self, room: Cell) -> list[str]:
        return self.orders[room]

    def refusal(self, room: Cell, direction: str) -> str | None:
        beyond = room.neighbour(direction).neighbour(direction)
        return "wall" if beyond not in self.orders else "visited" if beyond in self.floor else None

    def make(self, room: Cell, direction: str) -> Cell:
        door = room.neighbour(direction)
        self.floor |= {door, beyond := door.neighbour(direction)}
        return beyond

    def undo(self, room: Cell) -> None:
        """What is dug stays dug."""

    def is_solution(self, room: Cell) -> bool:
        return False


def corridors(rows: int, cols: int, seed: int, loops: bool = False) -> Maze:
    """Corridors with one way between any two cells, or with a sixth of their partitions opened."""
    random = Random(seed)
    digger = _Digger(rows, cols, random)
    Trace(depth_first(digger), pause=give_way).finish()
    goal = digger.rooms[-1]
    walls = [Cell(r, c) for r in range(rows) for c in range(cols) if (r, c) not in digger.floor]
    partitions = [
        wall
        for wall in walls
        if sum(wall) % 2 and 0 < wall.row <= goal.row and 0 < wall.col <= goal.col
    ]
    opened = shuffled(partitions, random)[: len(partitions) // 6 + 1] if loops else []
    return Maze.with_walls(rows, cols, set(walls).difference(opened), Cell(1, 1), goal)


def serpentine(side: int) -> Maze:
    """One corridor that winds through a whole square of odd side: the deepest stack it can hold."""
    gaps = {(row, side - 1 if row % 4 == 1 else 0) for row in range(1, side, 2)}
    walls = {(row, col) for row in range(1, side, 2) for col in range(side)} - gaps
    goal = Cell(side - 1, side - 1 if side % 4 == 1 else 0)
    return Maze.with_walls(side, side, walls, Cell(0, 0), goal)


def practice_maze(seed: str) -> Maze:
    """A maze that fits a phone, with a short run that backtracks a few times and then arrives."""
    random = Random(seed)
    while True:
        maze = scattered(7, 8, 9, int(random.random() * 1e9))
        run = MazeRun(maze, Rules()).finish()
        if run.outcome == "found" and 3 <= run.backtracks <= 6:
            return maze
