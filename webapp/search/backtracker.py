"""The backtracker: choose, check, go on, undo. It knows nothing about grids.

A *place* is where the search stands (a cell, a queen's square), as a number. A *frame* is a place
and d, the last choice tried there. A *try* is refused, pushes a frame or pops one. The last two
are *moves*, and `step` counts the moves.
"""

from array import array
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from webapp.pacing import give_way

Outcome = Literal["found", "no-path", "loop", "limit"]

MAX_MOVES = 200_000
_STRETCH = MAX_MOVES // 1000  # Moves between two looks at the limit, and at who else is waiting.
POP = -1  # In place of a choice: none was left, so the frame came off the stack.


class Problem(Protocol):
    """What the backtracker must be told."""

    places: int  # Places are numbered from 0 to places - 1,
    choices: int  # and the choices at each from 0 to choices - 1.
    start: int

    def check(self, run: "Run[Problem]", choice: int) -> str | None:
        """Why the top frame may not take this choice, or None if it may."""

    def follow(self, place: int, choice: int) -> int:
        """The place that a choice leads to."""

    def make(self, place: int, choice: int) -> int:
        """Take a choice, and return the place that it leads to."""

    def undo(self, place: int, choice: int) -> None:
        """Take a choice back."""

    def verdict(self, run: "Run[Problem]") -> Outcome | None:
        """Whether the frame just pushed ends the search."""


P = TypeVar("P", bound=Problem, covariant=True)


class Move(NamedTuple):
    """At `place` the choices from `first` on were refused, and then `choice` led to `target`."""

    place: int
    first: int
    refusals: Sequence[str]
    choice: int
    target: int


class Run(Generic[P]):
    """One search, which can be moved to any of its steps."""

    def __init__(self, problem: P, find_all: bool = False) -> None:
        self.problem = problem
        self.find_all = find_all
        self.stack = array("i", [problem.start])  # The place of each frame,
        self.tried = array("b", [-1])  # and its d.
        self.visits = array("i", [0]) * problem.places  # How often each place was entered.
        self.visits[problem.start] = 1
        self.visited = 1  # How many places were entered at all.
        self.step = 0
        self.log = array("b")  # For each move its choice, or POP,
        self._before = array("b")  # and the d that the frame had before it.
        self.refusals: list[str] = []  # The reasons given since the last move,
        self._last_refusals: list[str] = []  # and those that led up to it.
        self._records = array("i", [0])  # The steps at which the stack was deeper than ever.
        self.finds = array("i")  # The steps at which a solution stood on the stack,
        self.lengths = array("i")  # the length of each,
        self.best = array("i")  # and the index of the shortest up to each.
        self.at_find = False
        self.exhausted = False  # The start has no choice left: its frame counts as popped.
        self.outcome: Outcome | None = None
        self._judge(problem.verdict(self))

    # The algorithm

    def advance(self, one_try: bool = False) -> None:
        """Try the top frame's remaining choices until one is allowed; with none left, go back."""
        if not self.at_find:
            tried, problem = self.tried, self.problem
            choice = tried[-1] + 1
            while choice < problem.choices:
                tried[-1] = choice
                refusal = problem.check(self, choice)
                if refusal is None:
                    self._push(choice)
                    return
                self.refusals.append(refusal)
                if one_try:
                    return
                choice += 1
        self._pop()

    def _push(self, choice: int) -> None:
        stack = self.stack
        self._record(choice, before=choice - 1 - len(self.refusals))
        place = self.problem.make(stack[-1], choice)
        stack.append(place)
        self.tried.append(-1)
        if not self.visits[place]:
            self.visited += 1
        self.visits[place] += 1
        if len(stack) > len(self._records):
            self._records.append(self.step)
        if verdict := self.problem.verdict(self):
            self._judge(verdict)

    def _pop(self) -> None:
        stack, tried = self.stack, self.tried
        if len(stack) == 1:
            self.exhausted = True
            self.outcome = "found" if self.finds else "no-path"
            return
        self._record(POP, before=tried.pop() - len(self.refusals))
        stack.pop()
        self.problem.undo(stack[-1], tried[-1])
        self.at_find = False

    def _record(self, choice: int, before: int) -> None:
        self.log.append(choice)
        self._before.append(before)
        self._last_refusals, self.refusals = self.refusals, []
        self.step += 1
        if not self.step % _STRETCH:
            give_way()
            self.outcome = "limit" if self.step == MAX_MOVES else None

    def _judge(self, verdict: Outcome | None) -> None:
        if verdict == "found":
            length, best = len(self.stack) - 1, self.best
            beaten = not best or length < self.lengths[best[-1]]
            best.append(len(self.finds) if beaten else best[-1])
            self.at_find = True
            self.finds.append(self.step)
            self.lengths.append(length)
        if verdict and not (verdict == "found" and self.find_all):
            self.outcome = verdict

    # Moving through time, which is no part of the algorithm

    def seek(self, step: int, tries: int | None = None) -> None:
        """Stand after `step` moves and `tries` further tries, or at the end if that comes first.

        Without `tries`, a run whose remaining tries would all fail makes them, and so ends.
        """
        if (step, tries or 0) < (self.step, self.tries):
            self._rewind(max(step - 1, 0))  # One too far: making the move again gives its reasons.
        while self.step < step and not self.outcome:
            self.advance()
        if self.outcome or not (tries or len(self.stack) == 1):
            return
        refusals, choice = self.peek()
        stuck = choice == POP and len(self.stack) == 1
        possible = len(refusals) + stuck
        wanted = (possible if stuck else 0) if tries is None else tries - self.tries
        for _ in range(min(wanted, possible)):
            self.advance(one_try=True)

    def finish(self) -> "Run[P]":
        self.seek(MAX_MOVES)
        return self

    def _rewind(self, step: int) -> None:
        if not (self.step or self.tries):
            return
        stack, tried, problem = self.stack, self.tried, self.problem
        tried[-1] -= len(self.refusals)
        for undone in range(1, self.step - step + 1):
            if not undone % 1000:
                give_way()
            choice, before = self.log.pop(), self._before.pop()
            if choice == POP:
                stack.append(problem.make(stack[-1], tried[-1]))
                tried.append(before)
            else:
                place = stack.pop()
                tried.pop()
                problem.undo(stack[-1], choice)
                tried[-1] = before
                self.visits[place] -= 1
                self.visited -= not self.visits[place]
        while self._records[-1] > step:
            self._records.pop()
        while self.finds and self.finds[-1] > step:
            self.finds.pop()
            self.lengths.pop()
            self.best.pop()
        self.step = step
        self.at_find = bool(self.finds) and self.finds[-1] == step
        self.refusals, self.exhausted, self.outcome = [], False, None

    # Questions to ask of a run

    def peek(self) -> tuple[list[str], int]:
        """The refusals and the choice (or POP) that the next move will bring."""
        refusals: list[str] = []
        for choice in range(self.tried[-1] + 1, 0 if self.at_find else self.problem.choices):
            refusal = self.problem.check(self, choice)
            if refusal is None:
                return refusals, choice
            refusals.append(refusal)
        return refusals, POP

    @property
    def last_move(self) -> Move | None:
        if not self.step:
            return None
        choice, top = self.log[-1], self.stack[-1]
        if choice == POP:
            place = self.problem.follow(top, self.tried[-1] - len(self.refusals))
        else:
            place = self.stack[-2]
        return Move(place, self._before[-1] + 1, self._last_refusals, choice, top)

    @property
    def tries(self) -> int:
        """How many tries were made since the last move."""
        return len(self.refusals) + self.exhausted

    @property
    def depth(self) -> int:
        return len(self.stack) - self.exhausted

    @property
    def deepest(self) -> int:
        return len(self._records)

    @property
    def backtracks(self) -> int:
        return (self.step - len(self.stack) + 1) // 2

    @property
    def pushes(self) -> int:
        return self.step - self.backtracks
