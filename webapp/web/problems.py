"""The page of each problem but the maze, which has the lab."""

from flask import Blueprint, render_template

from webapp.problems.kinds import PROBLEMS
from webapp.stepper.session import Session
from webapp.web.forms import read_form, status
from webapp.web.steps import open_stepper

blueprint = Blueprint("problems", __name__)


@blueprint.get("/problems")
def overview() -> str:
    samples = []
    for problem in PROBLEMS.values():
        session = Session(problem.read(problem.sample), problem.kind)
        session.seek(int(problem.sample.get("step", 0)))
        samples.append((session.setup, session.scenes[0]))
    return render_template("problems.html", samples=samples)


@blueprint.get(f"/<any({','.join(map(repr, PROBLEMS))}):kind>")
def problem(kind: str) -> tuple[str, int]:
    setup = read_form(PROBLEMS[kind].read, PROBLEMS[kind].typed)
    stepper = open_stepper(setup, setup.first_views)
    return render_template("problem.html", setup=setup, stepper=stepper), status()
