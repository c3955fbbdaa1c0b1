import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import FORK, TRAP, maze, mazes, rules
from webapp.problems.cells import Cell
from webapp.problems.maze.generating import scattered, serpentine
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.rules import (
    CLOCKWISE_4,
    CLOCKWISE_8,
    DIAGONAL_FIRST,
    PACMAN_4,
    PACMAN_8,
    Rules,
)
from webapp.problems.maze.run import MazeRun
from webapp.problems.maze.shortest import shortest_length, shortest_path
from webapp.problems.maze.showing.comparison import seek_difference
from webapp.search.record import MAX_MOVES

REFERENCE = json.loads((Path(__file__).parents[2] / "data" / "reference-runs.json").read_text())
RUNS = [(entry["maze"], run) for entry in REFERENCE for run in entry["runs"]]


def is_legal(the_maze, the_rules, path):
    """A checker that shares nothing with the solver."""
    for (r, c), (r2, c2) in pairwise(path):
        name = ["", "S", "N"][r2 - r] + ["", "E", "W"][c2 - c]
        beside = the_maze.is_wall(Cell(r, c2)) + the_maze.is_wall(Cell(r2, c))
        allowed = {"always": 2, "one": 1, "never": 0}[the_rules.corners]
        near = max(abs(r2 - r), abs(c2 - c)) == 1
        if (
            not near
            or name not in the_rules.order
            or the_maze.is_wall(Cell(r2, c2))
            or beside > allowed
        ):
            return False
    return (path[0], path[-1]) == (the_maze.start, the_maze.goal)


def state(run):
    counts = (run.step, run.tries, run.deepest, run.outcome, run.at_find, run.solutions)
    trail = run.trail()
    return list(run.frames()), counts, run.turn, run.last_move, trail.cells(), bytes(trail.exits)


@pytest.mark.parametrize(("picture", "expected"), RUNS, ids=range(len(RUNS)))
def test_reference_runs(picture, expected):
    the_maze = maze(" ".join(picture))
    the_rules = Rules(tuple(expected["order"].split(",")), expected["memory"], expected["corners"])
    run = MazeRun(the_maze, the_rules).finish()
    assert [list(cell) for cell in run.route()[1:]] == expected["moves"]
    assert run.outcome == expected["outcome"]
    assert [list(cell) for cell in run.path() if run.outcome == "found"] == expected["path"]
    assert shortest_length(the_maze, the_rules) == expected["shortest"]


@given(mazes(), rules)
def test_found_paths_are_legal_and_no_shorter_than_the_shortest(the_maze, the_rules):
    run = MazeRun(the_maze, the_rules)
    while not (run.at_find or run.outcome or run.step > 2000):
        run.advance()
    if run.at_find:
        shortest = shortest_path(the_maze, the_rules)
        assert is_legal(the_maze, the_rules, run.path())
        assert is_legal(the_maze, the_rules, shortest)
        assert len(shortest) <= run.depth


@given(mazes(9), rules)
def test_visited_finds_a_path_exactly_when_breadth_first_search_does(the_maze, the_rules):
    the_rules = Rules(the_rules.order, "visited", the_rules.corners)
    run = MazeRun(the_maze, the_rules).finish()
    assert run.outcome == ("found" if shortest_path(the_maze, the_rules) else "no-path")


positions = st.lists(
    st.tuples(st.integers(0, 60), st.none() | st.integers(0, 10)), min_size=1, max_size=12
)


@given(mazes(), rules, positions)
def test_any_way_to_a_position_equals_a_fresh_run(the_maze, the_rules, positions):
    run = MazeRun(the_maze, the_rules)
    for step, tries in positions:
        for position in ((step, tries), (step + 1, None), (step, None)):
            fresh = MazeRun(the_maze, the_rules)
            run.seek(*position)
            fresh.seek(*position)
            assert state(run) == state(fresh)


@given(mazes(), rules)
def test_single_tries_add_up_to_the_same_moves(the_maze, the_rules):
    fine, whole = MazeRun(the_maze, the_rules), MazeRun(the_maze, the_rules)
    while not fine.outcome and fine.step < 40:
        fine.try_once()
    whole.seek(fine.step, fine.tries)
    assert state(fine) == state(whole)


@given(mazes(), st.sampled_from(["one", "never"]))
def test_diagonals_open_new_mazes_only_by_squeezing(the_maze, corners):
    eight = MazeRun(the_maze, Rules(CLOCKWISE_8, corners=corners)).finish()
    assert eight.outcome == MazeRun(the_maze, Rules()).finish().outcome


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_all_paths_of_an_open_room(side, count):
    run = MazeRun(scattered(side + 2, side + 2, 0, 0), Rules(memory="path", find_all=True)).finish()
    assert (run.outcome, run.solutions, run.length(run.best)) == (
        "found",
        count,
        2 * side - 2,
    )


def test_orders_on_an_empty_field():
    orders = (CLOCKWISE_4, CLOCKWISE_8, PACMAN_4, PACMAN_8, DIAGONAL_FIRST)
    moves = [MazeRun(scattered(15, 50, 0, 0), Rules(order)).finish().step for order in orders]
    assert moves == [59, 59, 59, 59, 47]


@pytest.mark.parametrize(
    ("picture", "outcome", "moves"),
    [
        ("S", "found", 0),
        ("..S.. .....", "found", 0),
        ("S...G", "found", 4),
        ("G . . S", "found", 3),
        ("S.#G", "no-path", 2),
        (".#. #S# .#G", "no-path", 0),
        ("#S# #.# #G#", "found", 2),
    ],
)
def test_edge_cases(picture, outcome, moves):
    run = MazeRun(maze(picture), Rules()).finish()
    assert (run.outcome, run.step) == (outcome, moves)


def test_a_stack_20000_deep_and_a_second_run_after_it():
    the_maze = serpentine(201)
    first, second = (MazeRun(the_maze, Rules()).finish() for _ in range(2))
    assert (first.outcome, first.depth) == ("found", 20_401)
    assert state(second) == state(first)


def test_a_loop_names_the_two_equal_frames():
    run = MazeRun(TRAP, Rules(PACMAN_4, "previous")).finish()
    first = run.loop_start()
    assert (run.outcome, run.step, first) == ("loop", 7, 2)
    assert run.path()[2:4] == run.path()[-2:] == [(1, 3), (1, 4)]


def test_the_careless_guard_gives_up_on_a_solvable_maze():
    the_maze, the_rules = maze("S#G #.#"), Rules(PACMAN_8, "previous")
    assert MazeRun(the_maze, the_rules).finish().outcome == "no-path"
    assert shortest_length(the_maze, the_rules) == 2


def test_the_limit_ends_a_run_that_can_still_be_viewed():
    shut = Maze.with_walls(9, 9, [(7, 8), (8, 7)], Cell(0, 0), Cell(8, 8))
    run = MazeRun(shut, Rules(memory="path")).finish()
    assert (run.outcome, run.step) == ("limit", MAX_MOVES)
    run.seek(MAX_MOVES - 1)
    assert (run.outcome, run.step) == (None, MAX_MOVES - 1)


@given(mazes(4), rules, rules)
def test_first_difference_is_the_first(the_maze, a, b):
    a, b = (Rules(r.order, r.memory, r.corners) for r in (a, b))
    runs = MazeRun(the_maze, a), MazeRun(the_maze, b)
    differ = seek_difference(*runs)
    step = runs[0].step if differ else 10**6
    cells = [MazeRun(the_maze, r).finish().route()[1:] for r in (a, b)]
    assert cells[0][:step] == cells[1][:step]
    if differ and "previous" not in (a.memory, b.memory):
        assert cells[0][step : step + 1] != cells[1][step : step + 1]


def test_counters():
    run = MazeRun(FORK, Rules()).finish()
    assert (run.step, run.backtracks, run.trail().visited, run.deepest, run.depth) == (
        15,
        4,
        12,
        8,
        8,
    )
