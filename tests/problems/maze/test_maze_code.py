import base64
import zlib
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import maze, mazes, rules
from webapp.inputs import BadInput
from webapp.problems.cells import Cell
from webapp.problems.kinds import read_setup
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.links import read_order
from webapp.problems.maze.maze_code import decode, encode
from webapp.problems.maze.setup import MazeSetup

STORED = "1eNpj52JkZOWw_-HO2v5MQvw_ABVaBD8"


def packed(data):
    return "1" + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_a_stored_code_opens_for_good():
    picture = "########## #S...#...# ##.....#.# #....##### #..##....# #......#G# ##########"
    assert decode(STORED) == maze(picture)


@given(mazes(12), st.lists(rules, min_size=1, max_size=2))
def test_setups_survive_their_address(the_maze, rule_list):
    if len(rule_list) == 2:
        rule_list = [type(r)(r.order, r.memory, r.corners) for r in rule_list]
    setup = MazeSetup(the_maze, tuple(rule_list))
    assert read_setup(setup.params()) == setup


def test_the_largest_code_fits_an_address():
    random = Random(1)
    walls = [(r, c) for r in range(201) for c in range(201) if random.random() < 0.5]
    largest = Maze.with_walls(201, 201, walls, Cell(0, 0), Cell(200, 200))
    assert len(encode(largest)) < 6900
    assert decode(encode(largest)) == largest


@pytest.mark.parametrize("length", range(len(STORED)))
def test_a_cut_off_or_altered_code_is_refused(length):
    altered = STORED[:length] + ("A" if STORED[length] != "A" else "g") + STORED[length + 1 :]
    with pytest.raises(BadInput, match="cut off or altered"):
        decode(STORED[:length])
    with suppress(BadInput):  # A few bits are mere padding. No change gives another maze.
        assert decode(altered) == decode(STORED)


@pytest.mark.parametrize(
    "data",
    [
        bytes([201, 201, 0, 0, 0, 1]) + bytes(5_000_000),
        bytes([202, 1, 0, 0, 1, 0]) + bytes(26),
        bytes([0, 0, 0, 0, 0, 0]),
        bytes([1, 2, 0, 0, 0, 5, 0]),
        bytes([1, 2, 0, 0, 0, 1, 0b11]),
        bytes([1, 2, 0, 0, 0, 1, 0b100]),
    ],
    ids=["inflates hugely", "too tall", "empty", "goal outside", "start on a wall", "extra bits"],
)
def test_a_forged_code_is_refused(data):
    with pytest.raises(BadInput):
        decode(packed(data))


@given(st.text(max_size=40) | st.binary(max_size=12).map(packed))
def test_any_code_gives_a_sound_maze_or_a_message(code):
    try:
        result = decode(code)
    except BadInput:
        return
    assert decode(encode(result)) == result


@pytest.mark.parametrize(
    "text", ["E,S,W,N", " e s  w n ", "O; S; W; N", "东、南，西 北", "东南西北", "eswn"]
)
def test_orders_as_people_type_them(text):
    assert read_order(text) == ("E", "S", "W", "N")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("E,X", "“X” is not a direction"), ("E,E", "twice"), (",", "not a direction")],
)
def test_bad_orders(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_order(text)
