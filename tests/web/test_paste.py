from io import BytesIO

import pytest

from tests.forms import soup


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
