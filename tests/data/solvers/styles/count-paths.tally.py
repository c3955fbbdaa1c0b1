total = 0

def dfs(maze, x, y, goal):
    global total
    if (x, y) == goal:
        total += 1
        return
    maze[x][y] = 1
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] == 0:
            dfs(maze, a, b, goal)
    maze[x][y] = 0

def count_paths(maze, start, goal):
    global total
    total = 0  # anew
    dfs(maze, *start, goal)
    return total
