from hypothesis import given
from hypothesis import strategies as st

from webapp.problems.maze.experiment import OBSTACLES, Plan, Tally


@given(st.integers(0, 2000), st.integers(0, 2000), st.integers(1, 2000))
def test_a_row_adds_up_to_100_percent(found, missed, impossible):
    counts, percents = (found, missed, impossible), Tally(found, missed, impossible).percents()
    assert sum(percents) == 100
    assert all(abs(p - 100 * n / sum(counts)) < 1 for p, n in zip(percents, counts, strict=True))


def test_seeds_share_no_fields_and_small_ones_keep_theirs():
    def fields(seed):
        return {Plan(seed=seed).field_seed(o, index) for o in OBSTACLES for index in range(200)}

    assert not fields(1) & (fields(2) | fields(1001) | fields(2001))
    assert Plan(seed=7).field_seed(100, 3) == 7_200_003
