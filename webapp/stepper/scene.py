"""A scene is one run as its views see it. This part holds for any problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from webapp.course.listings import Program
from webapp.i18n import _
from webapp.search.backtracker import POP, Move, Problem, Run
from webapp.search.tree import Tree

P = TypeVar("P", bound=Problem, covariant=True)

TRYING = -2  # In place of a choice: the frame has not moved yet.
ALL_FRAMES = 9  # A stack is shown whole up to this depth,
TOP_FRAMES = 5  # and a deeper one by its bottom and this many frames of its top.


def last_tried(turn: Move) -> int:
    """The d that a turn leaves in its frame."""
    return turn.choice if turn.choice >= 0 else turn.first + len(turn.refusals) - 1


class Frame(NamedTuple):
    """A line of the stack panel."""

    arguments: str
    d: int
    remark: str  # The name of d, or that the frame was just popped.
    state: str
    gap: str  # How many frames below it are not shown, if any.


class Scene(ABC, Generic[P]):
    board: str  # The template that draws the board.
    function: str  # What the recursive program calls itself.
    frame_fields: str
    counter_names: tuple[str, ...]
    has_corridors: bool  # Whether the search tree should fold chains of only children.

    def __init__(self, run: Run[P], element_id: str) -> None:
        self.run, self.id = run, element_id
        self.views: frozenset[str] = frozenset()
        self._most = 0  # The most moves that the run has held.

    @abstractmethod
    def narration(self) -> str:
        """What the last step did, and why."""

    @abstractmethod
    def counters(self) -> tuple[int, ...]: ...

    @abstractmethod
    def arguments(self, place: int) -> str:
        """What a frame at this place holds besides d."""

    @abstractmethod
    def place_name(self, place: int) -> str: ...

    @abstractmethod
    def choice_names(self) -> Sequence[str]: ...

    @abstractmethod
    def variables(self) -> dict[str, int]:
        """The variables of the program, as the last step left them."""

    @abstractmethod
    def program(self) -> Program: ...

    @property
    def weight(self) -> int:
        """The bytes held at most: for each move, each frame and each place, and by the tree."""
        run, self._most = self.run, max(self._most, self.run.step)
        per_move = 3 + 24 * ("tree" in self.__dict__)
        return per_move * self._most + 12 * (run.deepest + len(run.finds)) + 12 * run.problem.places

    def twins(self) -> Sequence[int]:
        """The indexes of the two equal frames that prove a loop."""
        return ()

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.run, self.has_corridors)

    def turn(self) -> Move:
        """The frame that was worked on last, and what was tried there."""
        run = self.run
        if not (run.refusals or run.exhausted) and (move := run.last_move):
            return move
        top, first = run.stack[-1], run.tried[-1] + 1 - len(run.refusals)
        return Move(top, first, run.refusals, POP if run.exhausted else TRYING, top)

    def news(self) -> list[Move]:
        """What happened since the position before this one."""
        run, turn = self.run, self.turn()
        if "fine" in self.views:
            old = len(turn.refusals) - (turn.choice == TRYING and bool(turn.refusals))
            return [turn._replace(first=turn.first + old, refusals=turn.refusals[old:])]
        return [move, turn] if run.exhausted and (move := run.last_move) else [turn]

    def call(self) -> Move:
        """The one call that the code view shows, and what it did in the last step."""
        run = self.run
        top = run.stack[-1]
        return Move(top, 0, (), TRYING, top) if run.at_find else self.turn()

    def events(self) -> list[str]:
        """The tags of the program's lines that the last step ran in that call."""
        run, call = self.run, self.call()
        tried = call if run.at_find else self.news()[-1]
        after_find = run.step - 1 + run.exhausted in run.finds[-1:]
        tries = bool(tried.refusals) or tried.choice >= 0
        happened = {
            "start": not run.step and not ("fine" in self.views and run.tries),
            "enter": not tried.first and not (after_find and call.choice == POP),
            "try": tries,
            "push": call.choice >= 0,
            "pop": call.choice == POP,
            "spent": call.choice == POP and not after_find,
            "found": run.at_find,
            "empty": run.exhausted,
        }
        return [event for event, did in happened.items() if did]

    def frames(self) -> list[Frame]:
        """The ends of the stack, top first, under the frame that was just popped."""
        run, turn, twins = self.run, self.turn(), self.twins()
        top, names = run.depth - 1, self.choice_names()
        frames = []
        if turn.choice == POP:
            d = last_tried(turn)
            frames.append(Frame(self.arguments(turn.place), d, _("popped"), "popped", ""))
        if top < 0:
            return frames
        near = run.depth if run.depth <= ALL_FRAMES else TOP_FRAMES
        shown = sorted({0, *twins, *range(top - near + 1, top + 1)}, reverse=True)
        for index, below in zip(shown, [*shown[1:], -1], strict=True):
            state = "twin" if index in twins else "top" if index == top else ""
            d, arguments = run.tried[index], self.arguments(run.stack[index])
            name = names[d] if d >= 0 and names[d] != str(d) else ""
            gap = _("%(count)s more", count=index - below - 1) if index > below + 1 else ""
            frames.append(Frame(arguments, d, name, state, gap))
        return frames
