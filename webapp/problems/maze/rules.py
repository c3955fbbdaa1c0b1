"""The rules of a run through a maze."""

from dataclasses import dataclass
from typing import Literal

Order = tuple[str, ...]
Memory = Literal["visited", "path", "previous", "none"]
Search = Literal["depth", "breadth"]
Corners = Literal["always", "one", "never"]

# "none" is not offered: it only models a student's program that forgot its marks.
MEMORIES: tuple[Memory, ...] = ("visited", "path", "previous")
CORNERS: tuple[Corners, ...] = ("always", "one", "never")
SEARCHES: tuple[Search, ...] = ("depth", "breadth")

CLOCKWISE_4: Order = ("E", "S", "W", "N")
CLOCKWISE_8: Order = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")
PACMAN_4: Order = ("E", "S", "N", "W")
PACMAN_8: Order = ("E", "SE", "NE", "S", "SW", "N", "W", "NW")
DIAGONAL_FIRST: Order = ("SE", "E", "S", "NE", "SW", "N", "W", "NW")


@dataclass(frozen=True)
class Rules:
    order: Order = CLOCKWISE_4
    memory: Memory = "visited"
    corners: Corners = "always"
    find_all: bool = False
    search: Search = "depth"  # "breadth" goes only with the memory "visited".

    @property
    def diagonal(self) -> bool:
        return any(len(direction) == 2 for direction in self.order)
