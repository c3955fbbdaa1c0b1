"""The search tree around the current node, read from a run's log.

A node is named by the step that pushed its frame; the root is node 0.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from webapp.pacing import give_way
from webapp.search.backtracker import MAX_MOVES, POP, Problem, Run

LEVELS = 6  # At most this many rows of nodes are shown,
FINISHED_NODES = 8  # and finished branches stop unfolding after this many nodes.
MIN_FOLD = 2  # A corridor is folded if that hides at least this many nodes.
OPEN = MAX_MOVES + 1

# On top of the stack; lower on it; off it, with a solution in its branch; off it, with none.
State = Literal["current", "open", "solved", "dead"]


@dataclass
class Node:
    step: int
    place: int
    state: State
    folded: int  # How many corridor nodes lie between this node and its parent.
    solution: bool = False
    hidden: int = 0  # How many nodes below it are not shown,
    hidden_solutions: int = 0  # and how many of those are solutions.
    # What was tried here, in order: a node, or the names of pruned choices.
    branches: "list[Node | str]" = field(default_factory=list)


class Tree:
    """An index of the log. A run always repeats itself, so the index only ever grows."""

    def __init__(self, run: Run[Problem], folds: bool = True) -> None:
        self.run = run
        self._min_fold = MIN_FOLD if folds else OPEN
        self._places = array("i", [run.problem.start])  # Where the search stood after each step.
        self._parents = array("i", [0])
        self._popped = array("i", [OPEN])  # The step at which each node left the stack.
        self._standing = array("i", [0])  # The node on top of the stack after each step.
        self._spurts = array("i", [0])  # Where each step's unbroken row of pushes began.
        self._budget = 0
        self._names: Sequence[str] = ()

    def window(self, choice_names: Sequence[str]) -> tuple[Node, int]:
        """The part of the tree to show, and how many frames lie above its root."""
        self._catch_up()
        root, above, levels = self._standing[self.run.step], len(self.run.stack) - 1, 1
        while root and levels < LEVELS - 1:
            top = self._parents[self._spurts[root]]  # The fork, or the root, above this corridor.
            hidden = root - max(self._spurts[root], 1)
            top, hidden = (top, hidden) if hidden >= self._min_fold else (self._parents[root], 0)
            root, above, levels = top, above - hidden - 1, levels + 1
        self._budget, self._names = FINISHED_NODES, choice_names
        return self._node(root, folded=0, level=1), above

    def _catch_up(self) -> None:
        run = self.run
        for step in range(len(self._places), run.step + 1):
            if not step % 500:
                give_way()
            top, choice = self._standing[-1], run.log[step - 1]
            self._parents.append(top)
            self._popped.append(OPEN)
            self._spurts.append(self._spurts[-1] if choice != POP and top == step - 1 else step)
            if choice == POP:
                self._popped[top] = step
                self._standing.append(self._parents[top])
                self._places.append(self._places[self._parents[top]])
            else:
                self._standing.append(step)
                self._places.append(run.problem.follow(self._places[top], choice))

    def _children(self, node: int) -> list[int]:
        children, step = [], node + 1
        while step <= self.run.step and self.run.log[step - 1] != POP:
            children.append(step)
            step = self._popped[step] + 1
        return children

    def _node(self, step: int, folded: int, level: int) -> Node:
        run, children = self.run, self._children(step)
        finished = self._popped[step] <= run.step or run.exhausted
        solutions = self._finds_between(step, self._popped[step])
        state: State = "open" if not finished else "solved" if solutions else "dead"
        node = Node(step, self._places[step], state, folded)
        if self._finds_between(step, step):
            node.solution = True
            return node
        last = run.problem.choices - 1
        if step == self._standing[run.step] and not finished:
            node.state, last = "current", run.tried[-1]
        elif not finished:
            last = run.log[children[-1] - 1]
        elif children and step and (level >= LEVELS or self._budget <= 0):
            node.hidden, node.hidden_solutions = (self._popped[step] - step) // 2, solutions
            return node
        self._budget -= finished
        # The newest branches come first, so that they get the room.
        for child in reversed(children):
            choice = run.log[child - 1]
            node.branches += [*self._pruned(choice + 1, last), self._branch(child, level + 1)]
            last = choice - 1
        node.branches += self._pruned(0, last)
        node.branches.reverse()
        return node

    def _finds_between(self, first: int, last: int) -> int:
        """How many solutions were found from the one step to the other, both included."""
        return bisect_right(self.run.finds, last) - bisect_left(self.run.finds, first)

    def _pruned(self, first: int, last: int) -> list[str]:
        names = self._names[first : last + 1]
        if len(names) > 2:
            return [f"{names[0]}…{names[-1]}"]
        return [" ".join(names)] if names else []

    def _branch(self, child: int, level: int) -> Node:
        """The node at the end of the corridor that begins with `child`."""
        step, popped = self.run.step, self._popped
        spurt = range(child + 1, min(bisect_right(self._spurts, self._spurts[child]), step + 1))
        if popped[child] > step:  # On the stack, it goes on as far as the spurt is still there.
            end = child + bisect_left(spurt, True, key=lambda node: popped[node] <= step)
        else:  # Off it, as far as each node was popped right after its first child.
            forks = (node - 1 for node in spurt if popped[node] + 1 != popped[node - 1])
            end = next(forks, child + len(spurt))
        end = end if end - child >= self._min_fold else child
        return self._node(end, end - child, level)
