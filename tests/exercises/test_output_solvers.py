"""Whole families of solvers on random mazes, held against an independent checker."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import mazes, rules
from tests.solvers import (
    GRIDS,
    LISTS,
    NO_PATH,
    PATHS,
    TRACES,
    Search,
    every_path,
    is_legal,
    listed,
    neighbours,
)
from webapp.exercises.output.kinds import KINDS
from webapp.exercises.output.report import check
from webapp.inputs import BadInput
from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze, border
from webapp.problems.maze.rules import Rules


def random_search(seed):
    """A search in some order through a small maze, which has a border for odd seeds."""
    chance, edge = random.Random(seed), seed % 2
    rows, cols = chance.randint(3, 6) + 2 * edge, chance.randint(4, 7) + 2 * edge
    walls = [(r, c) for r in range(rows) for c in range(cols) if chance.random() < 0.28]
    ends = Cell(edge, edge), Cell(rows - 1 - edge, cols - 1 - edge)
    maze = Maze.with_walls(rows, cols, walls + border(rows, cols) * edge, *ends)
    return Search(maze, chance.sample("RDLU", 4))


SEARCHES = [random_search(seed) for seed in range(30)]
SOLVED = [search for search in SEARCHES if search.path]


def verdict(search, text):
    report = check(search.maze, Rules(), text)
    return report.kind, report.verdict.state, report.verdict.cause


@pytest.mark.parametrize("style", LISTS | PATHS)
def test_a_right_path_is_right(style):
    for search in SOLVED:
        text = (LISTS | PATHS)[style](search.maze, search.path)
        assert verdict(search, text) == ("path", "right", ""), text


@pytest.mark.parametrize("style", LISTS)
def test_a_forgotten_pop_is_named(style):
    forgetful = [search for search in SOLVED if not is_legal(search.maze, search.entered)]
    assert len(forgetful) > 5
    for search in forgetful:
        text = LISTS[style](search.maze, search.entered)
        assert verdict(search, text) == ("path", "wrong", "no-undo"), text


@pytest.mark.parametrize("style", GRIDS)
def test_a_right_grid_is_right(style):
    for search in SOLVED:
        text = GRIDS[style](search.maze, search.path, set(search.entered) - set(search.path))
        assert verdict(search, text) == ("grid", "right", ""), text


@pytest.mark.parametrize("style", TRACES)
def test_a_right_trace_is_right_with_or_without_its_result(style):
    for search in SEARCHES:
        log = search.log(**TRACES[style])
        results = ["Path: " + listed(search.path), GRIDS["twos"](search.maze, search.path, [])]
        for result in ["", *results] if search.path else ["No path"]:
            assert verdict(search, log + result)[1] == "right", log + result


@pytest.mark.parametrize("text", NO_PATH)
def test_no_path_is_right_exactly_when_there_is_none(text):
    assert 5 < len(SOLVED) < len(SEARCHES) - 5
    for search in SEARCHES:
        assert verdict(search, text)[:2] == ("none", "wrong" if search.path else "right")


@pytest.mark.parametrize("style", ["python", "bare", "dev-c++", "from to", "letters", "from 1"])
def test_all_paths_are_right_only_if_none_is_missing(style):
    small = [(s, every_path(s.maze)) for s in SOLVED if s.maze.walls.count(0) < 24]
    several = [(search, paths) for search, paths in small if len(paths) > 2]
    assert len(several) > 2
    for search, paths in several:
        texts = [(LISTS | PATHS)[style](search.maze, path) for path in paths]
        assert verdict(search, "\n".join(texts))[:2] == ("all", "right")
        assert verdict(search, "\n".join(texts[1:]))[:2] == ("all", "wrong")


@given(st.sampled_from(SOLVED), st.randoms(use_true_random=False))
def test_a_damaged_path_is_right_exactly_if_it_is_still_legal(search, chance):
    maze, cells = search.maze, search.path[:]
    for _ in range(chance.randint(0, 2)):
        at = chance.randrange(len(cells))
        near = chance.choice(neighbours(cells[at]))
        cells[at : at + 1] = chance.choice([[], [near], [cells[at], near]])
    cells = [cell for at, cell in enumerate(cells) if not at or cell != cells[at - 1]]
    meant = [cells, [(c, r) for r, c in cells]]
    state = check(maze, Rules(), listed(cells), "path").verdict.state
    assert (state == "right") == any(is_legal(maze, way) for way in meant)


PIECES = [*"012 ,()-\n\nDR:#*.", "path", "pop", "try", "None", "Error: ", "1 1\n", "(0, 0)", "²"]


@given(
    mazes(4), rules, st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from([None, *KINDS])
)
def test_any_text_is_answered_and_every_line_accounted_for(the_maze, the_rules, pieces, kind):
    text = "".join(pieces)
    with suppress(BadInput):
        account = check(the_maze, the_rules, text, kind).account
        assert sum(share.total for share in account) == sum(
            map(bool, map(str.strip, text.split("\n")))
        )


@pytest.mark.parametrize("lap", ["0 0\n0 1\n", "(0,0)(0,1)", "RL"])
def test_a_megabyte_of_looping_is_named(lap):
    room = Maze.with_walls(201, 201, [], Cell(0, 0), Cell(200, 200))
    assert check(room, Rules(), lap * (1_000_000 // len(lap))).verdict.cause == "no-marks"
