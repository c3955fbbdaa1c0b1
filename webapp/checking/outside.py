"""A program seen from outside: it reads a maze from standard input, and prints its answer."""

import os
import re
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from webapp.checking import processes
from webapp.exercises.output.report import printed_path
from webapp.problems.maze.importing.strict import strict_maze
from webapp.studio.program import Outcome
from webapp.studio.tasks.grids import Grid

_WINDOWS = {0xC0000005: "SIGSEGV", 0xC00000FD: "StackOverflowError"}
_THROWN = re.compile(r"\b(\w+(?:Exception|Error)|out_of_range|bad_alloc)\b:? ?(.*)")
_OVERFLOWS = ("StackOverflowError", "RecursionError")


def as_input(maze: Grid) -> str:
    lines = [(maze.rows, maze.cols), *maze.walls, (*maze.start, *maze.goal)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


class Outside:
    keeps_state = False

    def __init__(self, command: Sequence[str], seconds: float, counts: bool) -> None:
        """`counts` is for a task whose answer is a number."""
        self.command, self.seconds, self.counts = command, seconds, counts
        self._is_cold = True  # A first start may have to wait for a disk or a virus scanner.

    def run(self, case: Grid, earlier: Sequence[Any] = ()) -> Outcome:
        ended = processes.run(self.command, as_input(case), self.seconds + 2 * self._is_cold)
        self._is_cold = False
        outcome = _crash(ended) or self._answer(case, ended.output)
        outcome.printed = ended.output
        return outcome

    def run_all(self, cases: Sequence[Grid]) -> Iterator[Outcome]:
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
        try:
            yield from pool.map(self.run, cases)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def watch(self, case: Grid, earlier: Sequence[Any]) -> None:
        return None

    def _answer(self, case: Grid, output: str) -> Outcome:
        if self.counts:
            numbers = re.findall(r"-?\d{1,18}", output.strip().rpartition("\n")[2])
            return Outcome(int(numbers[0])) if len(numbers) == 1 else Outcome(ending="unreadable")
        path = printed_path(strict_maze(str(case)), output) if output.strip() else "no-path"
        if isinstance(path, str):
            return Outcome(ending="unreadable" * (path == "unreadable"))
        return Outcome([tuple(cell) for cell in path])


def _crash(ended: processes.Ended) -> Outcome | None:
    """A status other than 0 alone is none: programs return 1 for "no path", or forget to return."""
    if ended.limit:
        return Outcome(ending=ended.limit)
    thrown = _THROWN.findall(ended.errors) if ended.status else []
    if thrown:
        name, message = thrown[-1 if "Traceback" in ended.errors else 0]
        line = re.search(r"\tat (?!java\.)\S+\(\w+\.java:(\d+)\)", ended.errors)
        ending = "deep" if name in _OVERFLOWS else "error"
        return Outcome(None, ending, name, message[:200], int(line[1]) if line else 0)
    number = (
        -ended.status
        if ended.status < 0
        else ended.status - 128
        if ended.status in (134, 139)
        else 0
    )
    name = _WINDOWS.get(ended.status) or (
        number in set(signal.Signals) and signal.Signals(number).name
    )
    return Outcome(None, "deep" if name in _OVERFLOWS else "error", name) if name else None
