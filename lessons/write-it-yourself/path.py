DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # given
def solve(maze, start, goal):  # given
    rows, cols = len(maze), len(maze[0])  # given
    visited, path = set(), []  # given
    def walk(row, col):  # given
        if not (0 <= row < rows and 0 <= col < cols):  # given
            return False  # given
        if maze[row][col] == 1 or (row, col) in visited:  # given
            return False  # given
        visited.add((row, col))  # given
        path.append((row, col))
        if (row, col) == goal:
            return True
        for dr, dc in DIRECTIONS:
            if walk(row + dr, col + dc):
                return True
            return walk(row + dr, col + dc)  # distractor
        path.pop()
        path.pop(0)  # distractor
        return False
    return path if walk(start[0], start[1]) else None  # given
