"""Backtracking: choose, check, go on, undo."""

from collections.abc import Iterator

from webapp.search.problem import Choice, Event, Problem, State


def depth_first(problem: Problem[State, Choice]) -> Iterator[Event]:
    """Search, and tell each thing that happens. `yield` waits until the next is wanted."""
    start = problem.start
    # A frame is a state, and its choices from d + 1 on: those that it has not tried yet.
    stack = [(start, iter(problem.choices(start)))]
    yield "found" if problem.is_solution(start) else "entered", None, start

    while stack:
        state, untried = stack[-1]  # The newest frame.
        choice = next(untried, None)  # Choose.

        if choice is None:  # No choice is left: backtrack.
            stack.pop()
            if stack:
                problem.undo(state)
            yield "left", None, state
            continue

        if reason := problem.refusal(state, choice):  # Check.
            yield "refused", choice, reason
            continue

        state = problem.make(state, choice)  # Go on.
        stack.append((state, iter(problem.choices(state))))
        yield "found" if problem.is_solution(state) else "entered", choice, state
