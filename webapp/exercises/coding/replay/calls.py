"""A recording's calls as the trace of a search, so that the stepper's tree can show them."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator

from webapp.pacing import give_way
from webapp.search.problem import Event
from webapp.search.trace import Trace
from webapp.studio.recording import Recording


class Calls(Trace[int]):
    """A state is a call, by number. The root is the one outermost call, or else the top level."""

    def __init__(self, recording: Recording) -> None:
        parents = recording.calls.parent
        self._root = int(parents.count(0) == 2)
        self._depths = array("i", [1 - self._root])
        self.begins = array("i", [0])  # The step at which each call begins.
        for step, call in enumerate(recording.steps.call):
            if call == len(self.begins):
                self.begins.append(step)
                self._depths.append(self._depths[parents[call]] + 1)
        super().__init__(_events(parents[: len(self.begins)], self._root), pause=give_way)

    def follow(self, step: int, call: int) -> None:
        """Stand where the replay does. Each call that has begun is a push, and each gone a pop."""
        begun = bisect_right(self.begins, step) - self._root
        depth = self._depths[call] if call < len(self._depths) else 1
        self.seek(max(0, 2 * begun - 1 - depth), 0)


def _events(parents: "array[int]", root: int) -> Iterator[Event]:
    stack = [root]
    yield "entered", None, root
    for call in range(root + 1, len(parents)):
        while len(stack) > 1 and stack[-1] != parents[call]:
            yield "left", None, stack.pop()
        stack.append(call)
        yield "entered", 0, call
    while stack:
        yield "left", None, stack.pop()
