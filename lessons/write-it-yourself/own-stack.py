DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solve(maze, start, goal):
    rows, cols = len(maze), len(maze[0])
    visited = {start}
    stack = [(start[0], start[1], -1)]
    while ________:
        row, col, d = stack[____]
        if (row, col) == goal:
            return [(r, c) for r, c, _ in stack]
        if d == 3:
            ______________
            continue
        d = ________
        stack[-1] = (row, col, d)
        dr, dc = DIRECTIONS[d]
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols:
            if maze[r][c] == 0 and (r, c) not in visited:
                visited.add((r, c))
                stack.append(______________)
    return None
