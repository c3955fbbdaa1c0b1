"""The programs under lessons/programs/, fitted to a run's rules and the page's language.

A program is a Jinja template. A line may end in tags: `@push` and the like name the events of a
step that run it, and `@download` keeps it out of the listing beside the board.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp import ROOT
from webapp.i18n import _, language
from webapp.inputs import Fields, integer, one_of
from webapp.mazes import words
from webapp.mazes.write import array_rows
from webapp.search.maze import DIRECTIONS, Maze
from webapp.search.rules import Rules

CODE_LANGUAGES = {"py": "Python", "c": "C"}
MAZE_PROGRAMS = ("stack", "recursive", "four-calls", "short-path")

_TAGS = re.compile(r"((?: +@\w+)*)$")
_environment = Environment(
    loader=FileSystemLoader(ROOT / "lessons" / "programs"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals |= {"_": _, "words": words, "array_rows": array_rows, "steps": DIRECTIONS}


@dataclass(frozen=True)
class Program:
    name: str
    maze: Maze | None = None
    rules: Rules | None = None
    size: int = 0  # How many queens; for "four-calls", how many of the calls are written.


class Line(NamedTuple):
    code: str
    tags: list[str]


def maze_program(name: str, maze: Maze, rules: Rules, calls: int = 0) -> Program:
    """The named program; or the recursive one, which alone can do without marks or find all."""
    recursive = rules.memory == "previous" or rules.find_all
    return Program("recursive" if recursive else name, maze, rules, calls)


def read_program(fields: Fields, maze: Maze, rules: Rules, default: str | None = None) -> Program:
    """The program that a lesson's settings or a download's address name."""
    name = one_of(fields, "program", MAZE_PROGRAMS, default)
    calls = integer(fields, "calls", 0, len(rules.order), default=len(rules.order))
    return maze_program(name, maze, rules, calls)


def _lines(program: Program, code: str, whole: bool) -> list[Line]:
    text = _environment.get_template(f"{program.name}.{code}.jinja").render(
        vars(program), whole=whole
    )
    parts = (_TAGS.split(line, maxsplit=1) for line in text.strip("\n").split("\n"))
    return [Line(source, tags.replace("@", "").split()) for source, tags, _end in parts]


def source(program: Program, code: str) -> str:
    """The complete program, which prints what it finds."""
    text = "".join(line.code + "\n" for line in _lines(program, code, whole=True))
    # A compiler that reads UTF-8 as code page 936 may take the byte after a Chinese comment for
    # half a character. That byte must be a space that can be spared, and not the end of the line.
    return re.sub("//(.*)", r"/*\1 */", text) if code == "c" else text


def listing(program: Program, code: str) -> list[Line]:
    """The lines worth reading, as highlighted HTML."""
    return _listing(program, code, language.get())


@lru_cache(maxsize=128)
def _listing(program: Program, code: str, _language: str) -> list[Line]:
    lines = [line for line in _lines(program, code, whole=False) if "download" not in line.tags]
    html = highlighted("\n".join(line.code for line in lines), code).splitlines()
    return [Line(Markup(text), line.tags) for text, line in zip(html, lines, strict=True)]


def highlighted(text: str, code: str) -> str:
    return highlight(text, get_lexer_by_name(code, stripnl=False), HtmlFormatter(nowrap=True))
