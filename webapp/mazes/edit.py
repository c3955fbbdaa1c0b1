"""What the editor's tools do to a maze."""

import re
from dataclasses import replace

from webapp.i18n import _
from webapp.inputs import BadInput, Fields, excerpt, integer, one_of
from webapp.search.maze import MAX_SIDE, Cell, Maze, border

TOOLS = ("wall", "floor", "start", "goal", "scroll")


def edit(maze: Maze, fields: Fields, tools: tuple[str, ...] = TOOLS) -> Maze:
    """The maze after the edit that the editor's form asks for."""
    action = fields.get("do")
    if action == "clear":
        walls = border(maze.rows, maze.cols) if maze.bordered else []
        return Maze.with_walls(maze.rows, maze.cols, walls, maze.start, maze.goal)
    if action == "resize" and tools == TOOLS:
        rows, cols = (integer(fields, side, 1, MAX_SIDE) for side in ("rows", "cols"))
        return resized(maze, rows, cols)
    if action == "paint":
        # A stroke's brush is the chosen tool, unless it began on a wall and so erases.
        tool = one_of(fields, "brush" if fields.get("brush") else "tool", tools)
        return painted(maze, tool, _stroke(maze, fields))
    return maze


def _stroke(maze: Maze, fields: Fields) -> list[Cell]:
    """The cells that were dragged over, or else the one whose row and column are typed in."""
    cells = []
    for text in fields.get("cells", "").split():
        match = re.fullmatch(r"(\d{1,3}),(\d{1,3})", text)
        if not match or (cell := Cell(int(match[1]), int(match[2]))) not in maze:
            raise BadInput(_("“%(text)s” is not a cell of this maze.", text=excerpt(text)))
        cells.append(cell)
    return cells or [
        Cell(integer(fields, "row", 0, maze.rows - 1), integer(fields, "col", 0, maze.cols - 1))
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
