"""Predicting the walker's next move: what a wrong guess has misunderstood."""

import re
from typing import NamedTuple

from webapp.i18n import _
from webapp.inputs import BadInput, excerpt
from webapp.mazes import words
from webapp.search.backtracker import POP
from webapp.search.maze import DIRECTIONS, Cell
from webapp.search.walker import MazeRun


class Score(NamedTuple):
    right: int = 0  # At the first attempt.
    asked: int = 0
    stumbled: bool = False  # The open question has had a wrong answer.
    skipped: int = 0  # Moves along corridors, which were not asked.

    def __str__(self) -> str:
        return f"{self.right}-{self.asked}-{self.stumbled:d}" + f"-{self.skipped}" * bool(
            self.skipped
        )

    @classmethod
    def read(cls, text: str) -> "Score":
        if not text:
            return cls()
        if parts := re.fullmatch(r"(\d{1,6})-(\d{1,6})-([01])(?:-(\d{1,6}))?", text):
            return cls(int(parts[1]), int(parts[2]), parts[3] == "1", int(parts[4] or 0))
        raise BadInput(_("“%(text)s” is not a score.", text=excerpt(text)))

    def after(self, moves: int, right: bool = False, skipped: int = 0) -> "Score":
        """After this many new moves were shown, of which the first may have been predicted."""
        right = right and not self.stumbled
        return Score(
            self.right + right, self.asked + moves - skipped, False, self.skipped + skipped
        )

    @property
    def passed(self) -> bool:
        return 0 < self.asked <= 2 * self.right


def read_guess(run: MazeRun, text: str) -> Cell:
    """The cell meant by a direction, or by "row,column"."""
    if text in DIRECTIONS:
        return run.problem.maze.cell(run.stack[-1]).neighbour(text)
    if cell := re.fullmatch(r"(\d{1,3}),(\d{1,3})", text):
        return Cell(int(cell[1]), int(cell[2]))
    raise BadInput(_("“%(text)s” is neither a direction nor a cell.", text=excerpt(text)))


def diagnose(run: MazeRun, guess: Cell, with_d: bool = True) -> str | None:
    """Why the walker does not go to this cell next, or None if it does.

    Without `with_d` the reason does not speak of d, which the first lessons have yet to show.
    """
    maze, order = run.problem.maze, run.problem.rules.order
    here, choice = maze.cell(run.stack[-1]), run.peek()[1]
    below = maze.cell(run.stack[-2]) if len(run.stack) > 1 else None
    if guess == (below if choice == POP else here.neighbour(order[choice])):
        return None
    if guess == here:
        return _("The walker stands there now. Every step moves it by one cell.")
    if maze.is_wall(guess):
        return _("That is a wall.") if guess in maze else _("Outside the maze counts as wall.")
    direction = here.direction_to(guess)
    if maze.place(guess) in run.stack and (guess == below or direction not in order):
        return _too_soon_or_too_far(run, guess, choice)
    if not direction:
        return _("That cell is not next to the walker, which moves one cell at a time.")
    if direction not in order:
        return _(
            "This walker never goes %(direction)s. Its order is %(order)s.",
            direction=words.name(direction),
            order=words.order_text(order),
        )
    return _not_that_direction(run, order.index(direction), choice, with_d)


def _too_soon_or_too_far(run: MazeRun, guess: Cell, choice: int) -> str:
    if choice != POP:
        return _(
            "Not back yet: an open direction is still untried here. "
            "The walker backtracks only when none is left."
        )
    if guess == run.problem.maze.start:
        return _("Backtracking takes back one move, so you back up one cell, not to the start.")
    return _("Backtracking takes back one move, so you back up one cell, not to the last junction.")


def _not_that_direction(run: MazeRun, guessed: int, choice: int, with_d: bool) -> str:
    order, d = run.problem.rules.order, run.tried[-1]
    if run.at_find:
        return _("A path ends at the goal. To find another, the walker has to backtrack.")
    reason = run.problem.check(run, guessed)
    if reason == "corner":
        return _("That move would cut a corner, which these rules forbid.")
    if reason == "reverse":
        return _("That would turn back on the last move, which these rules forbid.")
    if guessed <= d and not run.problem.exits[run.problem.follow(run.stack[-1], guessed)]:
        if not with_d:
            return _(
                "The walker has tried that way already. It goes on with the next direction in "
                "its order."
            )
        return _(
            "From this cell, %(direction)s was tried already. The last direction tried was "
            "d = %(d)s, so the search resumes with the next, at d + 1 = %(next)s.",
            direction=words.name(order[guessed]),
            d=d,
            next=d + 1,
        )
    if reason == "on-stack":
        return _("That cell is on the stack, so the walker may not enter it again.")
    if reason == "visited" or guessed <= d:
        return _("That cell is already visited, so the walker may not enter it again.")
    return _(
        "That cell is free, but %(direction)s comes first in the order %(order)s.",
        direction=words.name(order[choice]),
        order=words.order_text(order),
    )


def is_dull(run: MazeRun) -> bool:
    """Whether the next move only goes on along a corridor, forwards or backwards."""
    if run.outcome or run.at_find or not run.step:
        return False
    problem = run.problem
    untried = range(run.tried[-1] + 1, problem.choices)
    ways_on = sum(problem.check(run, choice) is None for choice in untried)
    if run.log[-1] == POP:
        return ways_on == 0 and run.log[-2] == POP
    ahead = problem.follow(run.stack[-1], run.peek()[1])
    return ways_on == 1 and ahead != problem.goal
