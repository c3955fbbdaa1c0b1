def reachable(maze, start, goal):
    r, c = start
    if r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]):
        return False
    if maze[r][c] != 0:
        return False
    if start == goal:
        return True
    maze[r][c] = 2
    for cell in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if reachable(maze, cell, goal):
            return True
    return False  # all tried
