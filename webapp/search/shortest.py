"""Breadth-first search, the measure for the paths that backtracking finds."""

from webapp.pacing import give_way
from webapp.search.maze import Cell, Maze
from webapp.search.rules import Rules
from webapp.search.walker import Walker


def shortest_path(maze: Maze, rules: Rules) -> list[Cell] | None:
    """A path with the fewest moves that the rules' directions and corners allow."""
    walker = Walker(maze, rules)
    closed = bytearray(walker.walls)
    closed[walker.start] = 1
    came_from: dict[int, int] = {}
    queue = [walker.start]
    moves = list(enumerate(walker.offsets))
    for count, place in enumerate(queue, 1):
        if not count % 500:
            give_way()
        if place == walker.goal:
            path = [place]
            while path[-1] != walker.start:
                path.append(came_from[path[-1]])
            return [maze.cell(place) for place in reversed(path)]
        for choice, offset in moves:
            target = place + offset
            if not (closed[target] or (walker.minds_corners and walker.cuts_corner(place, choice))):
                closed[target] = 1
                came_from[target] = place
                queue.append(target)
    return None


def shortest_length(maze: Maze, rules: Rules) -> int | None:
    path = shortest_path(maze, rules)
    return len(path) - 1 if path else None
