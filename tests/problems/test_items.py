import pytest

from tests.forms import soup
from webapp.inputs import BadParam
from webapp.problems.items import labels, read_items, read_positive, written


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("3,1,2", (3, 1, 2)),
        (" 3  -1 , 007,", (3, -1, 7)),
        ("１，２\u3000３、４；５", (1, 2, 3, 4, 5)),
        ("['a', \"B\"]", ("a", "B")),
        ("{甲 乙 äöü}", ("甲", "乙", "äöü")),
        ("1 a", ("1", "a")),
        (" ", (9,)),
    ],
)
def test_what_is_read_can_be_written_and_read_again(text, items):
    assert read_items({"x": text}, "x", 5, "9") == items
    assert read_items({"x": written(items)}, "x", 5, "9") == items


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_items, "1 2 3 4", "Give 1 to 3 items, not 4."),
        (read_items, ",,", "Give 1 to 3 items, not 0."),
        (read_items, "1 abcd", "“abcd” cannot be an item."),
        (read_items, "1000", "“1000” cannot be an item."),
        (read_items, "1.5", "“1.5” cannot be an item."),
        (read_items, "a\\", "“a\\” cannot be an item."),
        (read_positive, "1 0", "from 1 to 999, not “0”."),
        (read_positive, "-2", "from 1 to 999, not “-2”."),
        (read_positive, "a", "from 1 to 999, not “a”."),
        (read_positive, "9" * 5000, "from 1 to 999, not “9999"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else value.__name__,
)
def test_bad_lists(read, text, message):
    with pytest.raises(BadParam) as error:
        read({"x": text}, "x", 3, "9")
    assert message in str(error.value)
    assert error.value.name == "x"


def test_only_equal_items_are_marked():
    assert labels((1, 2, 1, 3)) == ["1ᵃ", "2", "1ᵇ", "3"]
    assert len(set(labels((5,) * 12))) == 12


@pytest.mark.parametrize(
    ("kind", "most"), [("subsets", 8), ("permutations", 7), ("subset-sum", 12)]
)
def test_a_page_keeps_a_list_that_is_too_long_beside_its_message(client, kind, most):
    longest = ",".join(map(str, range(1, most + 1)))
    assert client.get(f"/en/{kind}?{kind}={longest}").status_code == 200
    answer = client.get(f"/en/{kind}?{kind}={longest},99")
    page = soup(answer.text)
    assert answer.status_code == 400
    assert page.select_one("input[aria-invalid]")["value"] == f"{longest},99"
    assert page.select_one(".mistake").text == f"Give 1 to {most} items, not {most + 1}."
