"""The stepper's side of HTTP: opening one on a page, and answering its buttons."""

from collections.abc import Sequence
from urllib.parse import parse_qsl, quote

from flask import (
    Blueprint,
    after_this_request,
    current_app,
    get_template_attribute,
    redirect,
    request,
    url_for,
)
from werkzeug import Response

from webapp.mazes.address import Setup
from webapp.pacing import note_step
from webapp.stepper.actions import act
from webapp.stepper.session import Session
from webapp.stepper.store import Store
from webapp.templating import query

blueprint = Blueprint("steps", __name__)


def _store() -> Store:
    store: Store = current_app.extensions["sessions"]
    return store


def open_stepper(setup: Setup, views: Sequence[str], name: str = "step", step: int = 0) -> Session:
    """A new session, standing where the page's address says, or else at `step`."""
    session, address = Session(setup, name), request.args
    fields = ("step", "tries", "score", "furthest", "skip")
    shown = {field: address.get(session.key(field), "") for field in fields}
    shown["step"] = shown["step"] or str(step)
    session.restore(shown, address.getlist(session.key("views")) or list(views))
    earlier = _store().find(address.get("said", ""), name, session.query)
    if earlier and earlier.step == session.step:
        session.note, session.narrates = earlier.note, earlier.narrates

    @after_this_request
    def keep(response: Response) -> Response:
        """Weighed once its views are drawn, and only if they were."""
        if response.status_code < 500:
            _store().keep(session)
        return response

    return session


@blueprint.post("/step")
def step() -> str | Response:
    note_step()
    form = request.form
    fields = form.to_dict()
    session = _store().take(fields)
    session.restore(fields, form.getlist("views"))
    before = [(run.step, run.tries, run.stack[-1]) for run in session.runs]
    action = act(session, fields)
    if "HX-Request" in request.headers:
        answer: str | Response = _changes(session, action, before)
    else:
        answer = _back_to_page(session)
    _store().keep(session)  # Not after an error, which may have stopped it in mid-move.
    return answer


def _changes(session: Session, action: str, before: list[tuple[int, int, int]]) -> str:
    moves = (abs(run.step - was[0]) for run, was in zip(session.runs, before, strict=True))
    if action == "show" or max(moves) > 1 or "fog" in session.views:
        return str(get_template_attribute("stepper/answers.html", "whole")(session, action))
    return str(get_template_attribute("stepper/answers.html", "step")(session, before))


def _back_to_page(session: Session) -> Response:
    """Without JavaScript, the answer is the page again, with the new position in its address.

    A note cannot be worked out from a position, so `said` names the session that holds it.
    """
    path, _, fields = request.args.get("page", "").partition("?")
    address = dict(parse_qsl(fields)) | session.address(with_views=True)
    address["code"] = request.form.get("code", "").removeprefix("py")
    address["said"] = session.token if session.note else ""
    return redirect(f"{url_for('course.index')}{quote(path)}?{query(address)}#{session.name}", 303)
