"""What the editor's tools do to a maze."""

from dataclasses import replace

from webapp.i18n import _
from webapp.inputs import BadInput, Params, integer, one_of
from webapp.problems.cells import MAX_SIDE, Cell
from webapp.problems.maze.grid import Maze, border
from webapp.problems.spelling import read_cells

TOOLS = ("wall", "floor", "start", "goal", "scroll")


def edit(maze: Maze, params: Params, tools: tuple[str, ...] = TOOLS) -> Maze:
    """The maze after the edit that the editor's form asks for."""
    action = params.get("do")
    if action == "clear":
        walls = border(maze.rows, maze.cols) if maze.bordered else []
        return Maze.with_walls(maze.rows, maze.cols, walls, maze.start, maze.goal)
    if action == "resize" and tools == TOOLS:
        rows, cols = (integer(params, side, 1, MAX_SIDE) for side in ("rows", "cols"))
        return resized(maze, rows, cols)
    if action == "paint":
        # A stroke's brush is the chosen tool, unless it began on a wall and so erases.
        tool = one_of(params, "brush" if params.get("brush") else "tool", tools)
        return painted(maze, tool, _stroke(maze, params))
    return maze


def _stroke(maze: Maze, params: Params) -> list[Cell]:
    """The cells that were dragged over, or else the one whose row and column are typed in."""
    cells = read_cells(params["cells"]) if params.get("cells", "").strip() else []
    for cell in (cell for cell in cells if cell not in maze):
        raise BadInput(_("“%(text)s” is not a cell of this maze.", text=cell))
    return cells or [
        Cell(integer(params, "row", 0, maze.rows - 1), integer(params, "col", 0, maze.cols - 1))
    ]


def painted(maze: Maze, tool: str, cells: list[Cell]) -> Maze:
    """Start and goal stay floor: walls are painted around them, and give way to them."""
    if tool == "scroll":
        return maze
    start = cells[-1] if tool == "start" else maze.start
    goal = cells[-1] if tool == "goal" else maze.goal
    walls = bytearray(maze.walls)
    for row, col in cells if tool in ("wall", "floor") else ():
        walls[row * maze.cols + col] = tool == "wall"
    for row, col in (start, goal):
        walls[row * maze.cols + col] = 0
    return replace(maze, walls=bytes(walls), start=start, goal=goal)


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Grown or cut at the bottom and right. A border moves along, as does a goal in its corner."""
    rim = int(maze.bordered and min(rows, cols) > 2)
    last, old_last = (
        Cell(rows - 1 - rim, cols - 1 - rim),
        Cell(maze.rows - 1 - rim, maze.cols - 1 - rim),
    )
    kept = Cell(min(last.row, old_last.row), min(last.col, old_last.col))
    walls = [c for c in maze.cells() if c.row <= kept.row and c.col <= kept.col and maze.is_wall(c)]
    start, goal = (
        Cell(min(row, last.row), min(col, last.col)) for row, col in (maze.start, maze.goal)
    )
    walls += border(rows, cols) if rim else []
    return Maze.with_walls(rows, cols, walls, start, last if maze.goal == old_last else goal)
