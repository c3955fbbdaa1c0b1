"""The listing never lies: each program is run, and must make the engine's moves."""

import subprocess
import sys
from itertools import islice, product
from random import Random

import pytest

from scripts.tools import compiler
from tests.mazes import FORK, maze
from webapp.course.listings import Program, listing, maze_program, source
from webapp.i18n import language
from webapp.mazes.generate import scattered
from webapp.search.backtracker import POP
from webapp.search.maze import DIRECTIONS, Cell, Maze
from webapp.search.queens import start_queens
from webapp.search.rules import CORNERS, Rules
from webapp.search.walker import stack_cells, start_run, walk

MOST = 3000  # Moves compared in a run that goes on for longer.


def output(program, code, folder, lines=MOST + 5):
    file = folder / f"program.{code}"
    file.write_text(source(program, code), "utf-8")
    command = [sys.executable, "-X", "utf8", file]
    if code == "c":
        command = [folder / "program"]
        flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic"]
        subprocess.run([compiler(), *flags, file, "-o", *command], check=True)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as child:
        printed = [line.strip() for line in islice(child.stdout, lines)]
        child.kill()
    return printed


def random_case(seed, memory, find_all):
    random = Random(f"{seed}{memory}{find_all}")
    if seed % 2:
        the_maze = scattered(7, 8, random.randint(3, 12), random.randrange(1000))
    else:
        walls = [(random.randrange(5), random.randrange(6)) for _ in range(random.randint(3, 11))]
        the_maze = Maze.with_walls(5, 6, walls, Cell(random.randrange(3), 0), Cell(4, 5))
    order = random.sample(
        list(DIRECTIONS) if seed % 3 else list("NESW"), 8 - seed % 3 if seed % 3 else 4
    )
    return the_maze, Rules(tuple(order), memory, CORNERS[seed // 2 % 3], find_all)


KINDS = [
    ("stack", "visited", False),
    ("stack", "path", False),
    ("recursive", "visited", False),
    ("recursive", "path", False),
    ("recursive", "previous", False),
    ("recursive", "path", True),
]


@pytest.mark.parametrize(
    ("kind", "code", "seed"), list(product(KINDS, ["py", "c"], range(8))), ids=str
)
def test_programs_make_the_engines_moves(kind, code, seed, tmp_path):
    language.set(["en", "zh", "de"][seed % 3])
    the_maze, rules = random_case(seed, *kind[1:])
    run = start_run(the_maze, rules)
    moves = [
        f"{'back' if run.log[-1] == POP else 'go'} {r} {c}" for r, c in islice(walk(run), MOST)
    ]
    printed = output(maze_program(kind[0], the_maze, rules), code, tmp_path)
    assert printed[: len(moves)] == moves
    if run.outcome in ("found", "no-path"):
        (last,) = printed[len(moves) :]
        if rules.find_all:
            assert last == f"paths: {len(run.finds)}"
        elif kind[0] == "recursive":
            assert last == run.outcome.replace("-", " ")
        else:
            path = "".join(f"({r},{c})" for r, c in stack_cells(run)) or "none"
            assert (
                last.replace(" ", "").replace("),(", ")(").replace("[", "").strip("]")
                == f"path:{path}"
            )


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize("name", ["stack", "recursive"])
def test_start_equals_goal(name, code, tmp_path):
    (line,) = output(maze_program(name, maze("S. .."), Rules()), code, tmp_path)
    assert line == "found" or "(0, 0)" in line


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize("size", [4, 6, 7])
def test_queens_program(size, code, tmp_path):
    run, moves = start_queens(size), []
    while not run.outcome:
        before = list(run.problem.columns)
        run.advance()
        longer = max(before, run.problem.columns, key=len)
        if not run.exhausted:
            moves.append(f"{'back' if run.log[-1] == POP else 'go'} {len(longer) - 1} {longer[-1]}")
    printed = output(Program("queens", size=size), code, tmp_path)
    assert [line for line in printed if not line.startswith("solution")] == moves
    assert printed[-1] == f"solutions: {len(run.finds)}"


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize("calls", [1, 2, 4])
def test_four_calls_enter_the_engines_cells(calls, code, tmp_path):
    run = start_run(FORK, Rules(Rules().order[:calls]))
    entered = [FORK.start, *(cell for cell in walk(run) if run.log[-1] != POP)]
    printed = output(maze_program("four-calls", FORK, Rules(), calls), code, tmp_path)
    assert printed == [*(f"enter {r} {c}" for r, c in entered), run.outcome.replace("-", " ")]


@pytest.mark.parametrize("code", ["py", "c"])
def test_the_planted_bug_prints_what_each_language_of_the_lesson_says(app, code, tmp_path):
    lesson = app.extensions["course"]["stack"]
    block = lesson.blocks["buggy"]
    path = stack_cells(start_run(block.maze, Rules()).finish())
    assert output(block.program, code, tmp_path) == [f"{r} {c}" for r, c in path[:-2]]
    quoted = " ".join(str(cell) for cell in path[:-2])
    assert all(
        quoted in "".join(p for p in prose.parts if isinstance(p, str))
        for prose in lesson.proses.values()
    )


def test_a_listing_has_translated_comments_and_no_tags_or_printing():
    language.set("zh")
    lines = listing(maze_program("stack", FORK, Rules()), "py")
    text = "\n".join(line.code.striptags() for line in lines)
    assert "标记" in text
    assert "@" not in text
    assert "print" not in text
    assert [line.tags for line in lines if "pop" in line.code] == [["pop"]]
