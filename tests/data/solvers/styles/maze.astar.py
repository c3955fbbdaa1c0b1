import heapq

def solve(maze, start, goal):
    def h(p):
        return abs(p[0] - goal[0]) + abs(p[1] - goal[1])

    heap, cost, came = [(h(start), 0, start)], {start: 0}, {}
    while heap:
        _, g, cur = heapq.heappop(heap)
        if cur == goal:
            path = [cur]
            while cur in came:
                cur = came[cur]
                path.append(cur)
            return path[::-1]
        for d in (0, 1), (1, 0), (0, -1), (-1, 0):
            nxt = (cur[0] + d[0], cur[1] + d[1])
            if not (0 <= nxt[0] < len(maze) and 0 <= nxt[1] < len(maze[0])):
                continue
            if maze[nxt[0]][nxt[1]]:
                continue
            if g + 1 < cost.get(nxt, float("inf")):
                cost[nxt], came[nxt] = g + 1, cur
                heapq.heappush(heap, (g + 1 + h(nxt), g + 1, nxt))
