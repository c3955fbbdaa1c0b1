DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solve(maze, start, goal):
    rows, cols = len(maze), len(maze[0])
    maze[start[0]][start[1]] = 2
    stack = [[start[0], start[1], -1]]
    while stack:
        row, col, d = stack[-1]
        if (row, col) == goal:
            path = []
            while stack:
                row, col, d = stack.pop()
                path.append((row, col))
            return path
        if d == 3:
            stack.pop()
            continue
        stack[-1][2] = d + 1
        dr, dc = DIRECTIONS[d + 1]
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols:
            if maze[r][c] == 0:
                maze[r][c] = 2
                stack.append([r, c, -1])
    return None
