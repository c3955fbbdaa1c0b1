"""The queens among the kinds of problem."""

from dataclasses import dataclass
from typing import Self

from webapp.i18n import N_
from webapp.inputs import Params, integer
from webapp.pacing import give_way
from webapp.problems.cells import Cell
from webapp.problems.queens.placing import Queens
from webapp.problems.queens.scene import QueensScene
from webapp.search.depth_first import depth_first
from webapp.search.trace import Trace
from webapp.stepper.setup import Setup


@dataclass(frozen=True)
class QueensSetup(Setup):
    kind = "queens"
    title = N_("Queens")
    caption = N_("One queen in every row, and no two in one column or on one diagonal.")
    names = ("queens",)
    sizes = range(4, 11)

    size: int

    @classmethod
    def read(cls, params: Params) -> Self:
        return cls(integer(params, "queens", cls.sizes[0], cls.sizes[-1], default=8))

    def params(self) -> dict[str, str]:
        return {"queens": str(self.size)}

    def runs(self) -> list[Trace[Cell]]:
        return [Trace(depth_first(Queens(self.size)), find_all=True, pause=give_way)]

    def scene(self, run: Trace[Cell], element_id: str) -> QueensScene:
        return QueensScene(run, element_id, self.size, self.program({}))

    def views(self) -> list[str]:
        return ["stack", "calls", "code", "tree", "fine"]
