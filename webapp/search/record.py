"""A search's events, kept as one column per fact and one row per step.

A *step* is a move: entering a state or leaving one. Step 0 enters the start. A *node* is a state
as it was entered once, and is named by the step that entered it.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Generic, NamedTuple

from webapp.search.problem import Event, State

MAX_MOVES = 200_000
NEVER = MAX_MOVES + 1
_STRETCH = 200  # Moves between two pauses,
_LONG = 4400  # and after which a search counts as long.


class Refusal(NamedTuple):
    choice: Any
    reason: str


class Turn(NamedTuple):
    """A frame's tries from number `first` on: the refused ones, and the one taken, if any."""

    first: int
    refusals: tuple[Refusal, ...]
    choice: Any  # None if no choice was taken.
    d: int  # The number of the last of these tries.


class Record(Generic[State]):
    """It holds the live search, and draws events from it only as far as they are asked for.

    An event of any other kind than the search's own enters its state and ends the run, with that
    kind as its outcome. `pause` is called every few hundred moves, and told if they are many.
    If the frames wait in a queue, its front takes the place of the top of the stack.
    """

    def __init__(
        self,
        events: Iterator[Event],
        find_all: bool,
        pause: Callable[[bool], None],
        is_queue: bool = False,
    ) -> None:
        kind, _choice, start = next(events)
        self.states: list[State] = [start]  # What each step entered or left,
        self.turns = [Turn(0, (), None, -1)]  # and the tries that led up to it.
        self.tops = array("i", [0])  # The node on top after each step,
        self.depths = array("i", [1])  # and the number of frames.
        self.left = array("i", [NEVER])  # The step at which each node was left.
        self.finds = array("i")  # The steps that entered a solution.
        self.deeper = array("i", [0])  # The steps after which there were more frames than ever.
        self.arrivals = array("i", [0] * is_queue)  # For a queue, the nodes as they joined it.
        self.last_turn: Turn | None = None  # The tries after the last move, if the stack ran empty.
        self.outcome: str | None = None  # Set once the end is recorded.
        self._events, self._find_all, self._pause = events, find_all, pause
        self._known: dict[tuple[object, ...], Turn] = {}  # Equal turns are one object,
        self._refusal = cache(Refusal)  # and so are equal refusals.
        self._first = 0
        self._note(kind, 0)

    def extend(self, step: int) -> None:
        """Record up to this step, or to the end if that comes first."""
        begun = len(self.tops)
        while len(self.tops) <= step and not self.outcome:
            # The first pauses come early: a whole class may have started in this instant.
            stretch = _STRETCH // 4 if len(self.tops) - begun < _STRETCH else _STRETCH
            stop = (len(self.tops) - 1) // stretch * stretch + stretch
            self._draw(min(step, stop))
            if len(self.tops) > MAX_MOVES:
                self._end(self.outcome or "limit")
            elif len(self.tops) > stop:
                self._pause(stop - begun > _LONG)

    def _draw(self, last: int) -> None:
        states, turns, left = self.states, self.turns, self.left
        tops, depths, known = self.tops, self.depths, self._known
        step, top, depth, first = len(tops) - 1, tops[-1], depths[-1], self._first
        deepest, arrivals = len(self.deeper), self.arrivals
        left.extend(array("i", [NEVER]) * (last - step))
        refused: tuple[Any, ...] = ()  # Choice and reason in turn: flat, and so quick to hash.
        for kind, choice, state in self._events:
            if kind == "refused":
                refused += choice, state
                continue
            key = first, choice, refused
            turns.append(known.get(key) or known.setdefault(key, self._turn(*key)))
            refused = ()
            step += 1
            if kind != "left":
                depth += 1
                if arrivals:
                    arrivals.append(step)
                    first = turns[-1].d + 1
                else:
                    top, first = step, 0
                if depth > deepest:
                    deepest = depth
                    self.deeper.append(step)
                if kind != "entered" and self._note(kind, step):
                    last = step
            elif depth > 1:
                left[top] = step
                depth -= 1
                if arrivals:
                    top, first = arrivals[-depth], 0
                else:
                    top, first = tops[top - 1], turns[top].d + 1
            else:
                self.last_turn = turns.pop()
                self._end("found" if self.finds else "no-path")
                return
            states.append(state)
            tops.append(top)
            depths.append(depth)
            if step == last:
                break
        self._first = first

    def _turn(self, first: int, choice: object, refused: tuple[Any, ...]) -> Turn:
        refusals = tuple(map(self._refusal, refused[::2], refused[1::2]))
        return Turn(first, refusals, choice, first + len(refusals) - (choice is None))

    def _note(self, kind: str, step: int) -> bool:
        """Take note of a solution or an ending, and say whether the run is over."""
        if kind == "found":
            self.finds.append(step)
        if kind != "entered" and not (kind == "found" and self._find_all):
            self._end(kind)
        return bool(self.outcome)

    def _end(self, outcome: str) -> None:
        self.outcome, self._events = outcome, iter(())

    @property
    def size(self) -> int:
        """About how many bytes are held, if states are shared or small numbers."""
        live = 0 if self.outcome else 120 * self.depths[-1]
        return 32 * len(self.tops) + 4 * len(self.deeper) + 900 * len(self._known) + live
