DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def reachable(maze, start, goal):
    rows, cols = len(maze), len(maze[0])
    visited = [[False] * cols for _ in range(rows)]

    def walk(row, col):
        if row not in range(rows) or col not in range(cols):
            return False
        if maze[row][col] == 1 or visited[row][col]:
            return False
        if (row, col) == goal:
            return True
        for dr, dc in DIRECTIONS:
            if walk(row + dr, col + dc):
                return True
        visited[row][col] = True
        return False

    return walk(start[0], start[1])
