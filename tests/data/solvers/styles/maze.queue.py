from collections import deque

def solve(maze, start, goal):
    queue = deque([(start, [start])])
    visited = set()
    while queue:
        (r, c), path = queue.popleft()
        if (r, c) == goal:
            return path
        if (r, c) in visited:
            continue
        visited.add((r, c))
        for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc] == 0:
                queue.append(((nr, nc), path + [(nr, nc)]))
    return []
