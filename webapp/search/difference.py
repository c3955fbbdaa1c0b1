"""Where two runs through one maze part."""

from webapp.search.backtracker import POP
from webapp.search.maze import Maze
from webapp.search.rules import Rules
from webapp.search.walker import MazeRun, start_run


def first_difference(maze: Maze, a: Rules, b: Rules) -> tuple[MazeRun, MazeRun] | None:
    """Both runs just before the first step that they make differently, if there is one."""
    runs = start_run(maze, a), start_run(maze, b)
    while a != b:
        step = runs[0].step
        moves = [_next_move(run) for run in runs]
        if moves[0] != moves[1]:
            for run in runs:
                run.seek(step, tries=0)
            return runs
        if not moves[0]:
            break
    return None


def _next_move(run: MazeRun) -> tuple[int, bool] | None:
    if run.outcome:
        return None
    run.advance()
    return None if run.exhausted else (run.stack[-1], run.log[-1] == POP)
