"""What a search must be told about a problem, and what it tells in return."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

State = TypeVar("State")
Choice = TypeVar("Choice")

# ("refused", choice, reason), ("entered", choice, state), ("left", None, state),
# and ("found", choice, state) for entering a state that is a solution.
Event = tuple[str, Any, Any]


class Problem(Protocol[State, Choice]):
    """States are any values. Choices are any but None that can be hashed, in any number."""

    start: State

    def choices(self, state: State) -> Sequence[Choice]:
        """What there is to try, in order. Asked once, when the state has just been entered."""

    def refusal(self, state: State, choice: Choice) -> str | None:
        """Why this choice may not be taken, or None if it may."""

    def make(self, state: State, choice: Choice) -> State:
        """Take a choice, and return the state that it leads to."""

    def undo(self, state: State) -> None:
        """Take back the choice that led to this state."""

    def is_solution(self, state: State) -> bool: ...
