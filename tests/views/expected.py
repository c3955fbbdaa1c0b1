"""The marks that a board must have at a moment of a run, named as `boards.read` names them."""

from itertools import pairwise

from tests.views import boards
from tests.views.oracle import COMPASS, attacks, beside, heading


def thread(path):
    return {frozenset(pair) for pair in pairwise(path)}


def bare(maze):
    return {"walls": maze.walls, "start": {maze.start}, "goal": {maze.goal}}


def in_fog(maze, entered, here):
    """The bare maze, for a walker who knows where it has been and where it could step."""
    known = {*entered, *(beside(here, name) for name in maze.choices)}
    return {kind: cells & known for kind, cells in bare(maze).items()} | {"fog": maze.cells - known}


def repeated(now):
    """In a loop, the index of the first frame that made the last move."""
    return list(pairwise(now.path)).index(now.path[-2:])


def array(maze, now):
    marked = {"visited": now.entered, "path": now.path, "previous": ()}[maze.memory]
    return {
        (cell, "2" if cell in marked else "1" if cell in maze.walls else "0") for cell in maze.cells
    }


def maze_marks(maze, now, views):
    here, (row, col) = (now.path or now.turn)[-1], now.turn[-1]
    foggy = "fog" in views and not now.outcome
    return (in_fog(maze, now.entered, here) if foggy else bare(maze)) | {
        "thread": thread(now.path),
        "abandoned": set(now.entered) - set(now.path),
        "crosses": set(now.entered) - set(now.path),
        "pacman": {(here, heading(*now.move) if now.move else maze.choices[0])},
        "refused": {(row + COMPASS[way][0] / 2, col + COMPASS[way][1] / 2) for way in now.refused},
        "circle": {now.path[repeated(now) : -1]} if now.outcome == "loop" else None,
        "number": array(maze, now) if "numbers" in views else None,
    }


def check_maze_board(board, maze, now, views=()):
    shown = boards.read(board)
    dashed = shown.pop("shortest", set())
    assert shown == boards.present(maze_marks(maze, now, views))

    # Of several shortest paths any will do. None is drawn over a found path that is as short.
    fewest = maze.shortest() if now.outcome else None
    is_due = fewest is not None and not (now.at_find and len(now.path) - 1 == fewest)
    assert [len(path) - 1 for path in dashed] == ([fewest] if is_due else [])
    for path in dashed:
        assert (path[0], path[-1]) == (maze.start, maze.goal)
        assert all(maze.is_legal(*move) for move in pairwise(path))


def check_queens_board(board, size, now):
    queens, squares = now.path[1:], {(row, col) for row in range(size) for col in range(size)}
    below = {square for square in squares if square[0] >= len(queens)}
    refused = {(len(now.turn) - 1, int(col)) for col in now.refused}
    shown = boards.read(board)
    lines = shown.pop("attack", set())
    assert shown == boards.present(
        {
            "dark-squares": {square for square in squares if sum(square) % 2},
            "solved" if len(queens) == size else "queen": queens,
            "lifted": now.turn[1:][-1:] if now.popped else None,
            "attacked": {s for s in below if any(attacks(queen, s) for queen in queens)},
            "refused": refused,
        }
    )
    assert sorted(square for square, _queen in lines) == sorted(refused)
    assert all(queen in now.turn[1:] and attacks(queen, square) for square, queen in lines)
