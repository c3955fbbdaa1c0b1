import pytest

from webapp.i18n import language
from webapp.inputs import BadParam, integer
from webapp.problems.maze.links import read_order


@pytest.mark.parametrize(("code", "text"), [("en", "2,000"), ("de", "2.000"), ("zh", "２０００")])
def test_a_number_may_be_typed_as_its_label_prints_it(code, text):
    language.set(code)
    assert integer({"n": text}, "n", 1, 2000) == 2000


def test_a_decimal_is_no_grouped_number():
    with pytest.raises(BadParam, match="whole number"):
        integer({"n": "2.000"}, "n", 1, 2000)


@pytest.mark.parametrize(
    "text", ["south east north west", "Süden, Osten, Norden, Westen", "南东北西", "s-e-n-w", "SONW"]
)
def test_an_order_in_words(text):
    assert read_order(text) == ("S", "E", "N", "W")
