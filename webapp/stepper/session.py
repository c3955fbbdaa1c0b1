"""The session: the live runs of one stepper, with their stacks, between requests."""

import secrets
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from webapp.course.predict import Score
from webapp.inputs import Fields, integer
from webapp.mazes.address import MazeSetup, QueensSetup, Setup
from webapp.mazes.views import read_views, view_list
from webapp.search.backtracker import MAX_MOVES, Problem
from webapp.stepper.maze_scene import MazeScene
from webapp.stepper.queens_scene import QueensScene
from webapp.stepper.scene import Scene

MAX_TRIES = 11
_SCENES: dict[type, Callable[[Any, str], Scene[Problem]]] = {
    MazeSetup: MazeScene,
    QueensSetup: QueensScene,
}


class Session:
    """`name` is the stepper's name in its page's address: "step", or the id of a lesson's block."""

    def __init__(self, setup: Setup, name: str, token: str | None = None) -> None:
        self.setup, self.name = setup, name
        self.token = token or secrets.token_urlsafe(12)
        self.query = urlencode(setup.fields(), safe=",")
        scene = _SCENES[type(setup)]
        self.scenes = [scene(run, f"{name}--{index}") for index, run in enumerate(setup.runs())]
        self.runs = [scene.run for scene in self.scenes]
        self.views: frozenset[str] = frozenset()
        self._view_names: list[str] = []
        self.step = self.furthest = 0
        self.score = Score()
        self.skips = False  # Whether a right prediction goes on through a corridor.
        self.earned = False  # Whether the last action finished a prediction that passes.
        self.note = ""  # Said once, beside the narration,
        self.narrates = True  # or in its place.

    def restore(self, shown: Fields, views: list[str]) -> None:
        """Stand where the page does. Normally the session is there already."""
        if views != self._view_names:
            self.views, self._view_names = read_views(views, self.setup), views
            for scene in self.scenes:
                scene.views = self.views
        self.note, self.narrates, self.earned = "", True, False
        self.skips = bool(shown.get("skip"))
        self.score = Score.read(shown.get("score", ""))
        self.furthest = integer(shown, "furthest", 0, MAX_MOVES, default=0)
        tries = integer(shown, "tries", 0, MAX_TRIES, default=0) if "fine" in self.views else None
        self.seek(integer(shown, "step", 0, MAX_MOVES), tries)

    def seek(self, step: int, tries: int | None = None) -> None:
        """Bring every run to this step. One that ends sooner waits at its end."""
        for run in self.runs:
            if not (run.outcome and run.step <= step and tries is None):
                run.seek(step, tries)
        self.step = max([run.step for run in self.runs])
        self.furthest = max(self.furthest, self.step)

    @property
    def tries(self) -> int:
        return self.runs[0].tries if "fine" in self.views else 0

    @property
    def ended(self) -> bool:
        return all(run.outcome for run in self.runs)

    @property
    def size(self) -> int:
        """About how many bytes the session holds."""
        return 8000 + 3 * len(self.query) + sum([scene.weight for scene in self.scenes])

    def key(self, field: str) -> str:
        """What one of the stepper's fields is called in the page's address."""
        if self.name == "step":
            return field
        return self.name if field == "step" else f"{self.name}.{field}"

    def address(self, with_views: bool = False) -> dict[str, str]:
        """What the page's address must say to come back here. Empty values are to be dropped."""
        address = {self.key("step"): str(self.step)}
        if "fine" in self.views or with_views:
            address[self.key("tries")] = str(self.tries or "")
        if "predict" in self.views:
            address[self.key("score")] = str(self.score)
            address[self.key("furthest")] = str(self.furthest) if self.furthest > self.step else ""
            address[self.key("skip")] = "1" * self.skips
        if with_views:
            address[self.key("views")] = view_list(self.views)
        return address
