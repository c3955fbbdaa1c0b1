"""Numbered variants of a maze, so that neighbours in a class get different worksheets."""

from random import Random
from zlib import crc32

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.mazes.edit import painted
from webapp.mazes.generate import shuffled
from webapp.search.maze import Maze, border
from webapp.search.rules import Rules
from webapp.search.walker import start_run

MAX_SIDE = 16
MAX_STEPS = 40  # A longer run is traced up to here.
MAX_VARIANTS = 60
ATTEMPTS = 3000


def fits(maze: Maze) -> bool:
    return max(maze.rows, maze.cols) <= MAX_SIDE


def variants(maze: Maze, rules: Rules, count: int) -> list[Maze]:
    """Mazes with a few walls moved, whose runs differ but end alike. A number keeps its maze."""
    random = Random(crc32(maze.walls))
    fixed = {maze.start, maze.goal, *(border(maze.rows, maze.cols) if maze.bordered else ())}
    movable = [cell for cell in maze.cells() if cell not in fixed]
    wanted, _log = _character(maze, rules)
    found: dict[bytes, Maze] = {}
    for attempt in range(ATTEMPTS):
        cells, changes = shuffled(movable, random), 2 + attempt % 5
        opened = [cell for cell in cells if maze.is_wall(cell)][:changes]
        closed = [cell for cell in cells if not maze.is_wall(cell)][:changes]
        variant = painted(painted(maze, "floor", opened), "wall", closed)
        character, log = _character(variant, rules)
        if character == wanted:
            found.setdefault(log, variant)
        if len(found) == count:
            return list(found.values())
    raise BadInput(
        _(
            "This maze has room for only %(count)s different variants. Ask for fewer.",
            count=len(found),
        )
    )


def _character(maze: Maze, rules: Rules) -> tuple[tuple[str | None, bool], bytes]:
    """How the worksheet's run ends and whether it backtracks; and its moves."""
    run = start_run(maze, rules)
    run.seek(MAX_STEPS)
    return (run.outcome, run.backtracks > 0), run.log.tobytes()
