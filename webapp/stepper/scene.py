"""A scene is one run as its views see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.verdict import Verdict

# An element's id; and the template, macro and arguments that draw what is in it.
Part = tuple[str, str, str, tuple[object, ...]]


class Run(Protocol):
    """What the stepper steps: the trace of a search, or the recording of a program."""

    step: int
    tries: int
    node: int
    outcome: str | None
    find_all: bool

    def seek(self, step: int, tries: int | None = None) -> None: ...


AnyRun = TypeVar("AnyRun", bound=Run)


class Position(NamedTuple):
    step: int
    tries: int
    node: int


class Scene(ABC, Generic[AnyRun]):
    template: str  # It has the macros `board` and `legend`.
    counter_names: tuple[str, ...]
    panels: tuple[str, ...] = ()  # The views that stepper/panels.html can draw of it.
    is_search = False  # It is depth first.

    def __init__(self, run: AnyRun, element_id: str) -> None:
        self.run, self.id = run, element_id
        self.views: frozenset[str] = frozenset()

    @abstractmethod
    def narration(self) -> str:
        """What the last step did, and why."""

    @abstractmethod
    def counters(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def size(self) -> int:
        """About how many bytes the scene holds."""

    def following(self) -> int:
        """The step to which "Next step" leads."""
        return self.run.step + 1

    def preceding(self) -> int:
        return self.run.step - 1

    def is_near(self, before: Position) -> bool:
        """Whether `changes` can tell what has changed since then."""
        return abs(self.run.step - before.step) <= 1

    def changes(self, before: Position) -> Iterator[Part]:
        """What has changed on the board and in the scene's own panels."""
        yield f"{self.id}-pieces", self.template, "changed_pieces", (self,)

    def has_changed(self, view: str, before: Position) -> bool:
        return True

    def judge(self, guess: str) -> Verdict:
        """Whether this is the next move. Needed only where the view "predict" is offered."""
        raise BadInput(_("This stepper is not asking for a prediction."))

    def is_dull(self) -> bool:
        """Whether the next move is not worth predicting."""
        return False
