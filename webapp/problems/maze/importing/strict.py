"""The one form that our own lessons and gallery use, read without any guess."""

from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze


def strict_maze(text: str) -> Maze:
    """The maze drawn in even rows of `#` and `.`, with one `S` and one `G`, or one `&` for both."""
    rows = text.splitlines()
    cells = "".join(rows)
    marks = sorted(cells.replace("#", "").replace(".", ""))
    if len(set(map(len, rows))) != 1 or marks not in (["G", "S"], ["&"]):
        raise ValueError("A maze must be even rows of # and ., with one S and one G.")
    start, goal = (Cell(*divmod(cells.replace("&", end).index(end), len(rows[0]))) for end in "SG")
    return Maze(len(rows), len(rows[0]), bytes(cell == "#" for cell in cells), start, goal)
