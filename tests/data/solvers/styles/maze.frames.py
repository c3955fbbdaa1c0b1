from dataclasses import dataclass

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]

@dataclass
class Box:
    i: int
    j: int
    di: int = 0

def solve(maze, start, goal):
    stack = [Box(*start)]
    maze[start[0]][start[1]] = -1
    while stack:
        top = stack[-1]
        if (top.i, top.j) == goal:
            return [(box.i, box.j) for box in stack]
        if top.di == 4:
            stack.pop()
            continue
        i, j = top.i + MOVES[top.di][0], top.j + MOVES[top.di][1]
        top.di += 1
        if 0 <= i < len(maze) and 0 <= j < len(maze[0]) and maze[i][j] == 0:
            maze[i][j] = -1
            stack.append(Box(i, j))
    return None
