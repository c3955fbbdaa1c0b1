DX = [0, 1, 0, -1]
DY = [1, 0, -1, 0]
path = []
found = False

def dfs(x, y):
    global found
    path.append((x, y))
    if (x, y) == end:
        found = True
        return
    grid[x][y] = 2
    for i in range(4):
        nx, ny = x + DX[i], y + DY[i]
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] == 0:
            dfs(nx, ny)
            if found:
                return
    path.pop()

def solve(maze, start, goal):
    global grid, n, m, end, found
    grid, end = maze, goal
    n, m = len(maze), len(maze[0])
    found = False
    path.clear()
    dfs(start[0], start[1])
    return path
