"""The lab: run, draw or generate any maze, check homework on it, or place queens."""

from flask import Blueprint, g, render_template, request
from werkzeug import Response

from webapp.course import gallery
from webapp.i18n import N_
from webapp.inputs import BadField, Fields, integer, one_of
from webapp.mazes import generate
from webapp.mazes.address import MazeSetup, read_queens, read_rules
from webapp.mazes.code import decode
from webapp.mazes.edit import TOOLS, edit
from webapp.pages.forms import Mistake, go_to, mistakes, read_form, read_seed, status
from webapp.pages.steps import open_stepper
from webapp.search.maze import MAX_SIDE, Maze
from webapp.search.queens import MAX_QUEENS, MIN_QUEENS
from webapp.templating import link

blueprint = Blueprint("lab", __name__)

GENERATORS = ("corridors", "loops", "scattered")


def _read(fields: Fields) -> MazeSetup:
    maze = decode(fields["maze"]) if "maze" in fields else gallery.maze_named("parting")
    return MazeSetup(maze, (read_rules(fields),))


def lab_setup() -> MazeSetup:
    """The maze and rules that every tab hands on."""
    return read_form(_read, typed=("own",))


@blueprint.get("/lab")
def run() -> tuple[str, int]:
    setup = lab_setup()
    stepper = open_stepper(setup, ["stack", "compass"])
    return render_template("lab/run.html", setup=setup, stepper=stepper), status()


@blueprint.get("/queens")
def queens() -> str:
    setup = read_queens(request.args)
    stepper, sizes = open_stepper(setup, ["stack", "tree"]), range(MIN_QUEENS, MAX_QUEENS + 1)
    return render_template("lab/queens.html", setup=setup, stepper=stepper, sizes=sizes)


@blueprint.route("/lab/draw", methods=["GET", "POST"])
def draw() -> tuple[str, int]:
    setup = lab_setup()
    setup = MazeSetup(edited(setup.maze), setup.rules)
    g.address = setup.fields()
    return render_template("lab/draw.html", setup=setup), status()


def edited(maze: Maze, tools: tuple[str, ...] = TOOLS) -> Maze:
    """The maze after the edit in the request's form, unless one of its numbers is bad."""
    try:
        return edit(maze, request.form, tools)
    except BadField as error:
        mistakes()[error.name] = Mistake(request.form.get(error.name, ""), error.beside)
        return maze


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
    before = lab_setup()
    maze, settings = read_form(_generated, ("rows", "cols", "percent", "seed"))
    setup = MazeSetup(maze, before.rules)
    if "run" in request.args and not mistakes():
        return go_to(link(".run", setup))
    # The other tabs get the maze that is shown here. The one that they had stays within reach.
    mazes = {N_("Your maze from before"): before.maze} | gallery.lab_gallery()
    page = render_template(
        "lab/generate.html",
        setup=setup,
        before=before,
        settings=settings,
        gallery={title: MazeSetup(other, setup.rules) for title, other in mazes.items()},
    )
    return page, status()
