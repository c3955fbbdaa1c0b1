"""The lab: run, draw or generate any maze, check homework on it, or place queens."""

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from webapp.course import gallery
from webapp.inputs import BadInput, Fields, integer, one_of
from webapp.mazes import generate
from webapp.mazes.address import MazeSetup, read_queens, read_rules
from webapp.mazes.code import decode
from webapp.mazes.edit import edit
from webapp.pages.forms import read_forgivingly, read_seed, status
from webapp.pages.steps import open_stepper
from webapp.search.maze import MAX_SIDE, Maze
from webapp.search.queens import MAX_QUEENS, MIN_QUEENS
from webapp.templating import link

blueprint = Blueprint("lab", __name__)

GENERATORS = ("corridors", "loops", "scattered")


def _read(fields: Fields) -> MazeSetup:
    maze = decode(fields["maze"]) if "maze" in fields else gallery.maze_named("parting")
    return MazeSetup(maze, (read_rules(fields),))


def current_setup() -> tuple[MazeSetup, str]:
    """The maze and rules that every tab hands on, and what is wrong with a typed order."""
    return read_forgivingly(_read, typed=("own",))


@blueprint.get("/lab")
def run() -> tuple[str, int]:
    setup, error = current_setup()
    stepper = open_stepper(setup, ["stack", "compass"])
    return render_template("lab/run.html", setup=setup, stepper=stepper, error=error), status(error)


@blueprint.get("/queens")
def queens() -> str:
    setup = read_queens(request.args)
    stepper, sizes = open_stepper(setup, ["stack", "tree"]), range(MIN_QUEENS, MAX_QUEENS + 1)
    return render_template("lab/queens.html", setup=setup, stepper=stepper, sizes=sizes)


@blueprint.route("/lab/draw", methods=["GET", "POST"])
def draw() -> tuple[str, int]:
    setup, error = current_setup()
    mistake = ""
    try:
        setup = MazeSetup(edit(setup.maze, request.form), setup.rules)
    except BadInput as bad:
        mistake = str(bad)
    page = render_template("lab/draw.html", setup=setup, error=error, mistake=mistake)
    return page, status(error or mistake)


def _generated(fields: Fields) -> tuple[Maze, dict[str, object]]:
    kind = one_of(fields, "kind", GENERATORS, GENERATORS[0])
    rows = integer(fields, "rows", 5, MAX_SIDE, default=11)
    cols = integer(fields, "cols", 5, MAX_SIDE, default=21)
    percent = integer(fields, "percent", 0, 100, default=25)
    seed = read_seed(fields)
    if kind == "scattered":
        obstacles = generate.max_obstacles(rows, cols) * percent // 100
        maze = generate.scattered(rows, cols, obstacles, seed)
    else:
        maze = generate.corridors(rows, cols, seed, loops=kind == "loops")
    return maze, {"kind": kind, "rows": rows, "cols": cols, "percent": percent, "seed": seed}


@blueprint.get("/lab/generate")
def generator() -> tuple[str, int] | Response:
    setup, _error = current_setup()
    (maze, settings), error = read_forgivingly(_generated, ("rows", "cols", "percent", "seed"))
    made = MazeSetup(maze, setup.rules)
    if "run" in request.args and not error:
        place = link(".run", made)
        return (
            Response(headers={"HX-Redirect": place})
            if "HX-Request" in request.headers
            else redirect(place)
        )
    page = render_template(
        "lab/generate.html",
        # Merely opening this tab must not replace the maze that the other tabs are working on.
        setup=made if "kind" in request.args and not error else setup,
        made=made,
        settings=settings,
        gallery={title: MazeSetup(m, setup.rules) for title, m in gallery.lab_gallery().items()},
        error=error,
    )
    return page, status(error)
