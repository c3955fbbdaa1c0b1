import pytest

from webapp.problems.queens.setup import QueensSetup


@pytest.mark.parametrize(
    ("size", "solutions", "placements"), [(4, 2, 16), (6, 4, 152), (8, 92, 2056), (10, 724, 35538)]
)
def test_counts(size, solutions, placements):
    run = QueensSetup(size).runs()[0].finish()
    assert (run.solutions, run.pushes) == (solutions, placements)


def test_first_solution_of_eight():
    run = QueensSetup(8).runs()[0].finish()
    run.seek(run.record.finds[0])
    assert ([queen.col for queen in run.path()[1:]], run.pushes) == ([0, 4, 7, 5, 2, 6, 1, 3], 113)
