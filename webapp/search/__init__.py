"""The one backtracker, the problems it solves, and breadth-first search to measure it by."""
