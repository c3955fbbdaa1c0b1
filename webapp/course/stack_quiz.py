"""The quiz on what is on the stack now: its picture, and what a wrong answer has misunderstood."""

from webapp.course.output.readings import Reading
from webapp.i18n import _
from webapp.mazes.drawing import Picture
from webapp.search.backtracker import POP
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Rules
from webapp.search.walker import stack_cells, start_run, walk


class StackQuiz:
    def __init__(self, maze: Maze, rules: Rules, step: int) -> None:
        """At `step`; given 0, on the first move forward after the first retreat."""
        run = start_run(maze, rules)
        cells = [maze.start]
        for cell in walk(run):
            cells.append(cell)
            if run.step == step or (not step and run.backtracks > 1 and run.log[-1] != POP):
                break
        self.maze, self.stack = maze, stack_cells(run)
        self.entered = list(dict.fromkeys(cells))
        self.walker = cells[-1]

    def picture(self, solved: bool) -> Picture:
        labels: dict[Cell, object] = {cell: n for n, cell in enumerate(self.entered, 1)}
        return Picture(self.maze, self.stack if solved else (), labels=labels, walker=self.walker)

    def diagnose(self, answer: list[Cell]) -> str | None:
        """What is wrong with the answer, bottom first, or None if it is the stack."""
        stack = self.stack
        if answer == stack:
            return None
        if answer == stack[::-1]:
            return _("Those are the right cells, upside down. The start lies at the bottom.")
        if Reading(swapped=True).apply(answer) == stack:
            return _(
                "Rows and columns are swapped. A cell is (row, column), and rows count downward."
            )
        if Reading(from_one=True).apply(answer) == stack:
            return _("You counted from 1. Rows and columns count from 0.")
        if answer == self.entered:
            return _(
                "That is every visited cell. But a backtrack pops its cell: the stack is only "
                "the path."
            )
        if answer == stack[:-1]:
            return _(
                "One frame is missing: the cell that the walker stands on is the top of the stack."
            )
        if answer == stack[1:]:
            return _(
                "One frame is missing: the start was pushed first, and is still at the bottom."
            )
        return self._first_fault(answer)

    def _first_fault(self, answer: list[Cell]) -> str:
        for cell in answer:
            if cell not in self.entered:
                return _(
                    "The walker has never been on %(cell)s, so it was never pushed.", cell=cell
                )
            if cell not in self.stack:
                return _("%(cell)s was visited, but it led nowhere and has been popped.", cell=cell)
        if answer == self.stack[: len(answer)]:
            return _(
                "Right so far, but the stack goes on, up to the cell that the walker stands on."
            )
        if set(answer) != set(self.stack):
            return _("There is a gap. The stack is an unbroken path from the start to the walker.")
        return _(
            "The cells are right, but not their order. Each lies on the one it was entered from."
        )
