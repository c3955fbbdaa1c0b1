DIRECTIONS = [
    (0, 1), (________),
    (1, 0), (________),
    (0, -1), (________),
    (-1, 0), (________),
]


def solve(maze, start, goal):
    rows, cols = len(maze), len(maze[0])

    def walk(row, col):
        maze[row][col] = 2
        if (row, col) == goal:
            return [goal]
        for d in range(____):
            dr, dc = DIRECTIONS[d]
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols:
                if maze[r][c] == 0 and (rest := walk(r, c)):
                    return [(row, col)] + rest
        return None

    return walk(start[0], start[1])
