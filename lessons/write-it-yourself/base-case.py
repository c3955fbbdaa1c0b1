DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def reachable(maze, start, goal):
    free = set()
    for row, line in enumerate(maze):
        for col, value in enumerate(line):
            if value == 0:
                free.add((row, col))

    def walk(row, col):
        if (row, col) not in free:
            return _______
        if __________________:
            return _______
        free.remove((row, col))
        for dr, dc in DIRECTIONS:
            if walk(row + dr, col + dc):
                return True
        return False

    return walk(start[0], start[1])
