def solve(maze, start, goal):
    rows, cols = len(maze), len(maze[0])
    stack = [start]
    visited = [start]
    while len(stack) > 0:
        x, y = stack[-1]
        if (x, y) == goal:
            return stack
        for nx, ny in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
            if 0 <= nx < rows and 0 <= ny < cols and maze[nx][ny] != 1 and (nx, ny) not in visited:
                visited.append((nx, ny))
                stack.append((nx, ny))
                break
        else:
            stack.pop()
    print("no way")
    return None
