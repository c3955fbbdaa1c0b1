"""The boards outside the stepper: exercises, worksheets and the exported picture."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forms import form_fields, soup, text_of
from tests.views import boards
from tests.views.expected import bare, check_maze_board, check_queens_board, in_fog, thread
from tests.views.oracle import Maze, Queens, Search, heading
from tests.views.panels import OUTCOMES
from tests.views.visiting import FORK, HALL, TRAP, address, mazes

LESSONS = Path(__file__).parents[2] / "lessons"
few = settings(max_examples=settings().max_examples // 8)


def exercise(client, lesson, name):
    """The form of a lesson's block, with its maze and its settings as the lesson's files say."""
    block = tomllib.loads((LESSONS / lesson / "lesson.toml").read_text("utf-8"))["blocks"][name]
    form = soup(client.get(f"/en/lessons/{lesson}").text).find("form", id=name)
    return form, Maze((LESSONS / lesson / block["maze"]).read_text()), block


def answer(client, form, **fields):
    data = dict(form_fields(form), **fields)
    page = client.post(form["hx-post"], data=data, headers={"HX-Request": "true"}).text
    return soup(page).find("form", id=form["id"])


def still(element):
    """The marks of a board on which it does not matter where the walker looks."""
    shown = boards.read(element.select_one(".board"))
    return boards.present(shown | {"pacman": [cell for cell, _way in shown.get("pacman", [])]})


def test_the_stack_quiz_numbers_the_cells_and_holds_back_the_thread(client):
    form, maze, block = exercise(client, "stack", "now")
    now = Search(maze).at(block["step"])
    labels = {(cell, str(n)) for n, cell in enumerate(now.entered, 1) if cell != now.path[-1]}
    asked = bare(maze) | {"label": labels, "pacman": {now.path[-1]}}
    assert still(form) == asked
    assert "thread" not in still(answer(client, form, cells=str(maze.start)))
    for fields in ({"cells": " ".join(map(str, now.path))}, {"do": "show"}):
        assert still(answer(client, form, **fields)) == asked | {"thread": thread(now.path)}


def test_the_hand_walk_shows_marks_and_neighbours_and_at_the_goal_everything(client):
    form, maze, _block = exercise(client, "try-fail-go-back", "by-hand")
    for now in Search(maze).moments[1:]:
        here, way = now.path[-1], heading(*now.move)
        form = answer(client, form, guess=way)
        known = bare(maze) if here == maze.goal else in_fog(maze, now.entered, here)
        due = boards.present(known | {"crumbs": now.entered, "pacman": {(here, way)}})
        assert boards.read(form.select_one(".board")) == due
    assert here == maze.goal


def sheets(client, maze, **more):
    return soup(client.get(address("worksheet", maze, **more)).text).select(".sheet")


def filled_rows(sheet):
    rows = [[text_of(cell) for cell in row.select("th, td")] for row in sheet.select("tbody tr")]
    return [row for row in rows if any(row[1:])]


def trace(search):
    rows = [["0", "start", str(search.problem.start), "1"]]
    for now in search.moments[1:]:
        move = f"push {now.taken}" if now.taken else "pop"
        rows.append([str(now.step), move, str(now.move[1]), str(len(now.path) or 1)])
    return rows


def check_sheet_and_key(sheet, key, maze):
    search = Search(maze, limit=40)
    last = search.last
    assert still(sheet) == boards.present(bare(maze))
    assert filled_rows(sheet) == trace(search)[:1]
    drawn = {"thread": thread(last.path), "pacman": last.path[-1:]}
    assert still(key) == boards.present(bare(maze) | drawn)
    assert filled_rows(key) == trace(search)
    ending = OUTCOMES[last.outcome] if last.outcome else "It goes on after step 40."
    assert ending in text_of(key)
    assert ending not in text_of(sheet)


@few
@given(maze=mazes)
def test_any_worksheet_and_its_key(client, maze):
    check_sheet_and_key(*sheets(client, maze), *sheets(client, maze, key=1), maze)


def test_each_variants_key_solves_the_maze_on_its_sheet(client):
    maze, seen = Maze(FORK), set()
    blank, keys = (sheets(client, maze, variants=5, key=key) for key in (0, 1))
    for sheet, key in zip(blank, keys, strict=True):
        maze.walls = still(sheet)["walls"]
        seen.add(frozenset(maze.walls))
        check_sheet_and_key(sheet, key, maze)
    assert len(seen) == 5


def exported(client, place):
    """The board of a download. Slide programs clip a nested svg, so it may have none."""
    picture = client.get(place).text
    assert ElementTree.fromstring(picture).findall(".//{*}svg") == []
    return soup(picture).svg


def check_export(client, maze, step, views):
    now = Search(maze).at(step)
    place = address("download/board.svg", maze, step=now.step, views=views)
    check_maze_board(exported(client, place), maze, now, views)


@pytest.mark.parametrize("maze", [Maze(HALL), Maze(TRAP, "E,S,N,W", "previous")], ids=repr)
def test_the_exported_end_of_a_run(client, maze):
    check_export(client, maze, 400, "numbers")


@few
@given(maze=mazes, step=st.integers(0, 60), views=st.sampled_from(["none", "numbers", "fog"]))
def test_any_exported_board(client, maze, step, views):
    check_export(client, maze, step, views)


@pytest.mark.parametrize("step", [5, 6, 13])
def test_exported_queens(client, step):
    board = exported(client, f"/en/download/board.svg?queens=5&step={step}")
    check_queens_board(board, 5, Search(Queens(5)).at(step))
