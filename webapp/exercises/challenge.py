"""Counter-examples for the learner to build. Each is judged by running it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from webapp.exercises.exercise import Answer, Exercise
from webapp.i18n import N_, _
from webapp.inputs import BadInput, Params, one_of
from webapp.problems.cells import Cell
from webapp.problems.maze.editing import edit
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.links import FOUR_AND_EIGHT
from webapp.problems.maze.maze_code import decode, encode
from webapp.problems.maze.rules import PACMAN_4, PACMAN_8, Rules
from webapp.problems.maze.run import MazeRun
from webapp.problems.maze.setup import MazeSetup
from webapp.problems.maze.showing.board import Picture, run_picture
from webapp.verdict import Verdict, wrong

EMPTY_BOARD = Maze.with_walls(6, 6, [], Cell(0, 0), Cell(5, 5))


@dataclass(frozen=True)
class Claim:
    """What a counter-example must show."""

    rules: tuple[Rules, ...]
    objection: Callable[..., str | None]  # Given the finished runs: why they do not show it yet.
    hints: tuple[str, str]


class Challenge(Exercise):
    """An answer's text is a maze code, or nothing for the empty board."""

    kind = "challenge"
    settings = ("challenge",)
    tools = ("wall", "floor", "scroll")

    def __init__(self, params: Params) -> None:
        self.claim = CLAIMS[one_of(params, "challenge", CLAIMS)]

    def setup(self, answer: Answer) -> MazeSetup:
        maze = decode(answer.text) if answer.text else EMPTY_BOARD
        if replace(maze, walls=EMPTY_BOARD.walls) != EMPTY_BOARD:
            raise BadInput(_("This challenge is played on its own 6 × 6 board."))
        return MazeSetup(maze, self.claim.rules)

    def read(self, form: Params) -> Answer:
        maze = edit(self.setup(Answer(form.get("maze", ""))).maze, form, self.tools)
        action = "run" if form.get("do") == "run" else ""
        return Answer("" if maze == EMPTY_BOARD else encode(maze), action)

    def judge(self, answer: Answer) -> Verdict | None:
        runs = self.setup(answer).runs()
        if answer.action != "run":
            return None
        if runs[-1].shortest is None:
            return wrong("", _("Now there is no path at all. Open a way to the goal."))
        if objection := self.claim.objection(*(run.finish() for run in runs)):
            return wrong("", objection)
        return Verdict("right", _("That is a counter-example. You have built it."))

    def picture(self, answer: Answer) -> Picture:
        run = self.setup(answer).runs()[-1]
        return run_picture(run.finish()) if answer.action == "run" else Picture(run.maze)


def _circles(run: MazeRun) -> str | None:
    return None if run.outcome == "loop" else _("There is no circling in this maze.")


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
    shortest = run.shortest or 0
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
        return _("The walker circles here. It should give up instead, with an empty stack.")
    return None if run.outcome == "no-path" else _("The walker does not give up in this maze.")


CLAIMS = {
    "circle": Claim(
        (Rules(PACMAN_4, "previous"),),
        _circles,
        (
            N_(
                "The order is east, south, north, west. Build a way into a corner where east and "
                "south are walls."
            ),
            N_(
                "Four free cells in a square are enough for a circle. Put two walls under the "
                "four cells in the top right corner."
            ),
        ),
    ),
    "only-eight": Claim(
        FOUR_AND_EIGHT,
        _only_eight,
        (
            N_("Which gap can a diagonal move pass, but no straight one?"),
            N_("Two walls that touch at their corners are enough. Put them next to the start."),
        ),
    ),
    "eight-longer": Claim(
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
    "twice": Claim(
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
    "gives-up": Claim(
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
