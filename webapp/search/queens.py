"""Placing n queens, as a problem for the backtracker. A choice is a column of the next row."""

from webapp.search.backtracker import Outcome, Problem, Run
from webapp.search.maze import Cell

MIN_QUEENS, MAX_QUEENS = 4, 10


def attacker(columns: list[int], row: int, col: int) -> Cell | None:
    """Of the queens that stand in `columns`, row by row, the first to attack a square below."""
    for other_row, other_col in enumerate(columns):
        if abs(other_col - col) in (0, row - other_row):
            return Cell(other_row, other_col)
    return None


class Queens:
    """A place is the square of the queen set last, counted from 1. Place 0 is the empty board."""

    start = 0

    def __init__(self, size: int) -> None:
        self.choices = size
        self.places = size * size + 1
        self.columns: list[int] = []  # The queens on the board, row by row.

    def check(self, run: Run[Problem], choice: int) -> str | None:
        queen = attacker(self.columns, len(self.columns), choice)
        if queen is None:
            return None
        return "column" if queen.col == choice else "diagonal"

    def next_row(self, place: int) -> int:
        """The row that a frame at this place has to fill."""
        return (place - 1) // self.choices + 1

    def follow(self, place: int, choice: int) -> int:
        return self.next_row(place) * self.choices + choice + 1

    def make(self, place: int, choice: int) -> int:
        self.columns.append(choice)
        return self.follow(place, choice)

    def undo(self, place: int, choice: int) -> None:
        self.columns.pop()

    def verdict(self, run: Run[Problem]) -> Outcome | None:
        return "found" if len(self.columns) == self.choices else None


def start_queens(size: int) -> Run[Queens]:
    return Run(Queens(size), find_all=True)
