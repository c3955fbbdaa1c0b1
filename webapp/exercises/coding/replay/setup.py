"""A recording as something that the stepper runs. Its address names it, and does not hold it."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from webapp.exercises.coding.replay.run import Replay, checked
from webapp.exercises.coding.replay.scene import ReplayScene
from webapp.i18n import _
from webapp.inputs import BadInput, Params
from webapp.pacing import give_way
from webapp.problems.maze.grid import Maze
from webapp.stepper.setup import Setup
from webapp.studio.recording import Recording

LARGE = 40_000  # Characters. Unpacking more is heavy work.


class Forgotten(Exception):
    """The session is gone, and the page must send its recording again."""


@dataclass(frozen=True)
class ReplaySetup(Setup):
    kind = "replay"
    has_address = False

    digest: str
    recording: Recording
    maze: Maze | None

    @classmethod
    def read(cls, params: Params) -> Self:
        if not (packed := params.get("recording")):
            raise Forgotten
        for _turn in range(4 * (len(packed) > LARGE)):
            give_way(is_long=True)
        try:
            return cls(sha256(packed.encode()).hexdigest()[:16], *checked(packed))
        except ValueError:
            raise BadInput(_("The result of the run did not arrive whole. Run it again.")) from None

    def params(self) -> dict[str, str]:
        return {self.kind: self.digest}

    def runs(self) -> list[Replay]:
        return [Replay(self.recording, self.maze)]

    def scene(self, run: Replay, element_id: str) -> ReplayScene:
        return ReplayScene(run, element_id)

    def views(self) -> list[str]:
        return ["tree", "moves"]

    @property
    def can_zoom(self) -> bool:
        return bool(self.maze and max(self.maze.rows, self.maze.cols) > 20)
