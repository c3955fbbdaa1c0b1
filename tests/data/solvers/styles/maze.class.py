class Walker:
    def __init__(self, maze, start):
        self.maze = maze
        self.x, self.y = start
        self.seen = {start}
        self.trail = [start]

    def free(self, x, y):
        if x < 0 or y < 0 or x >= len(self.maze) or y >= len(self.maze[0]):
            return False
        return self.maze[x][y] == 0 and (x, y) not in self.seen

    def step(self):
        for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            if self.free(self.x + dx, self.y + dy):
                self.x += dx
                self.y += dy
                self.seen.add((self.x, self.y))
                self.trail.append((self.x, self.y))
                return True
        return False

def solve(maze, start, goal):
    w = Walker(maze, start)
    while (w.x, w.y) != goal:
        if not w.step():
            w.trail.pop()
            if not w.trail:
                return None
            w.x, w.y = w.trail[-1]
    return w.trail
