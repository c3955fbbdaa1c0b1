MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]

def solve(maze, start, goal):
    seen, path = set(), []

    def go(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or (r, c) in seen:
            return False
        seen.add((r, c))
        path.append((r, c))
        if (r, c) == goal:
            return True
        for dr, dc in MOVES:
            if go(r + dr, c + dc):
                return True
        path.pop()
        return False

    return path if go(*start) else None
