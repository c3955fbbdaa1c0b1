def solve(maze, start, goal):
    path = []

    def free(r, c):
        try:
            return r >= 0 and c >= 0 and maze[r][c] == 0
        except IndexError:
            return False

    def visit(r, c):
        if not free(r, c):
            return False
        maze[r][c] = "x"
        path.append((r, c))
        if (r, c) == goal:
            return True
        if visit(r + 1, c):
            return True
        if visit(r, c + 1):
            return True
        if visit(r - 1, c):
            return True
        if visit(r, c - 1):
            return True
        del path[-1]
        return False

    return path if visit(*start) else []
