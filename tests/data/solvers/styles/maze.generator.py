from collections import namedtuple

Point = namedtuple("Point", "row col")

def neighbours(maze, p):
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        q = Point(p.row + dr, p.col + dc)
        if 0 <= q.row < len(maze) and 0 <= q.col < len(maze[0]) and not maze[q.row][q.col]:
            yield q

def paths(maze, here, goal, seen):
    seen.add(here)
    if here == goal:
        yield [here]
    for there in neighbours(maze, here):
        if there not in seen:
            for rest in paths(maze, there, goal, seen):
                yield [here] + rest

def solve(maze, start, goal):
    return next(paths(maze, Point(*start), goal, set()), None)
