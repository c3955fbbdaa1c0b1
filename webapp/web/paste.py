"""The lab's tab for a maze that is pasted or uploaded: how it was read, and a preview."""

from urllib.parse import parse_qsl

from flask import Blueprint, render_template, request
from werkzeug import Response

from webapp.inputs import BadInput
from webapp.problems.maze.setup import MazeSetup
from webapp.text import decoded
from webapp.web.forms import Mistake, go_to, mistakes, status
from webapp.web.lab import lab_setup
from webapp.web.paste_form import PasteForm
from webapp.web.templating import link

blueprint = Blueprint("paste", __name__)


@blueprint.route("/lab/paste", methods=["GET", "POST"])
def paste() -> tuple[str, int] | Response:
    setup, text = lab_setup(), _text()
    answer = dict(parse_qsl(request.form.get("answer", "")))
    form = PasteForm(text, request.form.to_dict() | answer)
    if text.strip() or "read" in request.form:
        form.read()
    if form.account.maze:
        setup = MazeSetup(form.account.maze, setup.rules)
        if "run" in request.form and not mistakes():
            return go_to(link("lab.run", setup))
    return render_template("lab/paste.html", setup=setup, form=form), status()


def _text() -> str:
    """The uploaded file's text, or else what was typed."""
    if upload := request.files.get("file"):
        try:
            return decoded(upload.read())
        except BadInput as bad:
            mistakes()["file"] = Mistake("", str(bad))
    return request.form.get("text", "")
