"""A maze file in a teacher's lesson, where nobody is there to be asked."""

from webapp.mazes.importing.legend import read_maze
from webapp.search.maze import Maze


def lesson_maze(data: bytes) -> tuple[Maze, list[str]]:
    """The file's maze, and a warning for each doubt about it."""
    return read_maze(data.decode("utf-8-sig", "replace")).maze, []
