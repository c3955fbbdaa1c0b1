def is_safe(maze, visited, r, c):
    rows, cols = len(maze), len(maze[0])
    return 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and not visited[r][c]

def backtrack(maze, visited, r, c, goal, path):
    visited[r][c] = True
    path.append([r, c])
    print("at", r, c)
    if r == goal[0] and c == goal[1]:
        return True
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if is_safe(maze, visited, r + dr, c + dc):
            if backtrack(maze, visited, r + dr, c + dc, goal, path):
                return True
    path.pop()
    return False

def solve(maze, start, goal):
    visited = [[False] * len(maze[0]) for _ in range(len(maze))]
    path = []
    if backtrack(maze, visited, start[0], start[1], goal, path):
        return path
    return None

if __name__ == "__main__":
    print(solve([[0, 0]], (0, 0), (0, int(input()))))
