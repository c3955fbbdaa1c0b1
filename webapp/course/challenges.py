"""Counter-examples for the learner to build. Each is judged by running it."""

from collections.abc import Callable
from dataclasses import dataclass

from webapp.i18n import N_, _
from webapp.mazes.address import FOUR_AND_EIGHT
from webapp.search.maze import Cell, Maze
from webapp.search.rules import PACMAN_4, PACMAN_8, Rules
from webapp.search.shortest import shortest_length
from webapp.search.walker import MazeRun, start_run

EMPTY_BOARD = Maze.with_walls(6, 6, [], Cell(0, 0), Cell(5, 5))


@dataclass(frozen=True)
class Challenge:
    rules: tuple[Rules, ...]
    objection: Callable[..., str | None]  # Given the finished runs: why they do not show it yet.
    hints: tuple[str, str]

    def judge(self, maze: Maze) -> tuple[list[MazeRun], str | None]:
        runs = [start_run(maze, rules).finish() for rules in self.rules]
        if shortest_length(maze, self.rules[-1]) is None:
            return runs, _("Now there is no path at all. Open a way to the goal.")
        return runs, self.objection(*runs)


def _circles(run: MazeRun) -> str | None:
    return None if run.outcome == "loop" else _("Pacman does not circle in this maze.")


def _only_eight(four: MazeRun, eight: MazeRun) -> str | None:
    return _("4 directions still get through.") if four.outcome == "found" else None


def _eight_longer(four: MazeRun, eight: MazeRun) -> str | None:
    if four.outcome != "found":
        return _("Both must arrive, but 4 directions find no path here.")
    if eight.depth > four.depth:
        return None
    return _(
        "The path’s length is %(eight)s with 8 directions and %(four)s with 4. The first must "
        "be greater.",
        eight=eight.depth - 1,
        four=four.depth - 1,
    )


def _twice(run: MazeRun) -> str | None:
    shortest = shortest_length(run.problem.maze, run.problem.rules) or 0
    if run.depth - 1 >= 2 * shortest > 0:
        return None
    return _(
        "The first path’s length is %(length)s and the shortest is %(shortest)s. You need "
        "%(goal)s or more.",
        length=run.depth - 1,
        shortest=shortest,
        goal=2 * shortest,
    )


def _gives_up(run: MazeRun) -> str | None:
    if run.outcome == "loop":
        return _("Pacman circles here. It should give up instead, with an empty stack.")
    return None if run.outcome == "no-path" else _("Pacman does not give up in this maze.")


CHALLENGES = {
    "circle": Challenge(
        (Rules(PACMAN_4, "previous"),),
        _circles,
        (
            N_(
                "Pacman tries east, south, north, west. Lead it into a corner where east and "
                "south are walls."
            ),
            N_(
                "Four free cells in a square are enough for a circle. Put two walls under the "
                "four cells in the top right corner."
            ),
        ),
    ),
    "only-eight": Challenge(
        FOUR_AND_EIGHT,
        _only_eight,
        (
            N_("Which gap can a diagonal move pass, but no straight one?"),
            N_("Two walls that touch at their corners are enough. Put them next to the start."),
        ),
    ),
    "eight-longer": Challenge(
        FOUR_AND_EIGHT,
        _eight_longer,
        (
            N_("A dead end costs moves, but it does not end up in the path. A detour does."),
            N_(
                "Wall in the top right corner, and leave one diagonal gap that leads "
                "south-west. Three walls can do it."
            ),
        ),
    ),
    "twice": Challenge(
        (Rules(),),
        _twice,
        (
            N_(
                "The walker prefers east, then south, then west. Keep a short way open down "
                "the left edge."
            ),
            N_(
                "Block the right edge just above the goal, so that the walker must turn west. "
                "Then keep it going west."
            ),
        ),
    ),
    "gives-up": Challenge(
        (Rules(PACMAN_8, "previous"),),
        _gives_up,
        (
            N_(
                "After a move south-east, the rule refuses every move that goes north or west "
                "at all."
            ),
            N_("Make the only path take a sharp turn, such as south-east and then north-east."),
        ),
    ),
}
