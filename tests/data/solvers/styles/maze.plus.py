def solve(maze, start, goal, path=(), seen=None):
    if seen is None:
        seen = set()
    path = list(path) + [start]
    if start == goal:
        return path
    seen.add(start)
    r, c = start
    for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        a, b = cell
        if a < 0 or b < 0 or a >= len(maze) or b >= len(maze[0]):
            continue
        if maze[a][b] == 1 or cell in seen:
            continue
        result = solve(maze, cell, goal, path, seen)
        if result is not None:
            return result
    return None
