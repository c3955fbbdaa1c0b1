import copy

def search(m, r, c, goal):
    if r not in range(len(m)) or c not in range(len(m[0])):
        return None
    if m[r][c] != 0:
        return None
    if (r, c) == goal:
        return [(r, c)]
    m[r][c] = 2
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        rest = search(m, nr, nc, goal)
        if rest:
            return [(r, c)] + rest
    return None

def solve(maze, start, goal):
    return search(copy.deepcopy(maze), start[0], start[1], goal)
