"""Being the walker: the learner crosses a maze, seeing only its neighbours and marks."""

import re

from webapp.i18n import _, and_list, sentences
from webapp.inputs import BadInput
from webapp.mazes import words
from webapp.mazes.drawing import Picture, in_sight
from webapp.search.maze import Maze
from webapp.search.rules import CLOCKWISE_4

MAX_HAND_MOVES = 1000


class HandWalk:
    def __init__(self, maze: Maze, moves: str) -> None:
        """The walk so far, one letter of E, S, W and N for each move."""
        self.maze, self.moves, self.cells, self.remark = maze, "", [maze.start], ""
        if not re.fullmatch(f"[ESWN]{{0,{MAX_HAND_MOVES}}}", moves):
            raise BadInput(_("This walk cannot be read. Start it again."))
        for direction in moves:
            self.go(direction)

    @property
    def done(self) -> bool:
        return self.cells[-1] == self.maze.goal

    def go(self, where: str) -> None:
        """Move in a direction, or to the neighbouring cell "row,column"."""
        here = self.cells[-1]
        named = {"{},{}".format(*here.neighbour(name)): name for name in CLOCKWISE_4}
        direction = named.get(where, where)
        self.remark = ""
        if self.done:
            return
        if direction not in CLOCKWISE_4:
            self.remark = _("You can only step to one of the four cells next to you.")
        elif self.maze.is_wall(here.neighbour(direction)):
            self.remark = _("That is a wall.")
        elif len(self.moves) == MAX_HAND_MOVES:
            self.remark = _("That is a very long walk. Start it again.")
        else:
            self.moves += direction
            self.cells.append(here.neighbour(direction))

    def narration(self) -> str:
        if self.done:
            return _("You reached the goal: %(moves)s.", moves=words.moves(len(self.moves)))
        here = self.cells[-1]
        ways = [name for name in CLOCKWISE_4 if not self.maze.is_wall(here.neighbour(name))]
        new = [words.name(name) for name in ways if here.neighbour(name) not in self.cells]
        marked = [words.name(name) for name in ways if here.neighbour(name) in self.cells]
        return sentences(
            self.remark,
            _("You are on %(cell)s.", cell=here),
            _("New ways: %(ways)s.", ways=and_list(new)) if new else _("No new way leads on."),
            _("Marked: %(ways)s.", ways=and_list(marked)) if marked else "",
        )

    def picture(self) -> Picture:
        here = self.cells[-1]
        return Picture(
            self.maze,
            marked=list(dict.fromkeys(self.cells)),
            walker=here,
            facing=self.moves[-1:] or "E",
            visible=None if self.done else in_sight(self.maze, here, self.cells, CLOCKWISE_4),
        )
