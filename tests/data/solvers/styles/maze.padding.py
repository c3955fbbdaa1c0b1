def solve(maze, start, goal):
    w = len(maze[0])
    mg = [[1] * (w + 2)] + [[1] + row + [1] for row in maze] + [[1] * (w + 2)]
    path = []

    def go(i, j):
        if mg[i][j] != 0:
            return False
        mg[i][j] = -1
        path.append((i - 1, j - 1))
        if (i - 1, j - 1) == goal:
            return True
        if go(i, j + 1) or go(i + 1, j) or go(i, j - 1) or go(i - 1, j):
            return True
        path.pop()
        return False

    go(start[0] + 1, start[1] + 1)
    return path
