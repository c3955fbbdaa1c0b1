"""The maze code: a whole maze as one word of an address.

Version 1 is "1" and then, in unpadded base64url, a zlib stream of six bytes (rows, columns, start
row and column, goal row and column) and one bit per cell, 1 for a wall, as a big-endian number.
Stored links depend on this: a new layout needs a new version digit.
"""

import base64
import zlib
from functools import lru_cache

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.problems.cells import MAX_SIDE, Cell
from webapp.problems.maze.grid import Maze

_MAX_BYTES = 6 + (MAX_SIDE * MAX_SIDE + 7) // 8
_TO_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=64)
def encode(maze: Maze) -> str:
    bits = int(maze.walls.translate(_TO_DIGITS), 2).to_bytes((len(maze.walls) + 7) // 8)
    packed = zlib.compress(bytes([maze.rows, maze.cols, *maze.start, *maze.goal]) + bits, 9)
    return "1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def decode(maze_code: str) -> Maze:
    try:
        return _unpack(maze_code)
    except (ValueError, zlib.error):
        raise BadInput(
            _("The maze in this link is cut off or altered. Copy the whole link again.")
        ) from None


def _unpack(maze_code: str) -> Maze:
    stream = zlib.decompressobj()
    padded = maze_code[1:] + "=" * (-len(maze_code[1:]) % 4)
    data = stream.decompress(base64.b64decode(padded, b"-_", validate=True), _MAX_BYTES + 1)
    rows, cols, start_row, start_col, goal_row, goal_col = data[:6]
    walls = f"{int.from_bytes(data[6:]):0{rows * cols}b}".encode().translate(_FROM_DIGITS)
    maze = Maze(rows, cols, walls, Cell(start_row, start_col), Cell(goal_row, goal_col))
    whole = maze_code[0] == "1" and stream.eof and not stream.unused_data
    fits = max(rows, cols) <= MAX_SIDE and len(walls) == rows * cols
    if not (whole and fits) or maze.is_wall(maze.start) or maze.is_wall(maze.goal):
        raise ValueError(maze_code)
    return maze
