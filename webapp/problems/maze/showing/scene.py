"""A run through a maze, as its views see it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.i18n import N_
from webapp.pacing import give_way
from webapp.problems import svg
from webapp.problems.cells import Cell
from webapp.problems.maze import words
from webapp.problems.maze.run import MazeRun
from webapp.problems.maze.showing import board, narration, predicting, tiles
from webapp.problems.maze.showing.programs import maze_program
from webapp.problems.maze.writing import run_as_text
from webapp.stepper.scene import Part, Position
from webapp.stepper.search_scene import SearchScene
from webapp.stepper.setup import Program, Setup
from webapp.verdict import Verdict


class Pose(NamedTuple):
    """Where the walker stands and looks, and a bar for each direction just refused."""

    cell: Cell
    angle: int
    bars: str


class MazeScene(SearchScene[MazeRun]):
    template = "problems/maze/scene.html"
    panels = ("stack", "calls", "code", "tree")
    function = "walk"
    has_corridors = True
    frame_heading = N_("(row, column, d)")

    def __init__(self, run: MazeRun, element_id: str, setup: Setup) -> None:
        super().__init__(run, element_id)
        self.maze, self.rules, self._setup = run.maze, run.rules, setup
        self.counter_names = (N_("moves"), N_("backtracks"), N_("stack depth"))
        self.counter_names += (N_("paths"),) if run.find_all else ()

    @property
    def size(self) -> int:
        return super().size + 12 * len(self.maze.walls)

    def counters(self) -> tuple[int, ...]:
        run = self.run
        return (run.step, run.backtracks, run.depth, run.solutions)[: len(self.counter_names)]

    def narration(self) -> str:
        return narration.tell(self.run, self.news())

    def arguments(self, state: Cell) -> str:
        return f"{state.row}, {state.col}"

    def state_name(self, state: Cell) -> str:
        return str(state)

    def choice_name(self, choice: str) -> str:
        return words.short(choice)

    def variables(self) -> dict[str, int]:
        call = self.call()
        values = {"row": call.origin.row, "col": call.origin.col}
        if call.kind != "left" and call.d >= 0:
            r, c = call.origin.neighbour(self.rules.order[call.d])
            values |= {"d": call.d, "r": r, "c": c}
        return values | ({"paths": self.run.solutions} if self.run.find_all else {})

    def program(self) -> Program:
        name = "recursive" if "calls" in self.views else "stack"
        return maze_program(name, self._setup, self.rules)

    def judge(self, guess: str) -> Verdict:
        return predicting.judge(self.run, guess, with_d="stack" in self.views)

    def is_dull(self) -> bool:
        return predicting.is_dull(self.run)

    def twins(self) -> Sequence[int]:
        return (self.run.loop_start(), self.run.depth - 2) if self.run.outcome == "loop" else ()

    def changes(self, before: Position) -> Iterator[Part]:
        run, template = self.run, self.template
        cells = (run.record.states[before.node], run.state)
        for number in {tiles.tile_of(self.maze, cell) for cell in cells}:
            yield f"{self.id}-{number}", template, "changed_tile", (self, tiles.tile(run, number))
        yield f"{self.id}-walker", template, "changed_walker", (self, run.step > before.step)
        for view in ("compass", "text"):
            if view in self.views:
                yield f"{self.id}-{view}", template, view, (self,)
        if run.find_all and self.maze.goal in cells:
            yield f"{self.id}-paths", template, "paths", (self,)

    def shortest_line(self) -> str:
        """The shortest path, unless the one that was found is as short."""
        as_short = self.run.at_find and self.run.depth == len(self.run.shortest_path)
        return "" if as_short else svg.line(self.run.shortest_path)

    def circle_line(self) -> str:
        return svg.line(self.run.path()[self.run.loop_start() : -1])

    def all_tiles(self) -> Iterator[tiles.Tile]:
        for number in range(tiles.tile_count(self.maze)):
            if number % 20 == 19:
                give_way()
            yield tiles.tile(self.run, number)

    def numbers(self, tile: int) -> dict[int, list[Cell]]:
        """A tile's cells by what the program's array holds: 0 floor, 1 wall, 2 marked."""
        rows, cols = tiles.tile_cells(self.maze, tile)
        cells: dict[int, list[Cell]] = {}
        for cell in (Cell(row, col) for row in rows for col in cols):
            value = 2 if self.run.is_marked(cell) else int(self.maze.is_wall(cell))
            cells.setdefault(value, []).append(cell)
        return cells

    def pose(self) -> Pose:
        turn, move = self.run.turn, self.run.last_move
        facing = move.origin.direction_to(move.target) if move else None
        bars = board.bars(turn.origin, [direction for direction, _reason in turn.refusals])
        return Pose(turn.target, board.ANGLES[facing or self.rules.order[0]], bars)

    def in_sight(self) -> set[Cell] | None:
        """Under fog, the cells that the walker knows."""
        if "fog" not in self.views or self.run.outcome:
            return None
        return board.in_sight(self.maze, self.run.state, self.run.trail().cells(), self.rules.order)

    def paths(self) -> list[tuple[int, int, int]]:
        """The first, the best and the last paths so far: number, step and length of each."""
        run, found = self.run, range(self.run.solutions)
        shown = sorted({*found[:6], *found[-6:], run.best}) if found else []
        return [(index + 1, run.record.finds[index], run.length(index)) for index in shown]

    def text(self) -> str:
        return run_as_text(self.run)

    def compass(self) -> list[tuple[str, str, str]]:
        """Each direction with its short name and what became of it."""
        order, turn = self.rules.order, self.run.turn
        fates = ["tried"] * turn.first + ["refused"] * len(turn.refusals)
        fates += ["taken"] * (turn.kind == "entered") + ["left"] * len(order)
        return list(zip(order, map(words.short, order), fates, strict=False))
