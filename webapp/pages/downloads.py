"""Files to take away: the maze, the trace, the board as a picture, and whole programs."""

import re

from flask import Blueprint, Response, render_template, request

from webapp import ROOT
from webapp.course import listings
from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.mazes import write
from webapp.mazes.address import MazeSetup, QueensSetup, read_setup
from webapp.pages.steps import open_stepper

blueprint = Blueprint("downloads", __name__)

_MAZE_WRITERS = {"txt": write.as_text, "c": write.as_c, "py": write.as_python}


def _file(name: str, text: str, mimetype: str = "text/plain") -> Response:
    return Response(
        text, mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


def maze_setup() -> MazeSetup:
    setup = read_setup(request.args)
    if isinstance(setup, QueensSetup):
        raise BadInput(_("This address names no maze."))
    return setup


@blueprint.get("/download/maze.<any(txt,c,py):form>")
def maze(form: str) -> Response:
    return _file(f"maze.{form}", _MAZE_WRITERS[form](maze_setup().maze))


@blueprint.get("/download/trace.csv")
def trace() -> Response:
    setup = maze_setup()
    return _file("trace.csv", write.trace_csv(setup.maze, setup.rules[0]), "text/csv")


@blueprint.get("/download/program.<any(py,c):code>")
def program(code: str) -> Response:
    setup = read_setup(request.args)
    if isinstance(setup, QueensSetup):
        program = listings.Program("queens", size=setup.size)
    else:
        program = listings.read_program(request.args, setup.maze, setup.rules[0], default="stack")
    return _file(f"{program.name.replace('-', '_')}.{code}", listings.source(program, code))


@blueprint.get("/download/board.svg")
def board() -> Response:
    session = open_stepper(read_setup(request.args), ["none"])
    picture = render_template("stepper/export.svg", scene=session.scenes[0], style=_board_style())
    return _file(f"board-step-{session.step}.svg", picture, "image/svg+xml")


def _board_style() -> str:
    """The board's rules in the light palette, without variables: slide programs know none."""
    palette, rules = (
        (ROOT / "static" / "css" / name).read_text("utf-8")
        for name in ("0-palette.css", "board.css")
    )
    colours = dict(re.findall(r"(--[\w-]+): (#\w+)", palette.partition("@media")[0]))
    return re.sub(r"var\((--[\w-]+)\)", lambda variable: colours[variable[1]], rules)
