"""A teacher's lessons, added with --lessons."""

import re

import pytest

from tests.forms import soup, text_of
from webapp import ROOT, create_app
from webapp.cli import main
from webapp.course.prose import LessonError

# The example in the manual, so that the manual is held to the product. Stored lessons look like it.
FILES = dict(
    re.findall(
        r"`detour/(\S+)`:\n\n```\w*\n(.*?)```",
        (ROOT / "docs" / "lessons.md").read_text("utf-8"),
        re.DOTALL,
    )
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "detour").mkdir()
    for name, text in FILES.items():
        (tmp_path / "detour" / name).write_text("\ufeff" + text, "utf-8", newline="\r\n")
    return tmp_path


def test_a_lesson_in_one_language_is_listed_and_shown_in_all(folder):
    client = create_app(lessons=folder).test_client()
    assert "A detour" in client.get("/zh/").text
    page = soup(client.get("/de/lessons/detour").text)
    assert page.article["lang"] == "en"
    assert "takes 8 moves" in text_of(page.article)
    assert len(page.select(".stepper")) == len(page.select(".options")) == 1


def test_markup_in_a_lesson_stays_text(folder):
    (folder / "detour" / "de.md").write_text(
        FILES["en.md"] + "\n<img src=x> [a](javascript:b)\n\n|a|\n|-:|\n|b|"
    )
    article = soup(create_app(lessons=folder).test_client().get("/de/lessons/detour").text).article
    assert not article.select("img, [href^=javascript], [style]")


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("lesson.toml", "answer = 2", "answer = ", "Invalid value"),
        ("lesson.toml", '"stepper"', '"steper"', "“kind” must be one of"),
        ("lesson.toml", "views =", "veiws =", "“veiws” is no setting"),
        ("lesson.toml", '"stack"', '"stak"', "no view called “stak”"),
        ("lesson.toml", "room.txt", "rom.txt", "rom.txt cannot be read"),
        ("lesson.toml", '"found"', '"loop"', "the run gives found"),
        ("lesson.toml", "number =", "numbr =", "“numbr” does not belong"),
        ("lesson.toml", "blocks.why", "blocks.Why", "cannot be called"),
        ("lesson.toml", "blocks.why", "blocks.continue", "cannot be called"),
        ("en.md", "::: why", "::: how", "“how” is not defined"),
        ("en.md", "demo.length", "demo.lenght", "“lenght” is no figure"),
        ("en.md", "# A detour", "A detour", "begins with “# Title”"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(folder, name, old, new, cause):
    line = FILES[name][: FILES[name].index(old)].count("\n") + 1
    (folder / "detour" / name).write_text(FILES[name].replace(old, new, 1), "utf-8")
    with pytest.raises(LessonError) as error:
        create_app(lessons=folder)
    assert str(error.value).startswith(f"{folder / 'detour' / name}, line {line}: ")
    assert cause in str(error.value)


def test_the_command_reports_it_in_one_message(folder, capsys):
    (folder / "detour" / "room.txt").write_text("S.#\n.?.\n#.G")
    assert main(["--lessons", str(folder), "--port", "0", "--no-browser"]) == 2
    assert re.fullmatch(r".*lesson.toml, line \d+: .*room.txt.*Line 2.*\n", capsys.readouterr().err)
