"""The teacher's kit: a stepper alone, for an iframe or a projector, and worksheets."""

from itertools import islice

from flask import Blueprint, render_template, request

from webapp.course import worksheets
from webapp.i18n import _
from webapp.inputs import BadInput, integer
from webapp.mazes.address import read_setup
from webapp.mazes.drawing import Picture, run_picture
from webapp.mazes.write import trace
from webapp.pages.downloads import maze_setup
from webapp.pages.steps import open_stepper
from webapp.search.walker import start_run

blueprint = Blueprint("teaching", __name__)


@blueprint.get("/embed")
def embed() -> str:
    return render_template(
        "teaching/embed.html", stepper=open_stepper(read_setup(request.args), ["stack"])
    )


@blueprint.get("/present")
def present() -> str:
    return render_template(
        "teaching/present.html", stepper=open_stepper(read_setup(request.args), ["stack"])
    )


@blueprint.get("/worksheet")
def worksheet() -> str:
    setup = maze_setup()
    rules = setup.rules[0]
    if not worksheets.fits(setup.maze):
        raise BadInput(
            _(
                "A worksheet holds a maze of at most %(limit)s rows and columns.",
                limit=worksheets.MAX_SIDE,
            )
        )
    count = integer(request.args, "variants", 0, worksheets.MAX_VARIANTS, default=0)
    is_key = integer(request.args, "key", 0, 1, default=0)
    sheets = []
    for maze in worksheets.variants(setup.maze, rules, count) if count else [setup.maze]:
        run = start_run(maze, rules)
        run.seek(worksheets.MAX_STEPS)
        picture = run_picture(run) if is_key else Picture(maze)
        sheets.append((picture, list(islice(trace(maze, rules), worksheets.MAX_STEPS + 1)), run))
    return render_template(
        "teaching/worksheet.html",
        setup=setup,
        rules=rules,
        sheets=sheets,
        count=count,
        is_key=is_key,
    )
