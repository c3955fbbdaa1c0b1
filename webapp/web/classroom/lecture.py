"""A vote in a lecture: the teacher's controls, and the phones that follow them."""

from functools import lru_cache
from threading import Lock
from urllib.parse import urlencode

from cachetools import TTLCache, cached
from flask import (
    Blueprint,
    abort,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from werkzeug import Response

from webapp.classroom import people, voting
from webapp.classroom.database import Away, Database
from webapp.classroom.people import Record
from webapp.classroom.subjects import Subject, read_subject
from webapp.i18n import _, language
from webapp.inputs import one_of
from webapp.web.classroom import access
from webapp.web.classroom.access import STUDENT, VOTER, course, database

blueprint = Blueprint("lecture", __name__)
blueprint.after_request(access.private)

NOTHING_NEW = "", {"HX-Reswap": "none"}  # After a 204, waitress would close the connection.
FRESH_FOR = 0.4  # Seconds for which all phones get the same look at the database.


@cached(TTLCache(1000, FRESH_FOR), lock=Lock())
def _glance(store: Database, room: str) -> tuple[Record | None, Record | None]:
    with store.reading() as connection:
        group = people.class_with(connection, room=room.replace("\0", ""))
        return group, voting.current(connection, group.id) if group else None


def class_in(room: str) -> Record:
    with database().reading() as connection:
        return people.class_with(connection, room=room.replace("\0", "")) or abort(404)


@lru_cache(maxsize=16)
def _subject(query: str, _app: object, _language: str) -> Subject:
    return read_subject(course(), query)


def _subject_of(query: str) -> Subject:
    return _subject(query, current_app.extensions["database"], language.get())


def _stamp(vote: Record | None) -> str:
    return f"{vote.id}-{vote.state}" if vote else "none"


def _ballot(group: Record, vote: Record | None, mistake: str = "") -> dict[str, object]:
    """What a phone shows. The counts and the answer wait until the teacher shows them."""
    shown: dict[str, object] = {
        "group": group,
        "vote": vote,
        "stamp": _stamp(vote),
        "mistake": mistake,
    }
    if vote:
        with database().reading() as connection:
            chosen = voting.choice_of(connection, vote.id, request.cookies.get(VOTER, ""))
        shown |= {"subject": _subject_of(vote.subject), "chosen": chosen}
    return shown


def room_page(group: Record) -> str:
    with database().reading() as connection:
        vote = voting.current(connection, group.id)
        student = people.student_of(connection, request.cookies.get(STUDENT, ""))
    secret = request.form.get("secret") or people.new_secret()
    return render_template(
        "classroom/room.html", student=student, secret=secret, **_ballot(group, vote)
    )


@blueprint.get("/room/<room>")
def room(room: str) -> Response:
    response = make_response(room_page(class_in(room)))
    if VOTER in request.cookies:
        return response
    return access.with_cookie(response, VOTER, people.new_secret(), lasting=False)


@blueprint.get("/room/<room>/vote")
def follow(room: str) -> str | tuple[str, dict[str, str]]:
    """Each phone asks this every second, and mostly hears that nothing is new."""
    group, vote = _glance(database(), room)
    if not group:
        abort(404)
    seen = request.args.get("seen", "")
    # Another worker's glance may be older than what this phone has been shown.
    if seen != _stamp(vote):
        with database().reading() as connection:
            vote = voting.current(connection, group.id)
    if seen == _stamp(vote):
        return NOTHING_NEW
    return render_template("classroom/ballot.html", **_ballot(group, vote))


@blueprint.post("/room/<room>/vote")
def cast(room: str) -> str | Response:
    group, secret, mistake = class_in(room), request.cookies.get(VOTER), ""
    if not (secret and access.is_from_here()):
        abort(403)
    with database().reading() as connection:
        before = voting.current(connection, group.id)
    options = _subject_of(before.subject).options if before else {}
    with database().writing() as connection:
        vote = voting.current(connection, group.id)
        if (
            vote
            and vote.state == "open"
            and request.form.get("seen") == _stamp(vote) == _stamp(before)
        ):
            voting.cast(connection, vote, secret, one_of(request.form, "choice", options))
        else:
            mistake = _("Too late: that vote had closed, so yours was not counted.")
    if "HX-Request" not in request.headers and not mistake:
        return redirect(url_for(".room", room=room), 303)
    if "HX-Request" not in request.headers:
        return render_template("error.html", title=_("That cannot be used"), message=mistake)
    return render_template("classroom/ballot.html", **_ballot(group, vote, mistake))


@blueprint.app_template_global()
def lecture_class() -> tuple[Record, list[Record]] | None:
    """For a teacher's slides: the class that votes, and all of hers. The slides need neither."""
    try:
        if not (teacher := access.signed_in_teacher()):
            return None
        with database().reading() as connection:
            groups = people.classes_of(connection, teacher.id)
    except Away:
        return None
    named = [group for group in groups if str(group.id) == request.args.get("class")]
    return ((named or groups)[0], groups) if groups else None


@blueprint.route("/teach/classes/<int:class_id>/vote", methods=["GET", "POST"])
def steer(class_id: int) -> str | tuple[str, dict[str, str]]:
    group, form = access.her_class(class_id), request.form
    if request.method == "POST":
        _steer(group, one_of(form, "do", ("begin", "again", "end", *voting.STATES[1:])))
    with database().reading() as connection:
        vote = voting.current(connection, group.id)
        counts = voting.counts(connection, vote) if vote else [{}]
    stamp = f"{_stamp(vote)}-{sum(counts[-1].values())}"
    if request.method == "GET" and request.args.get("seen") == stamp:
        return NOTHING_NEW
    subject = _subject_of(vote.subject) if vote else None
    page = {"group": group, "vote": vote, "subject": subject, "counts": counts, "stamp": stamp}
    return render_template("classroom/tally.html", **page)


def _steer(group: Record, action: str) -> None:
    form = request.form
    if action == "begin":
        about = {"lesson": form.get("lesson", ""), "block": form.get("block", "")}
        query = (
            f"{form['setup']}&{urlencode({'step': form.get('step', '')})}"
            if form.get("setup")
            else urlencode(about)
        )
        _subject_of(query := query.replace("\0", "")[:10_000])
    with database().writing() as connection:
        vote = voting.current(connection, group.id)
        if action == "begin":
            voting.begin(connection, group.id, query)
        elif action == "end":
            voting.end(connection, group.id)
        elif vote and action == "again":
            voting.again(connection, vote)
        elif vote:
            voting.set_state(connection, vote, action)
