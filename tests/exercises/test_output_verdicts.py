"""Single outputs, and what the check must say of each."""

from pathlib import Path

import pytest

from tests.mazes import maze
from tests.solvers import Search, drawn, every_path, letters, listed
from webapp.exercises.output.report import check, printed_path
from webapp.inputs import BadInput
from webapp.problems.maze.rules import CLOCKWISE_8, Rules
from webapp.problems.maze.writing import trace_csv

MAZE = maze("""
    ########
    #S.....#
    #.#.#..#
    #...####
    #.#...G#
    ########
""")
CLOSED = maze("###### #S..## #.#.## ####G# ######")
SEARCH, SOUTH_FIRST = Search(MAZE), Search(MAZE, "DRUL")
PATH, ENTERED = SEARCH.path, SEARCH.entered
EVERY_MOVE = {"at": "{} {}", "back": "{} {}"}
DIAGONAL = [(1, 1), (2, 1), (3, 2), (4, 3), (4, 4), (4, 5), (4, 6)]
CIRCLE = listed([(r, c) for r, c in ENTERED[:5]] + [(1, 6), (1, 5)] * 40, between="\n")
ALL = [listed(path) for path in every_path(MAZE)]


def said(text, the_maze=MAZE, rules=None, kind=None):
    """Kind, verdict and cause; and the verdict's words."""
    report = check(
        the_maze, rules or Rules(), text if isinstance(text, str) else listed(text), kind
    )
    verdict = report.verdict
    words = " ".join([verdict.headline, *verdict.findings]).replace("\xa0", " ")
    return f"{report.kind} {verdict.state} {verdict.cause}".strip(), words


def assert_said(result, summary, phrases):
    assert result[0] == summary, result[1]
    assert [phrase for phrase in phrases if phrase not in result[1]] == [], result[1]


def stars(cells):
    return drawn(MAZE, dict.fromkeys(cells, "*"))


def arrows(names):
    return drawn(MAZE, dict(zip(PATH, [*letters(PATH, names), "G"], strict=True)))


@pytest.mark.parametrize(
    ("name", "rows", "summary", "phrase"),
    [
        ("all-paths", None, "all right", "2 legal paths"),
        ("dropped-line", None, "path wrong through-walls", "past the goal. Cell number 8, (4, 5)"),
        ("grid-as-cells", "S.# #.. ##G", "grid right", "the reference run finds"),
        ("marked-grid", None, "grid right", "the reference run finds"),
        ("numbered-path", "S..# #... ..#. #..G", "path right", "the reference run finds"),
        ("says-no-path", "##### #S#.# ###G# #####", "none right", "has no path"),
        ("trace-then-grid", "S..# #... ..#. #..G", "path right", "the reference run finds"),
    ],
)
def test_saved_outputs(name, rows, summary, phrase):
    text = (Path(__file__).parents[1] / "data" / "outputs" / f"{name}.txt").read_text()
    the_maze = maze(rows or "####### #S..#.# #.#...# #...#G# #######")
    assert_said(said(text, the_maze), summary, [phrase])


@pytest.mark.parametrize(
    "text",
    [
        "[[1, 1], [1, 2], [2, 2]]",
        "（1，1）→（1，2）→（2，2）",
        "Path of length 2:\n1. (1,1,0)\n2. (1,2,1)\n3. (2,2,-1)",
        "(1,1,→) (1,2,南) (2,2,0)",
        "maze[1][1] maze[1][2] maze[2][2]",
        "(row=1, col=1) (row=1, col=2) (row=2, col=2)",
        "col 1 row 1, col 2 row 1, col 2 row 2",
        "1 1\r\n1 2\r\n2 2\r\nlength: 2",
        "1,1 -> 1,2 -> 2,2",
        "1,1-1,2-2,2",
        "1 1; 1 2; 2 2;",
        "1,1 r1c2 (2,2)",
        "step 0: 1 1\nstep 1: 1 2\nstep 2: 2 2",
        "the node is 1 1 the node is 1 2 the node is 2 2",
        "r1c1 R1C2 r2c2",
        "第1步：1,1\n第2步：1,2\n第3步：2,2",
        "2\n1 1 0\n1 2 1\n2 2 -1",
        *("RD", "Path: ES", "right, down", "R -> D", "→↓", "右下", "['R', 'D']", "OS"),
    ],
)
def test_spellings(text):
    report = check(maze("#### #S.# ##G# ####"), Rules(), text)
    assert (report.verdict.state, report.picture.path) == ("right", [(1, 1), (1, 2), (2, 2)])


@pytest.mark.parametrize(
    ("text", "summary", "phrases"),
    [
        (PATH, "path right", ["the path that the reference run finds"]),
        (f"Path from (1,1) to (4,6):\n{listed(PATH)}\nReached (4,6)", "path right", ["run finds"]),
        (f"(1,1)->(4,6)的路径:\n{listed(PATH)}", "path right", ["run finds"]),
        (f"{listed(PATH)}\nShortest: false\nAgain? no", "path right", ["run finds"]),
        (f"DFS path: {ALL[0]}\nBFS path: {ALL[1]}", "path right", []),
        (f"Path: {listed(PATH)}\nVisited: {listed(ENTERED)}", "path right", ["run finds"]),
        (f"{listed(PATH)}\n{''.join(letters(PATH))}", "path right", ["run finds"]),
        (listed(PATH[1:], "Moving to {},{}", "\n") + f"\nPath: {ALL[0]}", "path right", []),
        ("RRRDDDRR", "path right", ["last one first"]),
        (PATH[::-1], "path right", ["from goal to start"]),
        ([(c, r) for r, c in PATH], "path right", ["(column, row)"]),
        ([(r + 1, c + 1) for r, c in PATH], "path right", ["count from 1"]),
        (
            SOUTH_FIRST.path,
            "path right",
            ["another order", "yours has (2, 1), where ours has (1, 2)"],
        ),
        (PATH[1:], "path wrong path-ends", ["start is missing"]),
        (PATH[:-1], "path wrong path-ends", ["goal itself"]),
        (PATH[:-2], "path wrong path-ends", ["last two cells"]),
        (
            [(c + 1, r + 1) for r, c in SOUTH_FIRST.path[:-2][::-1]],
            "path wrong path-ends",
            ["last two cells", "count from 1", "(column, row)", "goal to start", "another order"],
        ),
        (ENTERED, "path wrong no-undo", ["no path: dead ends stayed in it", "not next to"]),
        (ENTERED[::-1], "path wrong no-undo", ["goal to start"]),
        (f"Backtracking solution:\n{listed(ENTERED)}", "path wrong no-undo", []),
        (f"Path found by DFS search: {listed(ENTERED)}", "path wrong no-undo", []),
        (f"Visited cells: 13\n{listed(ENTERED)}", "path wrong no-undo", []),
        (listed(ENTERED, "now at {},{}", "\n"), "path unsure no-undo", ["a trace, or a path"]),
        (PATH[:3] + PATH[5:], "path wrong", ["(4, 3), is not next to (1, 3)"]),
        ([(1, 1), (1, 2), (2, 2), (3, 2)], "path wrong through-walls", ["3, (2, 2), is a wall"]),
        ([(1, 1), (1, 2), (2, 3)], "path wrong", ["not one of the directions"]),
        ([(1, 1), (1, 2)], "path wrong", ["ends on (1, 2)"]),
        ([(4, 4), (4, 5)], "path wrong", ["begins on (4, 4)"]),
        ([(1, 1), (-1, 1)], "path wrong outside", ["outside"]),
        (DIAGONAL, "path unsure", ["right with 8 directions"]),
        ("S SE SE E E E", "path unsure", ["right with 8 directions"]),
        ("Path:\n" + listed(ENTERED, "Visit {},{}", "\n"), "path unsure no-undo", []),
        (listed(PATH, "{}-{}"), "path unsure", ["holds nothing"]),
        (listed(PATH) + "\n8 20", "path unsure", ["do not look like"]),
        (f"Start: (1, 1)\nGoal: (4, 6)\n{listed(PATH[:-1])}", "path wrong path-ends", []),
        ("0 0 1 1 1 0 0 3", "path unsure", ["do not look like"]),
        (listed(PATH[:4]) + "\n3 3 4 3 4\n" + listed(PATH[6:]), "path unsure", ["not be read"]),
        *((text, "path unsure", ["holds nothing"]) for text in ("8", "True", "File not found")),
        # Traces
        (SEARCH.log(**EVERY_MOVE), "trace right", ["move for move"]),
        (SEARCH.log(push="go {} {}", back="back {} {}")[7:], "trace right", ["move for move"]),
        (SEARCH.log(push="push {},{}", pop="pop {},{}"), "trace right", ["pushes and pops"]),
        (f"Visited: {listed(ENTERED)}", "trace right", ["cells that the reference run enters"]),
        (trace_csv(MAZE, Rules()), "trace right", ["move for move"]),
        ("\n".join(map(str, SEARCH.stacks)), "trace right", ["reference run enters"]),
        (SEARCH.log(**{"try": "try x={1} y={0}"}), "trace right", ["(column, row)"]),
        (SEARCH.log(**{"try": "{} {}"}), "trace unsure", ["looked at"]),
        (Search(MAZE, "RULD").log(**EVERY_MOVE), "trace right", ["another order"]),
        (Search(MAZE, erases=True).log(**EVERY_MOVE), "trace wrong erases-marks", ["erases"]),
        (listed(ENTERED[:7], "visit {},{}", "\n"), "trace wrong", ["stops before"]),
        (listed(PATH[:-1], "visit {},{}", "\n"), "trace unsure", ["beside the goal"]),
        (CIRCLE + "\n(1,", "trace wrong no-marks", ["caught in a loop", "never sets its marks"]),
        ("searching\n" * 100, "path wrong", ["caught in a loop"]),
        # All paths
        ("\n".join(ALL), "all right", ["all the paths", "2 legal paths"]),
        (str(every_path(MAZE)), "all right", []),
        (" ".join("".join(letters(path)) for path in every_path(MAZE)), "all right", []),
        ("\n".join([*ALL, f"最短路径如下:\n{ALL[0]}"]), "all right", ["2 legal paths"]),
        ("\n".join([*ALL, "No more paths."]), "all right", []),
        ("\n".join([*ALL, ALL[1]]), "all wrong", ["number 2 is printed more than once"]),
        (f"{ALL[0]}\n{listed([(1, 1), (2, 1), (2, 2)])}", "all wrong through-walls", ["number 2."]),
        ("\n".join(map(stars, every_path(MAZE))), "all right", []),
        # Grids
        (arrows(">v<^"), "grid right", ["run finds"]),
        (arrows("RDLU"), "grid right", ["run finds"]),
        ("\n".join(stars(PATH[:n]) for n in range(1, 10)), "grid right", ["run finds"]),
        (
            drawn(MAZE, floor="*") + "\n" + drawn(MAZE, dict.fromkeys(PATH, "-"), floor="*"),
            "grid right",
            [],
        ),
        (
            "0 1 2 3 4 5 6 7\n" + drawn(MAZE, dict.fromkeys(PATH, "2"), "1", "0", " "),
            "grid right",
            [],
        ),
        ("\n".join(row[1:-1] for row in stars(PATH).split()[1:-1]), "grid unsure", []),
        (
            "\n".join(f"#{row}#" for row in ["#" * 8, *stars(PATH).split(), "#" * 8]),
            "grid right",
            [],
        ),
        (stars(ENTERED), "grid wrong no-undo", ["dead ends stayed"]),
        (
            drawn(MAZE, {c: str(n) for n, c in enumerate(ENTERED, 1)}, between=" "),
            "grid unsure",
            [],
        ),
        (stars(PATH[:4]), "grid wrong", ["do not lead"]),
        (
            stars([(1, 1), (1, 2), (2, 2), (3, 2), *PATH[4:]]),
            "grid wrong through-walls",
            ["(2, 2)"],
        ),
        (stars(DIAGONAL), "grid unsure", ["8 directions"]),
        ("1 1 1 1 1\n1 2 2 0 1\n1 1 2 2 1\n1 1 1 1 1", "grid unsure", ["this maze’s size"]),
        (drawn(MAZE), "path unsure", ["holds nothing"]),
        # No path
        ("Found 0 paths", "none wrong", ["does have a path"]),
        (listed(ENTERED, "visit {},{}", "\n") + "\nFalse", "none wrong lost-result", []),
        (listed(ENTERED[:8], "visit {},{}", "\n") + "\nNO", "none wrong", ["It never goes from"]),
    ],
)
def test_verdicts(text, summary, phrases):
    assert_said(said(text), summary, phrases)


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (listed(Search(CLOSED).entered) + "\nNone", "none right"),
        (Search(CLOSED).log(**EVERY_MOVE), "trace right"),
        ("Traceback (most recent call last):\nValueError: No path found", "none right"),
        (listed(Search(CLOSED).entered), "path wrong no-path"),
        ("Path found!", "path wrong no-path"),
        ("IndexError: pop from empty list", "crash wrong"),
    ],
)
def test_a_maze_without_a_path(text, summary):
    assert_said(said(text, CLOSED), summary, [])


PYTHON = 'Traceback (most recent call last):\n  File "m.py", line 12, in go\n    {}\n    ~~^^\n{}'
JAVA = 'Exception in thread "main" java.lang.{}\n\tat Maze.go(Maze.java:12)'
OUT_OF = "ArrayIndexOutOfBoundsException: Index {0} out of bounds for length {0}"


@pytest.mark.parametrize(
    ("text", "cause", "phrase"),
    [
        (
            PYTHON.format("go(1, 2)", "RecursionError: maximum recursion depth"),
            "no-marks",
            "deeper",
        ),
        (PYTHON.format("if m[r][c]:", "IndexError: list index out of range"), "outside", "edge"),
        (PYTHON.format("x = s[-1]", "IndexError: list index out of range"), "", "full or empty"),
        (PYTHON.format("len(p)", "TypeError: object of type 'NoneType' has no len()"), "", "None"),
        (PYTHON.format("go(1, 1)", "NameError: name 'go' is not defined"), "", "does not point"),
        (PYTHON.format("go(1, 1)", "KeyboardInterrupt"), "", "was stopped"),
        (JAVA.format("StackOverflowError"), "no-marks", "Mark each"),
        (JAVA.format(OUT_OF.format(8)), "outside", "edge"),
        (JAVA.format(OUT_OF.format(100)), "", "full or empty"),
        ("Segmentation fault (core dumped)", "", "does not say why"),
        ("Speicherzugriffsfehler (Speicherabzug geschrieben)", "", "does not say why"),
        ("Process exited after 2.1 seconds with return value 3221225477", "", "does not say why"),
        ("Process finished with exit code -1073741571 (0xC00000FD)", "no-marks", "deeper"),
        (
            "==7==ERROR: AddressSanitizer: stack-overflow on address 0x10\n#0 0x4 in go",
            "no-marks",
            "",
        ),
        ("s.c:7:32: runtime error: index 8 out of bounds for type 'int [8]'", "outside", "edge"),
        (CIRCLE + "\n段错误 (核心已转储)", "no-marks", "again and again"),
        (CIRCLE.replace("\n", " ") + " Segmentation fault", "no-marks", "again and again"),
        (listed((1, c) for c in range(1, 12)) + "\nSegmentation fault", "through-walls", "(1, 7)"),
    ],
)
def test_crashes(text, cause, phrase):
    assert_said(said(text), f"crash wrong {cause}".strip(), ["crashed", phrase])


def test_deep_recursion_in_a_large_maze_is_not_blamed_on_the_marks():
    room = maze(" ".join(["S" + "." * 39, *["." * 40] * 38, "." * 39 + "G"]))
    assert_said(said("RecursionError: too deep", room), "crash wrong", ["too large"])


def test_an_explanation_must_explain_the_whole_output():
    through_walls = [(1, c) for c in range(1, 7)] + [(2, 6), (3, 6), (4, 6)]
    summary, words = said(through_walls)
    assert summary == "path wrong through-walls"
    assert "(3, 6), is a wall" in words and "column" not in words
    assert said("0,0 0,1 0,2 1,2 2,2", maze("S#. .#. ..G"))[0] == "path unsure"


def test_the_chosen_kind_is_judged():
    assert said(ENTERED, kind="trace")[0] == "trace right"
    assert said(SEARCH.log(**EVERY_MOVE), kind="path")[0] == "path wrong no-undo"
    assert said(PATH, kind="all")[0] == "all wrong"
    assert said(PATH, kind="grid")[0] == "grid unsure"
    assert said(PATH, kind="crash")[0] == "crash unsure"
    assert said("pas de chemin", CLOSED, kind="none")[0] == "none right"


def test_diagonals_follow_the_rules():
    assert check(MAZE, Rules(), listed(DIAGONAL)).verdict.offer == Rules(CLOCKWISE_8)
    assert said(DIAGONAL, rules=Rules(CLOCKWISE_8))[0] == "path right"
    assert "cuts a corner" in said(DIAGONAL, rules=Rules(CLOCKWISE_8, corners="never"))[1]


def test_dead_ends_that_can_be_threaded_are_not_called_right():
    room = maze("S..... #..... .##... ..#.#G")
    search = Search(room, "ULRD")
    assert len(search.path) < len(search.entered)
    assert said(drawn(room, dict.fromkeys(search.entered, "*")), room)[0] == "grid unsure"


def test_the_picture_shows_the_jump():
    picture = check(MAZE, Rules(), listed(ENTERED)).picture
    assert (picture.path, picture.flagged) == (ENTERED, (2, 3))


def test_every_line_is_accounted_for():
    text = f"{drawn(MAZE)}\nStart: (1, 1)\nPath:\n{listed(PATH)}\nLength: 8\nBye"
    assert [(s.role, s.places) for s in check(MAZE, Rules(), text).account] == [
        *(("echo", "1–6"), ("ends", "8"), ("remark", "9, 12"), ("cells", "10"), ("number", "11"))
    ]


@pytest.mark.parametrize(("text", "cause"), [(" \n", "Paste"), ("é" * 600_000, "1 MB")], ids=[0, 1])
def test_refusals(text, cause):
    with pytest.raises(BadInput, match=cause):
        check(MAZE, Rules(), text)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"Path from (1, 1) to (4, 6):\n{listed(PATH)}\nLength: 8", PATH),
        ("".join(letters(PATH)), PATH),
        (stars(PATH), PATH),
        (listed(ENTERED), ENTERED),
        (listed(PATH[::-1]), PATH[::-1]),
        ("Kein Weg gefunden.", "no-path"),
        *((text, "unreadable") for text in ("", "Hello", "Segmentation fault", "\n".join(ALL))),
    ],
)
def test_the_printed_path_is_given_as_written(text, answer):
    assert printed_path(MAZE, text) == answer
