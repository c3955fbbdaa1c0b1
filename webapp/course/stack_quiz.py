"""The quiz on what is on the stack now: its picture, and what a wrong answer has misunderstood."""

import re
from contextlib import suppress
from itertools import islice

from webapp.i18n import _
from webapp.inputs import BadInput, excerpt
from webapp.mazes.drawing import Picture
from webapp.search.backtracker import POP
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Rules
from webapp.search.walker import stack_cells, start_run, walk
from webapp.text import plain

MAX_ANSWER = 20_000  # Characters.
_NUMBER = re.compile(r"(?<![\d)])-\d{1,9}|\d{1,9}")


def read_frames(text: str) -> list[list[int]]:
    """Each cell or frame of an answer: its row, its column, and d if that is given."""
    if len(text) > MAX_ANSWER:
        raise BadInput(_("That is far longer than this stack."))
    text = re.sub(r"\[(\d+)\]\[(\d+)\]", r"(\1,\2)", plain(text))
    frames: list[list[int]] = []
    for piece in re.split(r"[][(){}<>;→\n]", text):
        words = [numbers for word in piece.split() if (numbers := _numbers(word))]
        numbers = _numbers(piece)
        if all(len(word) in (2, 3) for word in words):
            frames += words
        elif len(numbers) == 3:
            frames.append(numbers)
        elif len(numbers) % 2 == 0:
            frames += [numbers[at : at + 2] for at in range(0, len(numbers), 2)]
        else:
            message = _(
                "In “%(text)s”, a number is left over. A cell is (row, column).",
                text=excerpt(piece.strip()),
            )
            raise BadInput(message)
    return frames


def _numbers(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]


class StackQuiz:
    def __init__(self, maze: Maze, rules: Rules, step: int) -> None:
        """At `step`; given 0, on the first move forward after two backtracks, or else after one."""
        run = start_run(maze, rules)
        step = step or _after_a_retreat(maze, rules)
        cells = [maze.start, *islice(walk(run), step)]
        self.maze, self.stack, self.tried = maze, stack_cells(run), list(run.tried)
        self.entered = list(dict.fromkeys(cells))
        self.walker = cells[-1]

    def picture(self, answer: str, revealed: bool) -> Picture:
        labels: dict[Cell, object] = {cell: n for n, cell in enumerate(self.entered, 1)}
        chosen: list[Cell] = []
        with suppress(BadInput):  # It may be half typed.
            chosen = [
                cell for frame in read_frames(answer) if (cell := Cell(*frame[:2])) in self.maze
            ]
        path = self.stack if revealed else ()
        return Picture(self.maze, path, chosen=chosen, labels=labels, walker=self.walker)

    def judge(self, text: str) -> str | None:
        """What is wrong with a typed answer, or None if it is the stack."""
        try:
            frames = read_frames(text)
        except BadInput as error:
            return str(error)
        if not frames:
            return _("Click the cells on the board, or type them like this: (1, 1) (1, 2).")
        return self.diagnose([Cell(*frame[:2]) for frame in frames]) or self._wrong_d(frames)

    def _wrong_d(self, frames: list[list[int]]) -> str | None:
        for frame, cell, d in zip(frames, self.stack, self.tried, strict=False):
            if frame[2:] not in ([], [d]):
                return _(
                    "The cells are right, but the frame of %(cell)s does not hold d = %(d)s. "
                    "d is the last direction tried there, counted from 0, or -1 if none was.",
                    cell=cell,
                    d=frame[2],
                )
        return None

    def diagnose(self, answer: list[Cell]) -> str | None:
        """What is wrong with the cells, bottom first, or None if they are the stack's."""
        stack = self.stack
        if answer == stack:
            return None
        if answer == stack[::-1]:
            return _("Those are the right cells, upside down. The start lies at the bottom.")
        if [(col, row) for row, col in answer] == stack:
            return _(
                "Rows and columns are swapped. A cell is (row, column), and rows count downward."
            )
        if [(row - 1, col - 1) for row, col in answer] == stack:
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
            if answer.count(cell) > self.stack.count(cell):
                return _("%(cell)s is in your list more often than on the stack.", cell=cell)
        if answer == self.stack[: len(answer)]:
            return _(
                "Right so far, but the stack goes on, up to the cell that the walker stands on."
            )
        if set(answer) != set(self.stack):
            return _("There is a gap. The stack is an unbroken path from the start to the walker.")
        return _(
            "The cells are right, but not their order. Each lies on the one it was entered from."
        )


def _after_a_retreat(maze: Maze, rules: Rules) -> int:
    run, after_one = start_run(maze, rules), 0
    for _cell in walk(run):
        if run.backtracks and run.log[-1] != POP:
            if run.backtracks > 1:
                return run.step
            after_one = after_one or run.step
    return after_one or run.step
