"""Images from a lesson's own folder."""

from urllib.parse import urljoin

import pytest

from tests.forms import soup
from webapp import create_app
from webapp.course.lessons import load_course
from webapp.course.loading.mistakes import LessonError

PAGE = "/de/lessons/drawn"
OPENING = "# Drawn\n\nWith pictures.\n\n"
TYPES = {"a.png": "png", "b.JPG": "jpeg", "c.gif": "gif", "more/图 1.webp": "webp"}
TYPES["e.svg"] = "svg+xml"


@pytest.fixture
def write(tmp_path):
    folder = tmp_path / "drawn"
    (folder / "more").mkdir(parents=True)
    for name in [*TYPES, "unnamed.png", "notes.txt", "../beside.png"]:
        (folder / name).write_text(name, "utf-8")
    (folder / "link.png").symlink_to(tmp_path / "beside.png")

    def write(text, opening=OPENING, settings=""):
        (folder / "en.md").write_text(opening + text, "utf-8")
        (folder / "lesson.toml").write_text(settings)
        return tmp_path

    return write


def test_each_image_is_served_wherever_it_stands(write, caplog):
    text = """![A](./a.png)

|x|
|-|
|![B](b.JPG)|

::: which
Which one? ![C](c.gif)
- ![D](<more/图 1.webp>)
  Because of ![E](e.svg)
- None.
  No.
"""
    folder = write(text, settings='[blocks.which]\nkind = "question"\nanswer = 1')
    client = create_app(lessons=folder).test_client()
    images = soup(client.get(PAGE + "?which=1").text).select("article img")
    assert [image["alt"] for image in images] == list("ABCDE")
    for image, (name, subtype) in zip(images, TYPES.items(), strict=True):
        with client.get(urljoin(PAGE, image["src"])) as answer:
            assert (answer.data.decode(), answer.mimetype) == (name, f"image/{subtype}")
            (policy,) = answer.headers.getlist("Content-Security-Policy")
            assert {"default-src 'none'", "sandbox"} <= set(policy.split("; "))
            assert "script" not in policy
            assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert not caplog.text


def test_nothing_else_is_served(write):
    folder = write("![A](a.png) `![code](unnamed.png)`\n\n    ![code](unnamed.png)")
    client = create_app(lessons=folder).test_client()
    (folder / "drawn" / "a.png").unlink()
    for name in ["a.png", "unnamed.png", "lesson.toml", "en.md", "../beside.png", "link.png"]:
        assert client.get(f"{PAGE}/{name}").status_code == 404
    assert client.get("/de/lessons/other/a.png").status_code == 404


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", "cannot be read: No such file"),
        ("../beside.png", "outside the lesson’s folder"),
        ("link.png", "outside the lesson’s folder"),
        ("/pictures/a.png", "outside the lesson’s folder"),
        (r"C:\pictures\a.png", "outside the lesson’s folder"),
        ("https://example.org/a.png", "is a web address"),
        ("//example.org/a.png", "is a web address"),
        ("notes.txt", "must end in one of"),
        ("", "must end in one of"),
    ],
)
def test_a_bad_image_is_reported_with_its_line(write, name, cause):
    with pytest.raises(LessonError, match=rf"en\.md, line 8: .*{cause}"):
        load_course(write(f"Words.\n\nMore words,\nand ![A]({name})."))


def test_the_first_paragraph_holds_no_image(write):
    with pytest.raises(LessonError, match=r"line 3: .*course page"):
        load_course(write("", opening="# Drawn\n\n![A](a.png)\n"))


@pytest.mark.parametrize(
    ("text", "cause", "shown"),
    [
        ("![](a.png)", "Describe the image", ["a.png"]),
        ("![D](more/图 1.webp)", "This image is shown as text", []),
        ("![A][far]\n\n[far]: https://example.org/a.png", "The image “https:", []),
    ],
)
def test_a_doubtful_image_is_a_warning(write, caplog, text, cause, shown):
    lesson = load_course(write(text))["drawn"]
    assert f"en.md, line 5: Warning: {cause}" in caplog.text
    assert list(lesson.images) == shown
    assert "".join(lesson.prose.parts).count("<img") == len(shown)
