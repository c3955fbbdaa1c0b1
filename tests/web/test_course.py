"""The lessons and the catalogues are whole in every language."""

import re
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

import pytest
from babel.messages.pofile import read_po

from scripts.catalogues import extracted
from tests.forms import soup
from tests.mazes import maze
from webapp import ROOT
from webapp.course.lessons import load_course
from webapp.course.prose import Words
from webapp.i18n import LANGUAGES, LOCALE
from webapp.search.maze import Cell, border
from webapp.search.rules import DIAGONAL_FIRST, Rules
from webapp.search.walker import start_run

COURSE = load_course()
TRANSLATED = sorted(LANGUAGES.keys() - {"en"})

# Links and progress hold these names. Add to them, but never change or remove one.
PERMANENT = {
    "try-fail-go-back": "by-hand dead-end how-far guess closed give-up",
    "maze-array": "numbers which-cell why-border tries neighbour guess",
    "stack": "frames resume now program popping buggy bug-maze bug",
    "recursion": (
        "no-calls one-call east-only two-calls when-south four-calls returning false-means "
        "both-stacks where-is-d"
    ),
    "circles": "no-marks sparse enough crowded trap fate build",
    "eight-directions": (
        "side-by-side bias best-order corner-rules squeeze only-eight still-circling sharp gives-up"
    ),
    "visited": "cure when-to-mark exhaust safe-to-refuse cost many reading",
    "shortest": "orders twice eight-longer all-paths bigger pocket erase which-tool",
    "queens": "four stuck program tree pruning eight recognise",
    "practice": (
        "by-hand guess guess-eight now deepest forgot same-moves circle only-eight eight-longer "
        "twice gives-up"
    ),
    "summary": "",
}


def test_slugs_and_block_ids_are_permanent():
    for slug, ids in PERMANENT.items():
        assert set(ids.split()) <= COURSE[slug].blocks.keys()


def test_claims_that_no_placeholder_or_expectation_covers():
    room = COURSE["maze-array"].blocks["numbers"].maze
    assert (room.is_wall(Cell(1, 4)), room.is_wall(Cell(4, 1))) == (True, False)

    sparse, crowded = (COURSE["circles"].blocks[name].maze.walls for name in ("sparse", "crowded"))
    assert sum(sparse) == len(border(15, 50)) + 50
    assert [b - a for a, b in zip(sparse, crowded, strict=True) if a != b] == [1] * 60

    after_south_east = start_run(maze("S... .... ...G"), Rules(DIAGONAL_FIRST, "previous"))
    after_south_east.seek(1)
    assert [after_south_east.problem.check(after_south_east, d) for d in range(8)].count(
        "reverse"
    ) == 5

    orders = COURSE["shortest"].blocks["orders"]
    goal_top_right = replace(orders.maze, goal=Cell(1, 5))
    a, b = (start_run(goal_top_right, rules).finish() for rules in orders.rules)
    assert b.depth > 2 * a.depth


def test_nine_lessons_each_with_things_to_do():
    lessons = [lesson for lesson in COURSE.values() if lesson.number]
    assert [lesson.number for lesson in lessons] == list(range(1, 10))
    assert all(len(lesson.tasks) >= 2 for lesson in lessons)


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_places(code):
    with (LOCALE / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    wanted = extracted()
    assert len(catalogue) == len(wanted)
    for message in list(wanted)[1:]:
        translation = catalogue.get(message.id, message.context)
        assert translation, message.id
        assert not translation.fuzzy, message.id
        source = message.id[-1] if message.pluralizable else message.id
        for text in translation.string if message.pluralizable else [translation.string]:
            assert text, message.id
            assert set(re.findall(r"%\(?\w*|\|", text)) == set(re.findall(r"%\(?\w*|\|", source)), (
                text
            )
            assert text.count("|") == source.count("|")


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("slug", COURSE)
def test_a_translation_has_the_same_figures_options_quotes_and_links(slug, code):
    def outline(code):
        prose, text = (
            COURSE[slug].proses[code],
            (ROOT / "lessons" / slug / f"{code}.md").read_text("utf-8"),
        )
        blocks = [
            (p.block.id, bool(p.text), len(p.options)) for p in prose.parts if isinstance(p, Words)
        ]
        return blocks, len(prose.sections), set(re.findall(r"\{\{.*?\}\}|\]\(.*?\)", text))

    assert outline(code) == outline("en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_markdown_is_left_over_and_no_link_is_broken(client, code):
    pages = [f"/{code}/lessons/{slug}" for slug in COURSE]
    pages += [
        f"/{code}/{p}" for p in ("", "compare", "lab", "lab/generate", "queens", "experiment")
    ]
    links = set()
    for place in pages:
        page = soup(client.get(place, follow_redirects=True).text)
        ids = [element["id"] for element in page.select("[id]")]
        assert len(ids) == len(set(ids)), place
        for link in page.select("a[href]"):
            assert not link["href"].startswith("#") or link["href"][1:] in [*ids, "top"]
            links.add(urljoin(place, link["href"]).partition("#")[0])
        for element in page.select("pre, code"):
            element.decompose()
        assert not re.search(
            r"\*|`|:::|\{\{|\]\(|%\(|\|-|^#", page.main.get_text(), re.MULTILINE
        ), place
    assert [link for link in links if urlsplit(link).netloc] == []
    assert [
        link for link in links if client.get(link, follow_redirects=True).status_code != 200
    ] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_questions_explain_each_option_but_not_beforehand(client, code):
    for lesson in COURSE.values():
        place = f"/{code}/lessons/{lesson.slug}?seed=1".replace("lessons/practice", "practice")
        page = client.get(place).text
        assert "data-solved" not in page
        for part in lesson.proses[code].parts:
            for number, (_option, why) in enumerate(getattr(part, "options", []), 1):
                data = {"block": part.block.id, "option": number}
                answer = client.post(place, data=data, headers={"HX-Request": "true"}).text
                assert why in answer
                assert why not in page
                assert not re.search(r"\*|`", soup(why).get_text())
                assert ("data-solved" in answer) == (number == part.block.answer)


def test_the_fog_hides_the_maze_from_the_pages_source(client):
    block = soup(client.get("/en/lessons/try-fail-go-back").text).select_one(".walk-block")
    assert not block.select(".goal, .stepper")
    assert block.select_one(".walls")["d"].count("M") == 3


def test_exercises_answer_without_javascript_too(client):
    data = {"block": "now", "cells": "1 1\n1 2\n2 2\n3 2\n4 2"}
    page = soup(client.post("/en/lessons/stack", data=data).text)
    assert page.h1
    assert page.select_one(".stack-block .feedback.right")


def test_practice_is_fresh_unless_the_link_fixes_it(client):
    def walls(seed):
        return [
            w["d"]
            for w in soup(client.get(f"/en/practice?seed={seed}").text).select(
                ".predict-block .walls"
            )
        ]

    assert "/en/practice?seed=" in client.get("/en/practice").location
    assert walls(1) == walls(1) != walls(2)
