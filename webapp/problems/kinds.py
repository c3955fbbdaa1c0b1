"""The one list of problems."""

from webapp.inputs import Params
from webapp.problems.maze.setup import MazeSetup
from webapp.problems.queens.setup import QueensSetup
from webapp.stepper.setup import Setup

# The maze has pages of its own. Each of these gets /{lang}/<kind> and a block in lessons.
PROBLEMS: dict[str, type[Setup]] = {problem.kind: problem for problem in (QueensSetup,)}


def read_setup(params: Params) -> Setup:
    """Whichever setup an address describes: each has a parameter named after its kind."""
    return next((PROBLEMS[kind] for kind in PROBLEMS if kind in params), MazeSetup).read(params)
