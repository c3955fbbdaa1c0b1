import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import FORK, TRAP, maze, mazes, rules
from webapp.mazes.generate import scattered, serpentine
from webapp.search.backtracker import MAX_MOVES
from webapp.search.difference import first_difference
from webapp.search.maze import Cell, Maze
from webapp.search.queens import start_queens
from webapp.search.rules import CLOCKWISE_4, CLOCKWISE_8, DIAGONAL_FIRST, PACMAN_4, PACMAN_8, Rules
from webapp.search.shortest import shortest_length, shortest_path
from webapp.search.walker import loop_start, stack_cells, start_run, walk

REFERENCE = json.loads((Path(__file__).parents[1] / "data" / "reference-runs.json").read_text())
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
    lists = (run.stack, run.tried, run.visits, run.log, run.finds, run.best, run.refusals)
    counts = (run.step, run.tries, run.visited, run.deepest, run.outcome, run.at_find)
    return [list(values) for values in lists], counts, run.last_move


@pytest.mark.parametrize(("picture", "expected"), RUNS, ids=range(len(RUNS)))
def test_reference_runs(picture, expected):
    the_maze = maze(" ".join(picture))
    the_rules = Rules(tuple(expected["order"].split(",")), expected["memory"], expected["corners"])
    run = start_run(the_maze, the_rules)
    assert [list(cell) for cell in walk(run)] == expected["moves"]
    assert run.outcome == expected["outcome"]
    assert [list(cell) for cell in stack_cells(run) if run.outcome == "found"] == expected["path"]
    assert shortest_length(the_maze, the_rules) == expected["shortest"]


@given(mazes(), rules)
def test_found_paths_are_legal_and_no_shorter_than_the_shortest(the_maze, the_rules):
    run = start_run(the_maze, the_rules)
    while not (run.at_find or run.outcome or run.step > 2000):
        run.advance()
    if run.at_find:
        shortest = shortest_path(the_maze, the_rules)
        assert is_legal(the_maze, the_rules, stack_cells(run))
        assert is_legal(the_maze, the_rules, shortest)
        assert len(shortest) <= run.depth


@given(mazes(9), rules)
def test_visited_finds_a_path_exactly_when_breadth_first_search_does(the_maze, the_rules):
    the_rules = Rules(the_rules.order, "visited", the_rules.corners)
    run = start_run(the_maze, the_rules).finish()
    assert run.outcome == ("found" if shortest_path(the_maze, the_rules) else "no-path")


positions = st.lists(
    st.tuples(st.integers(0, 60), st.none() | st.integers(0, 10)), min_size=1, max_size=12
)


@given(mazes(), rules, positions)
def test_any_way_to_a_position_equals_a_fresh_run(the_maze, the_rules, positions):
    run = start_run(the_maze, the_rules)
    for step, tries in positions:
        for position in ((step, tries), (step + 1, None), (step, None)):
            fresh = start_run(the_maze, the_rules)
            run.seek(*position)
            fresh.seek(*position)
            assert state(run) == state(fresh)
            assert run.problem.exits == fresh.problem.exits


@given(positions)
def test_queens_rewind_too(positions):
    run = start_queens(5)
    for position in positions:
        fresh = start_queens(5)
        run.seek(*position)
        fresh.seek(*position)
        assert (state(run), run.problem.columns) == (state(fresh), fresh.problem.columns)


@given(mazes(), rules)
def test_single_tries_add_up_to_the_same_moves(the_maze, the_rules):
    fine, whole = start_run(the_maze, the_rules), start_run(the_maze, the_rules)
    while not fine.outcome and fine.step < 40:
        fine.advance(one_try=True)
    whole.seek(fine.step, fine.tries)
    assert state(fine) == state(whole)


@given(mazes(), st.sampled_from(["one", "never"]))
def test_diagonals_open_new_mazes_only_by_squeezing(the_maze, corners):
    eight = start_run(the_maze, Rules(CLOCKWISE_8, corners=corners)).finish()
    assert eight.outcome == start_run(the_maze, Rules()).finish().outcome


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_all_paths_of_an_open_room(side, count):
    run = start_run(
        scattered(side + 2, side + 2, 0, 0), Rules(memory="path", find_all=True)
    ).finish()
    assert (run.outcome, len(run.finds), run.lengths[run.best[-1]]) == (
        "found",
        count,
        2 * side - 2,
    )


@pytest.mark.parametrize(
    ("size", "solutions", "placements"), [(4, 2, 16), (6, 4, 152), (8, 92, 2056), (10, 724, 35538)]
)
def test_queens(size, solutions, placements):
    run = start_queens(size).finish()
    assert (len(run.finds), run.pushes) == (solutions, placements)


def test_first_solution_of_eight_queens():
    run = start_queens(8).finish()
    run.seek(run.finds[0])
    assert (run.problem.columns, run.pushes) == ([0, 4, 7, 5, 2, 6, 1, 3], 113)


def test_orders_on_an_empty_field():
    orders = (CLOCKWISE_4, CLOCKWISE_8, PACMAN_4, PACMAN_8, DIAGONAL_FIRST)
    moves = [start_run(scattered(15, 50, 0, 0), Rules(order)).finish().step for order in orders]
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
    run = start_run(maze(picture), Rules()).finish()
    assert (run.outcome, run.step) == (outcome, moves)


def test_a_stack_20000_deep_and_a_second_run_after_it():
    the_maze = serpentine(201)
    first, second = (start_run(the_maze, Rules()).finish() for _ in range(2))
    assert (first.outcome, first.depth) == ("found", 20_401)
    assert state(second) == state(first)


def test_a_loop_names_the_two_equal_frames():
    run = start_run(TRAP, Rules(PACMAN_4, "previous")).finish()
    first = loop_start(run)
    assert (run.outcome, run.step, first) == ("loop", 7, 2)
    assert (run.stack[first], run.tried[first]) == (run.stack[-2], run.tried[-2])


def test_the_careless_guard_gives_up_on_a_solvable_maze():
    the_maze, the_rules = maze("S#G #.#"), Rules(PACMAN_8, "previous")
    assert start_run(the_maze, the_rules).finish().outcome == "no-path"
    assert shortest_length(the_maze, the_rules) == 2


def test_the_limit_ends_a_run_that_can_still_be_viewed():
    shut = Maze.with_walls(9, 9, [(7, 8), (8, 7)], Cell(0, 0), Cell(8, 8))
    run = start_run(shut, Rules(memory="path")).finish()
    assert (run.outcome, run.step) == ("limit", MAX_MOVES)
    run.seek(MAX_MOVES - 1)
    assert (run.outcome, run.step) == (None, MAX_MOVES - 1)


@given(mazes(4), rules, rules)
def test_first_difference_is_the_first(the_maze, a, b):
    a, b = (Rules(r.order, r.memory, r.corners) for r in (a, b))
    runs = first_difference(the_maze, a, b)
    step = runs[0].step if runs else 10**6
    cells = [list(walk(start_run(the_maze, r))) for r in (a, b)]
    assert cells[0][:step] == cells[1][:step]
    if runs and "previous" not in (a.memory, b.memory):
        assert cells[0][step : step + 1] != cells[1][step : step + 1]


def test_counters():
    run = start_run(FORK, Rules()).finish()
    assert (run.step, run.backtracks, run.visited, run.deepest, run.depth) == (15, 4, 12, 8, 8)


def test_the_engine_and_the_mazes_import_no_flask():
    code = "import sys, webapp.search.tree, webapp.cli; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
