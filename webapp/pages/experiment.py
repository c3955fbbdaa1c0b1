"""The many-maze experiment. Each request works off one batch, and asks the page for the next."""

from flask import Blueprint, get_template_attribute, render_template, request

from webapp.course.experiment import Experiment, Plan
from webapp.pages.forms import read_forgivingly, status

blueprint = Blueprint("experiment", __name__)


@blueprint.route("/experiment", methods=["GET", "POST"])
def many_mazes() -> tuple[str, int]:
    plan, error = read_forgivingly(Plan.read, typed=("fields", "seed"))
    experiment = Experiment(plan, request.form.get("tallies", ""))
    running = not error and "fields" in request.values and request.form.get("do") != "stop"
    if running and request.method == "POST":
        experiment.run_batch()
    if "HX-Request" in request.headers:
        results = get_template_attribute("experiment/parts.html", "results")
        return str(results(experiment, running, error, request.form.get("prefix", ""))), status(
            error
        )
    page = render_template(
        "experiment/page.html", experiment=experiment, running=running, error=error
    )
    return page, status(error)
