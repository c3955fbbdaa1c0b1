"""The search tree around the current node, read from a run's log.

A node is named by the step that pushed its frame; the root is node 0.
"""

from array import array
from dataclasses import dataclass, field
from typing import Literal

from webapp.search.backtracker import MAX_MOVES, POP, Problem, Run

LEVELS = 6  # At most this many rows of nodes are shown,
DEAD_NODES = 14  # and dead branches stop unfolding after this many nodes.
MIN_FOLD = 2  # A corridor is folded if that hides at least this many nodes.
OPEN = MAX_MOVES + 1


@dataclass
class Node:
    step: int
    place: int
    state: Literal["current", "open", "dead", "solution"]
    folded: int  # How many corridor nodes lie between this node and its parent.
    hidden: int = 0  # How many nodes below it are not shown.
    # What was tried here, in order: a node, or a list of pruned choices.
    branches: "list[Node | list[int]]" = field(default_factory=list)


class Tree:
    """An index of the log. A run always repeats itself, so the index only ever grows."""

    def __init__(self, run: Run[Problem]) -> None:
        self.run = run
        self._places = array("i", [run.problem.start])  # Where the search stood after each step.
        self._parents = array("i", [0])
        self._popped = array("i", [OPEN])  # The step at which each node left the stack.
        self._standing = array("i", [0])  # The node on top of the stack after each step.
        self._budget = 0

    def window(self) -> tuple[Node, int]:
        """The part of the tree to show, and how many frames lie above its root."""
        self._catch_up()
        root, above, levels = self._standing[self.run.step], len(self.run.stack) - 1, 1
        while root and levels < LEVELS - 1:
            root, above, levels = self._parents[root], above - 1, levels + 1
            top, length = root, 0
            while top and self._is_corridor(top):
                top, length = self._parents[top], length + 1
            if length >= MIN_FOLD:
                root, above = top, above - length
        self._budget = DEAD_NODES
        return self._node(root, folded=0, level=1), above

    def _catch_up(self) -> None:
        run = self.run
        for step in range(len(self._places), run.step + 1):
            top, choice = self._standing[-1], run.log[step - 1]
            self._parents.append(top)
            self._popped.append(OPEN)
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

    def _is_corridor(self, node: int) -> bool:
        return len(self._children(node)) == 1 and node != self._standing[self.run.step]

    def _node(self, step: int, folded: int, level: int) -> Node:
        run, children = self.run, self._children(step)
        dead = self._popped[step] <= run.step or run.exhausted
        node = Node(step, self._places[step], "dead" if dead else "open", folded)
        if step in run.finds:
            node.state = "solution"
            return node
        last = run.problem.choices - 1
        if step == self._standing[run.step] and not dead:
            node.state, last = "current", run.tried[-1]
        elif not dead:
            last = run.log[children[-1] - 1]
        elif children and step and (level >= LEVELS or self._budget <= 0):
            node.hidden = (self._popped[step] - step) // 2
            return node
        self._budget -= dead
        # The newest branches come first, so that they get the room.
        taken = {run.log[child - 1]: self._branch(child, level + 1) for child in reversed(children)}
        for choice in range(last + 1):
            if choice in taken:
                node.branches.append(taken[choice])
            elif node.branches and isinstance(node.branches[-1], list):
                node.branches[-1].append(choice)
            else:
                node.branches.append([choice])
        return node

    def _branch(self, child: int, level: int) -> Node:
        end = child
        while self._is_corridor(end):
            end += 1
        end = end if end - child >= MIN_FOLD else child
        return self._node(end, end - child, level)
