"""The timeline's marks and the tree's map, against the 4-queens tree as worked out by hand."""

import re

from hypothesis import given
from hypothesis import strategies as st

from tests.forms import Stepper
from tests.mazes import mazes
from webapp.problems.maze.rules import Rules
from webapp.problems.maze.run import MazeRun
from webapp.problems.queens.setup import QueensSetup
from webapp.stepper.outline import Outline


def test_four_queens():
    outline = Outline(QueensSetup(4).runs()[0].finish().record)
    length, is_whole, dead_ends, finds = outline.extent
    steps = [
        [round(int(x) * 32 / 1000) for x in re.findall(r"M(\d+)", d)] for d in (dead_ends, finds)
    ]
    assert (length, is_whole, steps) == (32, True, [[2, 5, 27, 30], [12, 20]])
    # 16 placements: two branches of four end in a solution.
    assert [data.count("M") for data in (outline.map.dead, outline.map.solved)] == [8, 8]
    assert outline.map.nodes.count("M") == 1 + 16
    assert [int(y) for y in outline.branch(12)[1:].split()[1::2]] == [200, 150, 100, 50, 0]


@given(mazes(), st.integers(0, 1000), st.integers(0, 200))
def test_a_point_of_the_map_names_a_node_that_is_on_the_stack_then(the_maze, x, y):
    run = MazeRun(the_maze, Rules()).finish()
    node = Outline(run.record).node_at(x, y)
    run.seek(int(x * (run.step + 1) / 1000 + 1e-9), 0)
    assert node in run.nodes_to(run.node)


def test_the_session_moves_one_step_while_the_timeline_knows_the_end(app, client):
    stepper = Stepper(client, "/en/queens").press()
    assert stepper.form.select_one("[name=step]")["data-length"] == "4112"
    session = app.extensions["sessions"].take(
        {f["name"]: f["value"] for f in stepper.form.select("[type=hidden]")}
    )
    assert len(session.runs[0].record.tops) <= 3


def test_end_extends_a_run_that_was_cut_off(client):
    stepper = Stepper(client, "/en/queens?queens=9")
    assert stepper.text(".tree-map small") == "the first 4,200 steps"
    stepper.press("end").press("reset")
    assert stepper.form.select_one("[name=step]")["data-length"] == "16786"
    assert not stepper.form.select(".tree-map small, .goes-on")
