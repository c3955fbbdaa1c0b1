"""A whole run at a glance: the marks on its timeline, and the map of its tree.

The map is 1,000 units wide and 200 high. A node stands over the middle of the steps that it spends
on the stack, so time runs from left to right. What is too narrow to tell apart is one stroke.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from webapp.lazy import lazy
from webapp.pacing import give_way
from webapp.search.record import Record

if TYPE_CHECKING:
    from webapp.stepper.setup import Setup

AHEAD = 4200  # Moves that are searched in advance.
WIDTH, HEIGHT = 1000, 200
_NARROW, _NEAR = 1.5, 5  # Units.
_FEW = 150  # Steps. A run with fewer has room for every node and every refusal.


class Extent(NamedTuple):
    length: int
    is_whole: bool
    dead_ends: str = ""  # Path data, on the same 1,000 units.
    finds: str = ""


class Map(NamedTuple):
    dead: str  # Path data: branches without a solution,
    solved: str  # with one,
    pruned: str  # and refused choices.
    finds: str
    nodes: str  # A dot for each, if they are few.


def ticks(steps: "list[int]", length: int) -> str:
    places = {round(WIDTH / 2 * step / max(length, 1)) for step in steps}
    return "".join([f"M{2 * place} 0v1" for place in sorted(places)])


class Outline:
    """Of a record as far as it goes now."""

    def __init__(self, record: Record[Any]) -> None:
        self._record, self.length = record, len(record.tops) - 1
        self._is_whole = bool(record.outcome)
        self._finds = list(record.finds)
        self._across = WIDTH / (self.length + 1)
        self._down = HEIGHT / max(len(record.deeper) - 1, 1)
        self._points: dict[int, tuple[str, int]] = {}  # By drawn node: its place, and its parent.

    @lazy
    def extent(self) -> Extent:
        left, solutions = self._record.left, set(self._finds)
        steps = range(1, 0 if self._record.arrivals else self.length)
        dead = [step for step in steps if left[step] == step + 1 and step not in solutions]
        marks = (ticks(steps, self.length) for steps in (dead, self._finds))
        return Extent(self.length, self._is_whole, *marks)

    def _place(self, node: int) -> tuple[float, float]:
        end = min(self._record.left[node], self.length + 1)
        return (node + end) / 2 * self._across, (self._record.depths[node] - 1) * self._down

    @lazy
    def map(self) -> Map:
        tops, left, depths = self._record.tops, self._record.left, self._record.depths
        lines: tuple[list[str], list[str]] = ([], [])
        stack, inked, step = [(0, *self._place(0))], set(), 1
        self._points[0] = (f"{stack[0][1]:.0f} 0", 0)
        for turn in range(self.length + 1):
            while step <= self.length and tops[step] != step:
                step += 1
            if step > self.length:
                break
            if turn % 400 == 399:
                give_way()
            while left[stack[-1][0]] < step:
                stack.pop()
            (parent, x0, y0), (x, y) = stack[-1], self._place(step)
            end = min(left[step], self.length + 1)
            is_solved = bisect_left(self._finds, step) < bisect_left(self._finds, end)
            is_narrow = (end - step) * self._across < _NARROW
            low = (max(depths[step:end]) - 1) * self._down if is_narrow else y
            spot = (round(x / 2), round(low / 3), is_solved)
            is_leaf = is_narrow or end == step + 1
            if (spot not in inked) if is_leaf else max(abs(x - x0), y - y0) >= _NEAR:
                inked.add(spot)
                point = f"{x:.0f} {y:.0f}"
                lines[is_solved].append(
                    f"M{self._points[parent][0]} {point}" + f"V{low:.0f}" * (low > y)
                )
                self._points[step] = (point, parent)
                stack.append((step, x, y))
            step = end + 1 if is_narrow else step + 1
        self._drawn = list(self._points)
        spots = {f"M{x / 4:.0f} {y / 4:.0f}": (x, y) for x, y in map(self._place, self._finds)}
        finds = "".join([f"M{x:.0f} {y:.0f}h.01" for x, y in spots.values()])
        return Map("".join(lines[0]), "".join(lines[1]), self._pruned(), finds, self._dots())

    def _dots(self) -> str:
        steps = range(self.length + 1 if self.length < _FEW else 0)
        nodes = (step for step in steps if self._record.tops[step] == step)
        return "".join([f"M{x:.0f} {y:.0f}h.01" for x, y in map(self._place, nodes)])

    def _pruned(self) -> str:
        """A stub at each drawn node for each turn of it that refused something."""
        record, stubs = self._record, {}
        turns = [*record.turns[1 : self.length + 1], record.last_turn]
        for before, turn in enumerate(turns):
            if turn and turn.refusals and (node := record.tops[before]) in self._points:
                (x0, y0), x = self._place(node), (before + 0.5 + (node == before)) * self._across
                count = min(len(turn.refusals), 4) if self.length < _FEW else 1
                for number in range(count):
                    dx = (x - x0) * 0.5 + (number - (count - 1) / 2) * min(12, self._across / 3)
                    dx, dy = max(-40, min(dx, 40)), 0.45 * min(self._down, 60)
                    stub = f"M{self._points[node][0]}l{dx:.0f} {dy:.0f}"
                    stubs[round((x0 + dx) / 3), round(y0)] = stub
        return "".join(stubs.values())

    def branch(self, node: int) -> str:
        """The line from the root to a node, by way of the drawn ones."""
        if not self.map or node > self.length:
            return ""
        drawn = self._drawn[bisect_right(self._drawn, node) - 1]
        x, y = self._place(node)
        points = [f"{x:.0f} {y:.0f}"]
        while drawn:
            point, parent = self._points[drawn]
            points += [point] * (drawn != node and self._record.left[drawn] > node)
            drawn = parent
        return "M" + " ".join([*points, self._points[0][0]])

    def node_at(self, x: float, y: float) -> int:
        """The node whose branch is under a point of the map."""
        record = self._record
        node = record.tops[max(0, min(int(x / self._across), self.length))]
        while node and record.depths[node] - 1 > y / self._down + 0.5:
            node = record.tops[node - 1]
        return node


@lru_cache(maxsize=48)
def ahead(setup: "Setup") -> list[Outline]:
    """From a second search, so that the session's own still makes one move at a time."""
    records = [run.record for run in setup.runs()]
    for record in records:
        record.extend(AHEAD)
    return [Outline(record) for record in records]
