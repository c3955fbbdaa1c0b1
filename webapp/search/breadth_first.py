"""Breadth-first search: the loop of depth_first.py, going on from the oldest frame."""

from collections import deque
from collections.abc import Iterator

from webapp.search.problem import Choice, Event, Problem, State


def breadth_first(problem: Problem[State, Choice]) -> Iterator[Event]:
    """Nothing is undone, so the problem's states must not depend on the route that led to them."""
    start = problem.start
    queue = deque([(start, iter(problem.choices(start)))])
    yield "found" if problem.is_solution(start) else "entered", None, start

    while queue:
        state, untried = queue[0]  # The oldest frame.
        choice = next(untried, None)  # Choose.

        if choice is None:  # No choice is left: the next in the queue has its turn.
            queue.popleft()
            yield "left", None, state
            continue

        if reason := problem.refusal(state, choice):  # Check.
            yield "refused", choice, reason
            continue

        state = problem.make(state, choice)  # Let it join the queue.
        queue.append((state, iter(problem.choices(state))))
        yield "found" if problem.is_solution(state) else "entered", choice, state
