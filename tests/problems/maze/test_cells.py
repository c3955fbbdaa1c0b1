import pytest

from webapp.inputs import BadInput
from webapp.problems.spelling import directions, move_words, read_cells


@pytest.mark.parametrize("text", ["1,2", " 1 2 ", "(1, 2)", "（1，2）", "[1][2]", "R1C2"])
def test_a_typed_cell(text):
    assert read_cells(text) == [(1, 2)]


@pytest.mark.parametrize("text", ["", "7", "here", "1 2 3 4 5", "(1, 2) 3"])
def test_what_is_no_cell_is_refused(text):
    with pytest.raises(BadInput, match="not a cell"):
        read_cells(text)


def test_se_is_one_move_only_where_there_are_diagonals():
    assert list(directions("se", diagonal=True)) == ["SE"]
    assert list(directions("se", diagonal=False)) == ["S", "E"]


def test_a_line_with_another_word_has_no_moves():
    assert move_words("path: right, down") == ["right", "down"]
    assert move_words("right, done") == []
