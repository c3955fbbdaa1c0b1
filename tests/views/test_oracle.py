"""The oracle and the reader of boards are checked before they check anything."""

import json
from pathlib import Path

import pytest

from tests.forms import soup
from tests.views import boards
from tests.views.oracle import Maze, Queens, Search

REFERENCE = json.loads((Path(__file__).parents[1] / "data" / "reference-runs.json").read_text())


@pytest.mark.parametrize("entry", REFERENCE)
def test_the_oracle_makes_the_reference_runs(entry):
    for run in entry["runs"]:
        maze = Maze(" ".join(entry["maze"]), run["order"], run["memory"], run["corners"])
        search = Search(maze)
        path = search.last.path if search.last.outcome == "found" else ()
        assert [list(now.move[1]) for now in search.moments[1:]] == run["moves"]
        assert [list(cell) for cell in path] == run["path"]
        assert (search.last.outcome, maze.shortest()) == (run["outcome"], run["shortest"])


@pytest.mark.parametrize(
    ("size", "solutions", "placements"), [(4, 2, 16), (5, 10, 53), (6, 4, 152)]
)
def test_the_oracle_has_the_known_counts_of_queens(size, solutions, placements):
    last = Search(Queens(size)).last
    assert (len(last.finds), last.backtracks, last.outcome) == (solutions, placements, "found")


def test_the_reader_follows_offsets_transforms_and_copies():
    page = soup("""
        <g id="tile" transform="translate(60 0)">
          <path class="thread" d="M0 10l10 0m-10 0l0 10"/>
        </g>
        <svg class="board">
          <svg y="20"><use href="#tile"/><path class="walls" d="M10 0h20M0 10h.01"/></svg>
          <g transform="translate(10 30)rotate(90)"><path class="pacman" d="M0 0l3-2 0 4z"/></g>
        </svg>""")
    assert boards.read(page.svg) == {
        "thread": {frozenset({(3, 6), (3, 7)}), frozenset({(3, 6), (4, 6)})},
        "walls": {(2, 1), (2, 2), (2, 3), (3, 0)},
        "pacman": {((3, 1), "S")},
    }
