def reachable(maze, start, goal):
    rows, cols = len(maze), len(maze[0])

    def walk(row, col):
        if not (0 <= row < rows and 0 <= col < cols):
            return False
        if maze[row][col] != 0:
            return False
        if (row, col) == goal:
            return True
        maze[row][col] = 2
        if walk(row, col + 1):
            return True
        if walk(row + 1, col):
            return True
        if ____________________:
            return True
        if ____________________:
            return True
        return False

    return walk(start[0], start[1])
