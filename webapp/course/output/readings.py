"""The ways in which a program's output might be meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.mazes.cells import read_cells
from webapp.search.maze import Cell


class Reading(NamedTuple):
    from_one: bool = False
    swapped: bool = False
    backwards: bool = False
    last_move_first: bool = False

    def apply(self, cells: list[Cell]) -> list[Cell]:
        if self.last_move_first:  # The same moves from the same start, in the opposite order.
            row, col = cells[0].row + cells[-1].row, cells[0].col + cells[-1].col
            return [Cell(row - r, col - c) for r, c in reversed(cells)]
        if self.from_one:
            cells = [Cell(row - 1, col - 1) for row, col in cells]
        if self.swapped:
            cells = [Cell(col, row) for row, col in cells]
        return cells[::-1] if self.backwards else cells

    def findings(self) -> list[str]:
        texts = (
            _("Your cells count from 1. Here rows and columns count from 0."),
            _("Your cells are (column, row). Here the row comes first."),
            _("Your list runs from goal to start, which is how a stack pops it."),
            _("Your moves are listed last one first, which is how a stack pops them."),
        )
        return [text for text, applies in zip(texts, self, strict=True) if applies]


def readings(text: str) -> list[Reading]:
    """The simplest first. Text without a pair of numbers is a row of moves, not of cells."""
    if not re.search(r"\d\D+\d", text):
        return [Reading(), Reading(last_move_first=True)]
    return sorted((Reading(*flags) for flags in product((False, True), repeat=3)), key=sum)


def lists_in(text: str, start: Cell, diagonal: bool) -> Iterator[list[Cell]]:
    """The cells of the whole text; then those without a first or last line that has words."""
    lines = text.strip().splitlines()
    heads, tails = (
        [0, 1] if len(lines) > 1 and re.search(r"[^\W\d]{2}", lines[end]) else [0]
        for end in (0, -1)
    )
    found = False
    for head, tail in sorted(product(heads, tails), key=sum):
        with suppress(BadInput):
            yield read_cells("\n".join(lines[head : len(lines) - tail]), start, diagonal)
            found = True
    if not found:
        yield read_cells(text, start, diagonal)  # For its message, with the right line numbers.
