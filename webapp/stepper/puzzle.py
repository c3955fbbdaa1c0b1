"""A setup for any problem that is searched depth first, perhaps in two ways side by side."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

from webapp.i18n import N_, _, capitalised, gettext, number, sentences
from webapp.inputs import Params, one_of
from webapp.pacing import give_way
from webapp.search.depth_first import depth_first
from webapp.search.problem import Problem
from webapp.search.trace import Trace
from webapp.stepper.comparison import Comparison
from webapp.stepper.scene import Scene
from webapp.stepper.search_scene import SearchScene
from webapp.stepper.setup import Setup

BOTH = "both"


class Switch(NamedTuple):
    """Two ways to search. The first is the default."""

    name: str  # Of its parameter.
    label: str
    ways: Mapping[str, str]  # The title of each, by its value.

    def read(self, params: Params) -> str:
        return one_of(params, self.name, [*self.ways, BOTH], default=next(iter(self.ways)))


@dataclass(frozen=True)
class Puzzle(Setup):
    switch: ClassVar[Switch | None] = None
    find_all: ClassVar[bool] = True

    way: str = field(default="", kw_only=True)  # A value of its switch, or BOTH.

    @abstractmethod
    def problem(self) -> Problem[Any, Any]:
        """A new one. It is never asked for while `way` is BOTH."""

    def sides(self) -> list[Self]:
        ways = self.switch.ways if self.switch and self.way == BOTH else [self.way]
        return [replace(self, way=way) for way in ways]

    def runs(self) -> list[Trace[Any]]:
        return [
            Trace(depth_first(side.problem()), self.find_all, give_way) for side in self.sides()
        ]

    def views(self) -> list[str]:
        views = ["stack", "calls", "tree", *["solutions"] * self.find_all]
        return views + (["figures"] if self.way == BOTH else ["code", "fine", "predict"])

    def comparison(self, scenes: Sequence[Scene[Any]]) -> Comparison | None:
        searches = [scene for scene in scenes if isinstance(scene, SearchScene)]
        return TwoWays(self, searches) if self.way == BOTH else None


class TwoWays(Comparison):
    figure_names = (N_("nodes"), N_("backtracks"), N_("solutions"))

    def __init__(self, setup: Puzzle, scenes: Sequence[SearchScene[Any]]) -> None:
        self._setup, self._scenes = setup, scenes
        self._runs: list[Trace[Any]] = [scene.run for scene in scenes]

    def titles(self) -> list[tuple[str, str]]:
        ways = self._setup.switch.ways.values() if self._setup.switch else ()
        return [(capitalised(gettext(title)), "") for title in ways]

    def names(self) -> list[str]:
        return [_("“%(title)s”", title=title) for title, _small in self.titles()]

    def figures(self) -> list[list[str]]:
        return [
            [*map(number, (run.pushes + 1, run.backtracks, run.solutions))] for run in self._runs
        ]

    def result(self) -> str:
        ended = [
            (run, name) for run, name in zip(self._runs, self.names(), strict=True) if run.outcome
        ]
        if len(ended) == 1:
            return _("%(run)s has ended and waits for the other.", run=ended[0][1])
        return sentences(*(_ending(*pair) for pair in ended))

    def difference(self) -> tuple[int | None, str]:
        runs = self._setup.runs()
        for run in runs:
            run.seek(0, 0)
        while (
            len({_intention(scene, run) for scene, run in zip(self._scenes, runs, strict=True)})
            == 1
        ):
            if runs[0].outcome or runs[0].step + 1 == len(runs[0].record.tops):
                return None, _("The two runs make the same moves from beginning to end.")
            for run in runs:
                run.seek(run.step + 1, 0)
        (a, b), names = map(_intention, self._scenes, runs), self.names()
        step = runs[0].step + 1
        return step, _(
            "They part in step %(step)s. %(first)s: %(a)s. %(second)s: %(b)s.",
            step=number(step),
            first=names[0],
            a=a,
            second=names[1],
            b=b,
        )


def _intention(scene: SearchScene[Any], run: Trace[Any]) -> str:
    move = run.next_move
    if not move or run.step + 1 == len(run.record.tops):
        return _("the search ends")
    return _("backtrack") if move.kind == "left" else scene.move_name(move)


def _ending(run: Trace[Any], name: str) -> str:
    values = {"run": name, "nodes": number(run.pushes + 1), "count": number(run.solutions)}
    if run.outcome == "limit":
        return _("%(run)s is stopped at the limit, after %(nodes)s nodes.", **values)
    if run.find_all:
        return _("%(run)s: %(nodes)s nodes, solutions: %(count)s.", **values)
    if run.solutions:
        return _("%(run)s finds a solution after %(nodes)s nodes.", **values)
    return _("%(run)s shows with %(nodes)s nodes that there is no solution.", **values)
