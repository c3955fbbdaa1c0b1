from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import maze, mazes, rules
from webapp.course.output.homework import check
from webapp.inputs import BadInput
from webapp.mazes.cells import read_cells
from webapp.mazes.write import trace_csv
from webapp.search.backtracker import POP
from webapp.search.maze import Cell
from webapp.search.rules import CLOCKWISE_8, Rules
from webapp.search.walker import stack_cells, start_run, walk

MAZE = maze("""
    ########
    #S.....#
    #.#.#..#
    #...####
    #.#...G#
    ########
""")
SOUTH_FIRST = ("S", "E", "N", "W")


def path(**settings):
    return stack_cells(start_run(MAZE, Rules(**settings)).finish())


def trace(**settings):
    return [MAZE.start, *walk(start_run(MAZE, Rules(**settings)))]


def entered():
    run = start_run(MAZE, Rules())
    return [MAZE.start, *(cell for cell in walk(run) if run.log[-1] != POP)]


def said(cells, the_rules=None):
    text = cells if isinstance(cells, str) else lines(cells)
    report = check(MAZE, the_rules or Rules(), text)
    return report.state, " ".join([report.headline, *report.findings]).replace("\xa0", " ")


def lines(cells, form="({}, {})"):
    return "\n".join(form.format(*cell) for cell in cells)


def pushes_and_pops():
    moves = pairwise([MAZE.start, *trace()])
    seen, printed = set(), []
    for before, cell in moves:
        printed.append(f"pop {before}" if cell in seen else f"push {cell}")
        seen.add(cell)
    return "\n".join(printed)


@pytest.mark.parametrize(
    "text",
    [
        "(1,1) (1,2) (2,2)",
        "[(1, 1), (1, 2), (2, 2)]",
        "[[1, 1], [1, 2], [2, 2]]",
        "（1，1）→（1，2）→（2，2）",
        "Path of length 2:\n1. (1,1,0)\n2. (1,2,1)\n3. (2,2,-1)",
        "maze[1][1] maze[1][2] maze[2][2]",
        "(row=1, col=1) (row=1, col=2) (row=2, col=2)",
        "1 1\r\n1 2\r\n2 2\r\nlength: 2",
        "1,1 -> 1,2 -> 2,2",
        "1,1-1,2-2,2",
        "step 0: 1 1\nstep 1: 1 2\nstep 2: 2 2",
        "the node is 1 1 the node is 1 2 the node is 2 2",
        "r1c1 R1C2 r2c2",
        "第1步：1,1\n第2步：1,2\n第3步：2,2",
        "2\n1 1 0\n1 2 1\n2 2 -1",
        "RD",
        "Path: ES",
        "right, down",
        "R -> D",
        "→↓",
        "右下",
    ],
)
def test_spellings(text):
    assert read_cells(text, Cell(1, 1)) == [(1, 1), (1, 2), (2, 2)]


def test_diagonals_are_words_only_where_the_rules_have_them():
    assert read_cells("SE E", Cell(0, 0), diagonal=True) == [(0, 0), (1, 1), (1, 2)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No cells"),
        ("1 1\n1 2 3", "Line 2"),
        ("DDX", "“DDX”"),
        pytest.param("DU" * 300_000, "limit of 200,000", id="long"),
    ],
)
def test_unreadable_cells(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_cells(text, Cell(0, 0))


@pytest.mark.parametrize(
    ("cells", "state", "phrases"),
    [
        (path(), "right", ["the path that the reference run finds"]),
        (trace(), "right", ["move for move"]),
        (trace()[1:], "right", ["move for move"]),
        (entered(), "right", ["cells that the reference run enters"]),
        (pushes_and_pops(), "right", ["pushes and pops"]),
        (trace_csv(MAZE, Rules()), "right", ["move for move"]),
        (f"Path from (1,1) to (4,6):\n{lines(path())}\nReached (4,6)", "right", ["run finds"]),
        (f"Start (1,1)\n{lines(path(), '{} {}')}", "right", ["run finds"]),
        ("RRRDDDRR", "right", ["last one first"]),
        (path()[:-1], "explained", ["goal itself"]),
        (
            [(2, 2), (2, 3), (3, 3), (4, 3)],
            "wrong",
            ["count from 1", "number 3, (2, 2), is a wall"],
        ),
        ([(1, 1), (1, 2), (2, 1), (1, 3)], "wrong", ["Paste the path"]),
        (path()[::-1], "right", ["from goal to start"]),
        ([(c, r) for r, c in path()], "right", ["(column, row)"]),
        ([(r + 1, c + 1) for r, c in path()], "right", ["count from 1"]),
        (
            path(order=SOUTH_FIRST),
            "right",
            ["legal path", "another order", "yours has (2, 1), where ours has (1, 2)"],
        ),
        (path()[:-2], "explained", ["last two cells"]),
        (
            [(c + 1, r + 1) for r, c in path(order=SOUTH_FIRST)[:-2][::-1]],
            "explained",
            ["last two cells", "count from 1", "(column, row)", "goal to start", "another order"],
        ),
        (trace(memory="path"), "explained", ["erases its marks"]),
        (
            trace(memory="none") + trace(memory="none")[-2:] * 50,
            "explained",
            ["never sets its marks"],
        ),
        (
            [(1, 1), (1, 2), (2, 2), (3, 2)],
            "wrong",
            ["Cell number 3, (2, 2), is a wall", "ours has (1, 3)"],
        ),
        ([(1, 1), (1, 3)], "wrong", ["not next to"]),
        ([(1, 1), (1, 2), (2, 3)], "wrong", ["not one of the directions"]),
        ([(1, 1), (1, 2)], "wrong", ["ends on (1, 2)"]),
        ([(4, 4), (4, 5)], "wrong", ["begins on (4, 4)"]),
        ([(1, 1), (-1, 1)], "wrong", ["outside"]),
    ],
)
def test_explanations(cells, state, phrases):
    result, text = said(cells)
    assert result == state
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_legal_path_that_no_order_gives_is_not_wrong():
    cells = [(1, 1), (2, 1), (3, 2), (2, 3), (3, 3), (4, 4), (4, 5), (4, 6)]
    assert said(cells, Rules(CLOCKWISE_8))[0] == "right"
    assert "cuts a corner" in said(cells, Rules(CLOCKWISE_8, corners="never"))[1]


@given(mazes(4), rules, st.text("0123 ,()-\nDRUL:rc", max_size=30))
def test_any_text_gets_a_report_or_a_message(the_maze, the_rules, text):
    with suppress(BadInput):
        assert check(the_maze, Rules(the_rules.order[:4], corners=the_rules.corners), text).headline
