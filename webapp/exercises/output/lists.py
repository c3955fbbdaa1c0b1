"""Gathering the cells of an output's lines into lists: a trace, a path, one path of many."""

from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, islice

from webapp.exercises.output.conventions import NUMBERINGS
from webapp.exercises.output.legality import paced
from webapp.exercises.output.lines import Role, Wording
from webapp.lazy import lazy
from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze
from webapp.problems.spelling import DIRECTION_OF, directions
from webapp.search.record import MAX_MOVES

MAX_LISTS = 10_000


@dataclass
class CellList:
    printed: list[Cell] = field(default_factory=list)
    title: str = ""
    tags: set[str] = field(default_factory=set)
    of_moves: bool = False

    @lazy
    def cells(self) -> list[Cell]:
        """The cells, where one that is printed twice in a row counts once."""
        return [cell for cell, _same in groupby(self.printed)]

    @lazy
    def is_trace(self) -> bool:
        """Whether its words, or else a step back in it, show it to be a search."""
        if self.title == "trace" or self.tags & {"look", "visit"}:
            return True
        if "back" in self.tags and len(self.tags) > 1:  # Pops alone are a path, goal first.
            return True
        return not self.title and any(map(Cell.__eq__, self.cells, self.cells[2:]))


class Gatherer:
    """Takes in an output line by line, and says what each line turned out to be."""

    def __init__(self, maze: Maze, diagonal: bool) -> None:
        self.maze, self.diagonal = maze, diagonal
        self.pairs = {(way.printed(maze.start), way.printed(maze.goal)) for way in NUMBERINGS}
        self.ends = {cell for pair in self.pairs for cell in pair}
        self.lists = [CellList()]
        self.room = MAX_MOVES  # How many more cells are read.
        self.width = 0  # How many cells the last line with cells had.
        self.neighbour = cache(Cell.neighbour)

    def take(self, cells: list[Cell], wording: Wording, following: list[Cell]) -> Role:
        """`following` are the cells of the next line."""
        if self.room <= 0 or len(self.lists) > MAX_LISTS:
            return "unread" if cells or wording.moves else wording.role
        if wording.title and (len(cells) != 1 or wording.title != self.lists[-1].title):
            self._begin(wording.title)
        if wording.role == "moves":
            return self._take_moves(wording.moves)
        if wording.role == "cells":
            return self._take_cells(cells, wording, following)
        if wording.tag == "back" and self.lists[-1].printed:
            self.lists[-1].tags.add("back")
        return wording.role

    def _begin(self, title: str = "") -> None:
        if self.lists[-1].printed:
            self.lists.append(CellList())
        self.lists[-1].title = title or self.lists[-1].title

    def _take_cells(self, cells: list[Cell], wording: Wording, following: list[Cell]) -> Role:
        if tuple(cells[:2]) in self.pairs and not cells[0].direction_to(cells[1]):
            cells = cells[2:]  # "From start to goal".
        if not cells or (len(cells) == 1 and self._is_only_named(cells[0], wording, following)):
            return "ends"
        now = self.lists[-1]
        several = max(len(cells), self.width) > 1 and wording.tag not in ("move", "back")
        if now.of_moves or (several and now.printed[:1] == cells[:1]):
            self._begin()
        for cell in paced(cells[: self.room]):
            if cell in self.ends and self._starts_again(cell):
                self._begin()
            self.lists[-1].printed.append(cell)
        self.lists[-1].tags.add(wording.tag)
        self.width, self.room = len(cells), self.room - len(cells)
        return "cells" if self.room >= 0 else "unread"

    def _is_only_named(self, cell: Cell, wording: Wording, following: list[Cell]) -> bool:
        """Whether a cell is the maze's size, or a start or goal that is no step of the list."""
        printed = self.lists[-1].printed
        if any(cell.direction_to(other) for other in printed[-1:] + following[:1]):
            return False
        if self.room == MAX_MOVES and cell == (self.maze.rows, self.maze.cols):
            return True
        return wording.names_end and cell in self.ends

    def _starts_again(self, cell: Cell) -> bool:
        """Whether the list leaps back to its first cell from the other end of the maze."""
        printed = self.lists[-1].printed
        if not printed or cell != printed[0] or len(self.lists) > MAX_LISTS:
            return False
        return (cell, printed[-1]) in self.pairs or (printed[-1], cell) in self.pairs

    def _take_moves(self, words: list[str]) -> Role:
        """Walk the moves. After the goal, a word or line of many moves is a further path."""
        if self.lists[-1].printed and not self.lists[-1].of_moves:
            return "remark"  # Such as the direction that a program has just taken.
        if "back" in self.lists[-1].tags:
            return "unread"  # It is not known how far back.
        for at, word in enumerate(paced(words[: self.room])):
            many = word not in DIRECTION_OF or (at == 0 and len(words) > 1)
            if many and self.lists[-1].printed[-1:] == [self.maze.goal]:
                self._begin()
            now = self.lists[-1]
            now.of_moves, now.printed = True, now.printed or [self.maze.start]
            for direction in paced(islice(directions(word, self.diagonal), self.room)):
                now.printed.append(self.neighbour(now.printed[-1], direction))
                self.room -= 1
            if not self.room or len(self.lists) > MAX_LISTS:
                return "unread"
        return "moves"

    def finish(self) -> list[CellList]:
        """The lists, without a bare start and goal. Moves count only where no cells do."""
        lists = [found for found in self.lists if found.printed]
        if len(lists) > 1 and tuple(lists[0].printed[:3]) in self.pairs:
            del lists[0]
        return [found for found in lists if not found.of_moves] or lists
