def solve(maze, start, goal):
    stack = [start]
    parent = {start: None}
    while stack:
        cell = stack.pop()
        if cell == goal:
            break
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]):
                if maze[r][c] == 0 and (r, c) not in parent:
                    parent[(r, c)] = cell
                    stack.append((r, c))
    if goal not in parent:
        return None
    path, node = [], goal
    while node is not None:
        path.append(node)
        node = parent[node]
    path.reverse()
    return path
