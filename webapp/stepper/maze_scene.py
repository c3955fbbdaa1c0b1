"""A run through a maze, as its views see it."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from webapp.course.listings import Program, maze_program
from webapp.i18n import N_, language
from webapp.mazes import drawing, words
from webapp.mazes.write import run_as_text
from webapp.pacing import give_way
from webapp.search.backtracker import POP, Move
from webapp.search.maze import Cell
from webapp.search.rules import Order
from webapp.search.shortest import shortest_path
from webapp.search.walker import MazeRun, Walker, loop_start
from webapp.stepper import narration
from webapp.stepper.scene import Scene, last_tried


class Pose(NamedTuple):
    """Where the walker stands and looks, and the directions just refused around a cell."""

    cell: Cell
    angle: int
    origin: Cell
    refused: Order


class MazeScene(Scene[Walker]):
    board = "stepper/maze.html"
    function = "walk"
    has_corridors = True
    frame_fields = N_("(row, column, d)")

    def __init__(self, run: MazeRun, element_id: str) -> None:
        super().__init__(run, element_id)
        self.maze, self.rules = run.problem.maze, run.problem.rules
        self.counter_names = (N_("moves"), N_("backtracks"), N_("stack depth"))
        self.counter_names += (N_("paths"),) if run.find_all else ()

    def counters(self) -> tuple[int, ...]:
        run = self.run
        return (run.step, run.backtracks, run.depth, len(run.finds))[: len(self.counter_names)]

    def narration(self) -> str:
        return narration.tell(self.run, self.news(), lambda: self.shortest)

    def arguments(self, place: int) -> str:
        return "{}, {}".format(*self.maze.cell(place))

    def place_name(self, place: int) -> str:
        return str(self.maze.cell(place))

    def choice_names(self) -> Sequence[str]:
        return _short_names(self.rules.order, language.get())

    def variables(self) -> dict[str, int]:
        turn = self.call()
        here = self.maze.cell(turn.place)
        values = {"row": here.row, "col": here.col}
        d = last_tried(turn)
        if turn.choice != POP and d >= 0:
            r, c = here.neighbour(self.rules.order[d])
            values |= {"d": d, "r": r, "c": c}
        return values | ({"paths": len(self.run.finds)} if self.run.find_all else {})

    def program(self) -> Program:
        return maze_program(
            "recursive" if "calls" in self.views else "stack", self.maze, self.rules
        )

    def twins(self) -> Sequence[int]:
        return (loop_start(self.run), len(self.run.stack) - 2) if self.run.outcome == "loop" else ()

    @cached_property
    def shortest(self) -> int | None:
        """The fewest moves from start to goal."""
        return len(self._shortest_path) - 1 if self._shortest_path else None

    @cached_property
    def _shortest_path(self) -> Sequence[int]:
        return array("i", map(self.maze.place, shortest_path(self.maze, self.rules) or []))

    def shortest_line(self) -> str:
        """The shortest path, unless the one that was found is as short."""
        as_short = self.run.at_find and self.run.depth == len(self._shortest_path)
        return "" if as_short else drawing.line([*map(self.maze.cell, self._shortest_path)])

    def circle_line(self) -> str:
        places = self.run.stack[loop_start(self.run) : -1]
        return drawing.line([self.maze.cell(place) for place in places])

    def tiles(self) -> Iterator[drawing.Tile]:
        for number in range(drawing.tile_count(self.maze)):
            if number % 20 == 19:
                give_way()
            yield drawing.tile(self.run, number)

    def tiles_between(self, before: int) -> list[drawing.Tile]:
        """The tiles that a move from the place `before` has changed."""
        places = {before, self.run.stack[-1]}
        numbers = {drawing.tile_of(self.maze, self.maze.cell(place)) for place in places}
        return [drawing.tile(self.run, number) for number in numbers]

    def numbers(self, tile: int) -> dict[int, list[Cell]]:
        """A tile's cells by what the program's array holds: 0 floor, 1 wall, 2 marked."""
        run, (rows, cols) = self.run, drawing.tile_cells(self.maze, tile)
        cells: dict[int, list[Cell]] = {}
        for cell in (Cell(row, col) for row in rows for col in cols):
            place = self.maze.place(cell)
            on_stack = run.depth and (run.problem.exits[place] or place == run.stack[-1])
            marked = {"visited": run.visits[place], "path": on_stack}.get(self.rules.memory)
            cells.setdefault(2 if marked else run.problem.walls[place], []).append(cell)
        return cells

    def pose(self) -> Pose:
        turn, move = self.turn(), self.run.last_move
        order, cell = self.rules.order, self.maze.cell
        facing = cell(move.place).direction_to(cell(move.target)) if move else None
        refused = order[turn.first : turn.first + len(turn.refusals)]
        return Pose(
            cell(turn.target), drawing.ANGLES[facing or order[0]], cell(turn.place), refused
        )

    def in_sight(self) -> set[Cell] | None:
        """Under fog, the cells that the walker knows."""
        if "fog" not in self.views or self.run.outcome:
            return None
        maze, visits = self.maze, self.run.visits
        entered = (cell for cell in maze.cells() if visits[maze.place(cell)])
        return drawing.in_sight(maze, maze.cell(self.run.stack[-1]), entered, self.rules.order)

    def paths(self) -> list[tuple[int, int, int]]:
        """The first, the best and the last paths so far: number, step and length of each."""
        finds, lengths = self.run.finds, self.run.lengths
        shown = sorted({*range(len(finds))[:6], *range(len(finds))[-6:], *self.run.best[-1:]})
        return [(index + 1, finds[index], lengths[index]) for index in shown]

    def text(self) -> str:
        return run_as_text(self.run)

    def compass(self, turn: Move) -> list[tuple[str, str, str]]:
        """Each direction with its short name and what became of it."""
        order = self.rules.order
        states = ["tried"] * turn.first + ["refused"] * len(turn.refusals)
        states += ["taken"] * (turn.choice >= 0) + ["left"] * len(order)
        return list(zip(order, self.choice_names(), states, strict=False))


@lru_cache(maxsize=64)
def _short_names(order: Order, _language: str) -> list[str]:
    return [words.short(direction) for direction in order]
