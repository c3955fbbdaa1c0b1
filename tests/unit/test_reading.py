import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.mazes import maze, mazes
from webapp.inputs import BadInput
from webapp.mazes import write
from webapp.mazes.generate import corridors
from webapp.mazes.importing.legend import read_maze
from webapp.search.maze import Cell

WALLED = maze("###### #S.#.# ##...# #..#G# ######")
OPEN = maze("S.#. #... ..#G")
GAPS = maze("#S### #...# #.#.# ###G#")
DIGITS = ["111111", "100101", "110001", "100101", "111111"]


def table(rows, separator=",", left="", right=""):
    return "\n".join(left + separator.join(row) + right for row in rows)


FORMS = {
    "marked": (WALLED, "######\n#S.#.#\n##...#\n#..#G#\n######\n"),
    "Pacman": (WALLED, "######\n#C * #\n#*   #\n#  *o#\n######"),
    "food as goal": (WALLED, "%%%%%%\n%P % %\n%%   %\n%  %.%\n%%%%%%"),
    "A and B": (WALLED, "######\n#A # #\n##   #\n#  #B#\n######"),
    "CRLF, BOM and blank lines": (
        WALLED,
        "\ufeff\r\n######\r\n#S.#.#\r\n##...#\r\n#..#G#\r\n######\r\n\r\n",
    ),
    "CR": (OPEN, "S.#.\r#...\r..#G"),
    "doubled line ends": (OPEN, "S.#.\n\n#...\n\n..#G"),
    "title and indent": (OPEN, "Maze for week 3\n\n\t S.#.\n\t #...\n\t ..#G\n\nGood luck"),
    "short title, underlined": (OPEN, "Ex 3\n------\nS.#.\n#...\n..#G"),
    "title and doubled line ends": (
        OPEN,
        "Level;;;\r;;;\rS;.;#;.\r\r#;.;.;.\r\r.;.;#;G\r\r;;;\r;;;",
    ),
    "joined by spaces": (WALLED, "# # # # # #\n# S   #   #\n# #       #\n#     # G #\n# # # # # #"),
    "first indent lost": (OPEN, "S.#.\n    #...\n    ..#G"),
    "pandas": (maze("S.# #.. #.G"), ",0,1,2\n0,0,0,1\n1,1,0,0\n2,1,0,0"),
    "empty cells and rows": (maze("S.#. .... .#.G"), "\t\tx\t\n\t\t\t\n\tx\t\t"),
    "O and X": (GAPS, "#O###\n#   #\n# # #\n###X#"),
    "nine as goal": (maze("S.#. #..G ..#."), "0 0 1 0\n1 0 0 9\n0 0 1 0"),
    "border of noughts": (
        maze("#S### #...# #.#.# #...# ###G#"),
        "01000\n01110\n01010\n01110\n00010",
    ),
    "stated ends": (maze(".S# ..G"), "m = [[0,0,1],[0,0,0]]\nstart, end = (0, 1), (1, 2)"),
    "stated legend": (
        maze("#S. ..G"),
        "// 1 = open path, 0 = blocked\n{{0,1,1},{1,1,1}}\nstart_pos = (0, 1)",
    ),
    "stated in Chinese": (maze("#S. ..G"), "//0表示墙，1表示通路，入口：(0,1)\n{{0,1,1},{1,1,1}}"),
    "defined legend": (
        maze("#S. ..G"),
        "#define WALL 0\nint m[2][3] = {{0,1,1},{1,1,1}}; // start: (0,1)",
    ),
    "two obstacles on the edge": (
        maze("S.#.. .##.. ..... .###. .#..G"),
        "00100\n01100\n00000\n01110\n01000",
    ),
    "pandas without index": (maze("S.# #.G"), "0,1,2\n0,0,1\n1,0,0"),
    "savetxt": (maze("S# .G"), "0.00e+00 1.00e+00\n0.00e+00 0.00e+00"),
    "a row of nothing but floor": (maze("S..# .... #..G"), "S  #\n    \n#  G"),
    "single spaces as floor": (maze("S.# ... #.G"), "S #\n   \n# G"),
    "spaced noughts and crosses": (OPEN, "O O X O\nX O O O\nO O X O"),
    "Chinese title": (OPEN, "迷宫\nS.#.\n#...\n..#G"),
    "code fence": (OPEN, "```\nS.#.\n#...\n..#G\n```"),
    "map header": (OPEN, "type octile\nheight 3\nwidth 4\nmap\n..@.\n@...\n..@."),
    "lost trailing spaces": (OPEN, "S #\n#\n  #G"),
    "dashes": (OPEN, "--@-\n@---\n--@-"),
    "spaced symbols": (OPEN, "S . # .\n# . . .\n. . # G"),
    "blocks": (WALLED, table(DIGITS, "").replace("1", "█").replace("0", " ")),
    "double blocks": (WALLED, table(DIGITS, "").replace("1", "██").replace("0", "  ")),
    "emoji": (WALLED, table(DIGITS, "").replace("1", "⬛\ufe0f").replace("0", "⬜")),
    "Chinese cells": (WALLED, table(DIGITS, "").replace("1", "墙").replace("0", "路")),
    "digits": (WALLED, table(DIGITS, "")),
    "size header": (WALLED, "5 6\n" + table(DIGITS, " ")),
    "size header, columns first": (WALLED, "6,5\n" + table(DIGITS)),
    "semicolons": (WALLED, table(DIGITS, ";")),
    "trailing commas": (WALLED, table(DIGITS, ", ", right=",")),
    "bars": (WALLED, table(DIGITS, "|")),
    "quoted": (WALLED, table(DIGITS, '","', '"', '"')),
    "decimals": (WALLED, table(DIGITS, ".0,", right=".0")),
    "full-width": (WALLED, "｛" + table(DIGITS, "，", "｛", "｝，").replace("1", "１") + "｝；"),
    "two is wall": (WALLED, table(DIGITS).replace("1", "2")),
    "one is floor": (OPEN, "1 1 0 1\n0 1 1 1\n1 1 0 1"),
    "two and three as ends": (OPEN, "2,0,1,0\n1,0,0,0\n0,0,1,3"),
    "letters and gaps": (GAPS, "w,c,w,w,w\nw,c,c,c,w\nw,c,w,c,w\nw,w,w,c,w"),
    "start and one gap": (maze("##### #.S.# G.#.# #####"), "  +++++\n  + S +\n    + +\n  +++++"),
    "spreadsheet": (
        WALLED,
        "W\tW\tW\tW\tW\tW\nW\tS\t\tW\t\tW\nW\tW\t3\t\t\tW\nW\t\t\tW\tE\tW\nW\tW\tW\tW\tW\tW",
    ),
    "spreadsheet with margins": (
        WALLED,
        "Level one;;;;;;;\n;;;;;;;\n" + table(DIGITS, ";", ";", ";") + "\n;;;;;;;",
    ),
    "numbered rows and columns": (
        WALLED,
        ",0,1,2,3,4,5\n" + table(f"{n}{r}" for n, r in enumerate(DIGITS)),
    ),
    "C": (
        WALLED,
        "int m[M+2][N+2] = { /* 2, 3 */\n" + table(DIGITS, ",", "{", "}, // it's {1}") + "\n};",
    ),
    "C, flat": (OPEN, "int m[3][4] = {0,0,1,0,1,0,\n0,0,0,0,1,0};"),
    "C, flat lines": (OPEN, "int m[9][9] = {\n0,0,1,0,\n1,0,0,0,\n0,0,1,0,\n};"),
    "C, strings": (OPEN, 'char m[3][5] = {"S.#.",\n "#...",\n "..#G"};'),
    "C, with directions": (
        OPEN,
        "#include <stdio.h>\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[3][4] = "
        "{{0,0,1,0},{1,0,0,0},{0,0,1,0}};",
    ),
    "Java": (
        OPEN,
        "char[][] m = new char[][] {{'S','.','#','.'}, {'#','.','.','.'}, {'.','.','#','G'}};",
    ),
    "Python": (OPEN, "m = [  # 5 things\n [0, 0, 1, 0],\n [1, 0, 0, 0],\n [0, 0, 1, 0]]"),
    "Python, booleans": (
        OPEN,
        "((False, False, True, False), (True, False, False, False), (False, False, True, False))",
    ),
    "Python, one string": (OPEN, 'm = """\nS.#.\n#...\n..#G\n"""'),
    "printed lists": (OPEN, "[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 0, 1, 0]"),
    "NumPy": (OPEN, "[[0 0 1 0]\n [1 0 0 0]\n [0 0 1 0]]"),
    "thin walls": (
        maze("##### #S#G# #.#.# #...# #####"),
        "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+",
    ),
    "one row": (maze("S..#G"), "S..#G"),
    "one column": (maze("S . G"), "S\n.\nG"),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(form):
    expected, text = FORMS[form]
    assert read_maze(text).maze == expected


def test_what_was_assumed_is_said():
    reading = read_maze("Homework\n" + table(DIGITS))
    assert reading.legend == {"1": "wall", "0": "floor"}
    assert "line 1" in reading.notes[0]
    assert "corner inside the border" in reading.notes[1]
    assert "Several goals" in read_maze("S.G\n..G").notes[0]


def test_the_guess_can_be_overridden():
    reading = read_maze("010\n000", {"1": "floor", "0": "floor"}, goal=Cell(0, 1))
    assert reading.maze == maze("SG. ...")
    assert read_maze("101\n111", {"1": "floor"}).maze == maze("S#. ..G")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("S.#\n...\n\n..#\n..G", "Line 3 is empty"),
        ("2\n2 2\n01\n00\n\n2 2\n00\n00", "Line 5 is empty"),
        ("0 0 1\n0 0\n1 0 0\n0 0 0", "Line 2: this row’s length is 2"),
        ("S..#\n#...\n#..\n..#G", "Line 3"),
        ("S.#\n.?.\n#.G", "Line 2: is “\\?” wall"),
        ("S.#\n.S.\n#.G", "Line 2 holds a second start"),
        ('cell,E,W\n"(1, 1)",0,1\n"(2, 1)",1,0', "Line 2"),
        ("Dear class,\nplease solve this.", "Line 1"),
        ("a = [[0,1],[0,0]]\nb = [[0,0],[1,0]]", "Line 2: a second array"),
        ("m = [[0,1,0],\n[0,0,0],\n[0,", "never closed"),
        ("#..\n...\n...", "usual guess"),
        ("10111\n10000\n10101\n11101", "usual guess"),
        ("S . #\n     \n# . G", "Line 2 is empty"),
        ("0 0 1\n1 O 0\n1 0 0", "Line 2: is “O” wall"),
        ("5 5\n0 0 0 0 0\n0 1 0 1 0", "Line 1 gives the size, but 2 rows"),
        ("S#\n.G\nstart = (0, 1)", "must be floor"),
        ("S\0.\0G\0", "UTF-8"),
        ("S\ufffd\ufffd\n..G", "Line 1 is not UTF-8"),
        ("S" + "." * 200 + "G", "at most 201"),
        ("0\n" * 202, "at most 201"),
        ("0" * (2**20 + 1), "1 MB"),
        ("[" * 2**20, "201"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_maze(text)


@pytest.mark.parametrize("writer", [write.as_text, write.as_c, write.as_python])
@given(the_maze=mazes())
@example(the_maze=corridors(201, 201, 1))
def test_every_download_reads_back_the_same(writer, the_maze):
    assert read_maze(writer(the_maze)).maze == the_maze


PIECES = [
    *"01 2#.SG,;\t|+-[]{}()\"'=\n\n\n█x墙",
    "//",
    "/*",
    '"""\n',
    "m[2][2]",
    "start = (1, 9)",
    "5 5\n",
    "---",
    "²",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=30))
def test_any_text_gives_a_sound_maze_or_a_message(text):
    try:
        result = read_maze(text).maze
    except BadInput:
        return
    assert read_maze(write.as_text(result)).maze == result
