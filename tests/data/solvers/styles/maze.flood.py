def solve(maze, start, goal):
    floor = {(r, c) for r, row in enumerate(maze) for c, v in enumerate(row) if v == 0}
    far = {goal: 0}
    changed = True
    while changed:
        changed = False
        for r, c in sorted(floor):
            for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if near in far and (r, c) not in far:
                    far[r, c] = far[near] + 1
                    changed = True
    if start not in far:
        return None
    path = [start]
    while path[-1] != goal:
        r, c = path[-1]
        options = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        path.append(min(options, key=lambda cell: far.get(cell, 1e9)))
    return path
