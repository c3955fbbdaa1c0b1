"""The lab's tab that checks what a student's program printed."""

from flask import Blueprint, render_template, request

from webapp.course.output import homework
from webapp.inputs import BadInput
from webapp.pages.forms import status
from webapp.pages.lab import current_setup

blueprint = Blueprint("check", __name__)


@blueprint.route("/lab/check", methods=["GET", "POST"])
def check() -> tuple[str, int]:
    setup, error = current_setup()
    text, report, mistake = request.form.get("cells", ""), None, ""
    if request.method == "POST":
        try:
            report = homework.check(setup.maze, setup.rules[0], text)
        except BadInput as bad:
            mistake = str(bad)
    page = render_template(
        "lab/check.html", setup=setup, text=text, report=report, error=error, mistake=mistake
    )
    return page, status(error or mistake)
