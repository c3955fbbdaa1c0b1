"""The listing never lies: each program is run, and must make the engine's moves."""

import re
import subprocess
import sys
from itertools import islice, pairwise, product
from random import Random

import pytest

from scripts.tools import compiler
from tests.forms import soup
from tests.mazes import FORK, maze
from webapp.course.listings import listing, source
from webapp.i18n import LANGUAGES, language
from webapp.problems.cells import DIRECTIONS, Cell
from webapp.problems.maze.generating import scattered
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.rules import CORNERS, Rules
from webapp.problems.maze.run import MazeRun
from webapp.problems.maze.setup import MazeSetup
from webapp.problems.queens.setup import QueensSetup

MOST = 3000  # Moves compared in a run that goes on for longer.


def built(text, code, folder):
    """The command that runs this source."""
    file = folder / f"program.{code}"
    file.write_text(text, "utf-8")
    if code == "py":
        return [sys.executable, "-X", "utf8", file]
    flags = ["-std=c99", "-O0", "-Wall", "-Wextra", "-Werror", "-pedantic"]
    subprocess.run([compiler(), *flags, file, "-o", folder / "program"], check=True)
    return [folder / "program"]


def last_line(command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[
        -1
    ]


def path_in(line):
    assert re.fullmatch(r"path: (none|\[?\(.*)", line)
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", line)]


def output(program, code, folder, lines=MOST + 5):
    command = built(source(program, code), code, folder)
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


def maze_program(name, the_maze, rules, calls=0):
    return MazeSetup(the_maze, (rules,)).program({"program": name, "calls": str(calls)})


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
    run = MazeRun(the_maze, rules)
    run.seek(MOST)
    moves = [
        "{} {} {}".format("back" if move.kind == "left" else "go", *move.target)
        for move in map(run.move, range(1, run.step + 1))
    ]
    printed = output(maze_program(kind[0], the_maze, rules), code, tmp_path)
    assert printed[: len(moves)] == moves
    if run.outcome in ("found", "no-path"):
        (last,) = printed[len(moves) :]
        if rules.find_all:
            assert last == f"paths: {run.solutions}"
        else:
            assert path_in(last) == run.path()


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize("name", ["stack", "recursive", "four-calls"])
def test_start_equals_goal(name, code, tmp_path):
    (line,) = output(maze_program(name, maze("S. .."), Rules()), code, tmp_path)
    assert path_in(line) == [(0, 0)]


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize("size", [4, 6, 7])
def test_queens_program(size, code, tmp_path):
    run, moves = QueensSetup(size).runs()[0].finish(), []
    for move in map(run.move, range(1, run.step + 1)):
        word, queen = ("back", move.origin) if move.kind == "left" else ("go", move.target)
        moves.append(f"{word} {queen.row} {queen.col}")
    printed = output(QueensSetup(size).program({}), code, tmp_path)
    assert [line for line in printed if not line.startswith("solution")] == moves
    assert printed[-1] == f"solutions: {run.solutions}"


@pytest.mark.parametrize("code", ["py", "c"])
def test_the_queens_program_needs_its_undo(code, tmp_path):
    text = source(QueensSetup(6).program({}), code)
    without, removed = re.subn(r".*(#|/\*) undo.*\n", "", text)
    assert removed == 1
    assert last_line(built(text, code, tmp_path)) == "solutions: 4"
    assert last_line(built(without, code, tmp_path)) == "solutions: 0"


HOOK = [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5)]


def downloaded(client, slug, block, code):
    page = soup(client.get(f"/en/lessons/{slug}").text)
    return client.get(page.select_one(f"#{block}--block a.for-{code}")["href"]).text


@pytest.mark.parametrize("code", ["py", "c"])
@pytest.mark.parametrize(
    ("block", "path"),
    [
        ("no-calls", []),
        ("one-call", []),
        ("two-calls", []),
        ("four-calls", HOOK),
        ("returning", HOOK),
    ],
)
def test_lesson_4s_downloads_print_the_path_without_dead_ends(client, block, path, code, tmp_path):
    text = downloaded(client, "recursion", block, code)
    assert path_in(last_line(built(text, code, tmp_path))) == path


@pytest.mark.parametrize("code", ["py", "c"])
def test_lesson_5s_download_prints_a_path_across_the_field(app, client, code, tmp_path):
    field = app.extensions["course"]["circles"].blocks["sparse"].fixed.maze
    text = downloaded(client, "circles", "no-marks", code)
    path = path_in(last_line(built(text, code, tmp_path)))
    assert (path[0], path[-1]) == ((1, 1), (13, 48))
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))
    assert not any(field.is_wall(Cell(*cell)) for cell in path)


@pytest.mark.parametrize("code", ["py", "c"])
def test_lesson_5s_trap_crashes_the_real_program(app, code, tmp_path):
    trap = app.extensions["course"]["circles"].blocks["trap"]
    command = built(
        source(maze_program("stack", trap.fixed.maze, *trap.fixed.rules), code), code, tmp_path
    )
    result = subprocess.run(with_small_stack(command), capture_output=True, text=True)
    assert "RecursionError" in result.stderr if code == "py" else result.returncode < 0
    assert result.stdout.count("go 1 4") > 200


def with_small_stack(command):
    """The command with the 1 MB of stack that Windows gives."""
    return ["sh", "-c", 'ulimit -c 0 && ulimit -s 1024 && exec "$@"', "sh", *command]


@pytest.mark.parametrize(
    ("name", "memory", "code", "side"),
    [
        *product(["recursive", "four-calls", "stack"], ["visited"], ["c"], [43, 201]),
        ("recursive", "previous", "c", 201),
        ("recursive", "visited", "py", 201),
        ("four-calls", "visited", "py", 201),
    ],
)
def test_the_deepest_search_fits_a_small_stack(name, memory, code, side, tmp_path):
    room = Maze.with_walls(side, side, [], Cell(0, 0), Cell(side - 1, side - 1))
    program = maze_program(name, room, Rules(("E", "W", "S"), memory), calls=3)
    command = with_small_stack(built(source(program, code), code, tmp_path))
    snake = [(r, c) for r in range(side) for c in range(side)[:: -1 if r % 2 else 1]]
    found = path_in(last_line(command))
    assert found == snake if memory == "visited" else found[-1] == room.goal


def as_code_page_936(data):
    """As Visual Studio reads a file in China: a high byte takes any next byte with it."""
    return re.sub(rb"(?s)[\x81-\xfe].|[\x80\xff]", b"x", data).decode("ascii")


@pytest.mark.parametrize("words", LANGUAGES)
def test_c_programs_mean_the_same_in_code_page_936(words):
    def code_of(text):
        command = [compiler(), "-E", "-P", "-x", "c", "-"]
        text = re.sub(r"#include <(.*?)>", r"\1", text)
        return subprocess.check_output(command, input=text, encoding="utf-8").split()

    language.set(words)
    programs = [
        QueensSetup(4).program({}),
        maze_program("recursive", scattered(50, 50, 0, 0), Rules()),
    ]
    programs += [maze_program(name, FORK, Rules(), 4) for name in ("four-calls", "short-path")]
    programs += [maze_program(kind[0], *random_case(2, *kind[1:])) for kind in KINDS]
    for text in (source(program, "c") for program in programs):
        assert code_of(as_code_page_936(text.encode())) == code_of(text)


@pytest.mark.parametrize("code", ["py", "c"])
def test_the_planted_bug_prints_what_each_language_of_the_lesson_says(app, code, tmp_path):
    lesson = app.extensions["course"]["stack"]
    block = lesson.blocks["buggy"]
    path = MazeRun(block.fixed.maze, Rules()).finish().path()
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
