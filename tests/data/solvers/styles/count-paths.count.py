def count_paths(maze, start, goal):
    seen = set()

    def count(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            return 0
        if maze[r][c] == 1 or (r, c) in seen:
            return 0
        if (r, c) == goal:
            return 1
        seen.add((r, c))
        total = 0
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            total += count(r + dr, c + dc)
        seen.remove((r, c))
        return total

    return count(*start)
