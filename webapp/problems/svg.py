"""SVG path data for boards. A cell is 10 units wide, with its centre at (10 col, 10 row)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from webapp.problems.cells import Cell

CROSS = "m-2-2l4 4m0-4l-4 4"


@lru_cache(maxsize=4096)
def _centre(cell: Cell) -> str:
    return f"{10 * cell[1]} {10 * cell[0]}"


def stamped(cells: Iterable[Cell], shape: str) -> str:
    return "".join([f"M{centre}{shape}" for centre in map(_centre, cells)])


def crosses(cells: Iterable[Cell]) -> str:
    return stamped(cells, CROSS)


def squares(cells: Iterable[Cell]) -> str:
    """The cells, for a stroke that is one cell wide and has square caps.

    Each has a little length, because some PDF and SVG viewers drop a stroke that has none.
    """
    return stamped(cells, "h.01")


def line(cells: Sequence[Cell]) -> str:
    return "M" + " ".join(map(_centre, cells)) if cells else ""


def grid(rows: int, cols: int) -> str:
    across = "".join(f"M-5 {10 * row - 5}h{10 * cols}" for row in range(rows + 1))
    return across + "".join(f"M{10 * col - 5} -5v{10 * rows}" for col in range(cols + 1))
