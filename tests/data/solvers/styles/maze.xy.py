def solve(maze, start, goal):
    height, width = len(maze), len(maze[0])
    route, seen = [], set()

    def walk(x, y):
        if not (0 <= x < width and 0 <= y < height):
            return False
        if maze[y][x] == 1 or (x, y) in seen:
            return False
        seen.add((x, y))
        if (y, x) == goal or any(walk(x + a, y + b) for a, b in [(1, 0), (0, 1), (-1, 0), (0, -1)]):
            route.append((y, x))
            return True
        return False

    walk(start[1], start[0])
    return route[::-1]
