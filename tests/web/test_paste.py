from io import BytesIO

import pytest

from tests.forms import soup, text_of


def test_a_bad_paste_or_upload_stays_in_the_box(client):
    text = "\nS.#\n<b>\n#.G"
    for data in ({"text": text}, {"file": (BytesIO(text.encode()), "maze.txt")}):
        answer = client.post("/en/lab/paste", data=data)
        assert (answer.status_code, soup(answer.text).textarea.string[1:]) == (400, text)


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_more_than_a_megabyte_is_refused_by_name(client, kind):
    answer = client.post("/en/lab/paste", data=b"text=" + b"0" * 2**21, content_type=kind)
    assert answer.status_code == 413
    assert "1 MB" in answer.text


def post(client, **data):
    return soup(client.post("/en/lab/paste", data=data).text)


def test_a_picture_does_not_fill_the_box(client):
    page = post(client, text="S.G", file=(BytesIO(b"\x89PNG\r\n\x1a\n\0"), "maze.png"))
    assert page.textarea.string.strip() == "S.G"
    assert "pictures are not read" in page.select_one(".wrong").text


def test_the_page_tells_what_each_line_is(client):
    page = post(client, text="Week 3\n2 3\n.#.\n...\n0 0 0 2")
    rows = [
        [text_of(cell) for cell in row.select("th, td")[:2]] for row in page.select(".lines tr")
    ]
    assert rows == [["1", "title"], ["2", "size"], ["3–4", "grid"], ["5", "start or goal"]]


@pytest.mark.parametrize(("goal", "why"), [("0,1", "wall"), ("7 7", "outside"), ("x", "a row")])
def test_a_bad_goal_has_its_message_beside_it_and_nothing_runs(client, goal, why):
    page = post(client, text="S#.\n..G", start="1, 0", goal=goal, run="1")
    assert why in page.select_one("#goal--field .mistake").text
    assert page.select_one("#goal")["value"] == goal
    assert "start on (1, 0)" in text_of(page.select_one("#verdict"))


def test_swapping_wall_and_floor(client):
    page = post(client, text="S10\n01G", swap="1")
    assert page.select_one("[name='is:0'][checked]")["value"] == "wall"


def test_a_bad_order_in_the_address_is_named(client):
    answer = client.get("/en/lab/paste?own=sideways")
    assert answer.status_code == 400
    assert "SIDEWAYS" in soup(answer.text).select_one(".wrong").text
