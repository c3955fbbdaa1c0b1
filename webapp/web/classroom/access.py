"""Who is asking. A cookie holds a secret, and a form a token that is made from that secret."""

from typing import Any
from urllib.parse import urlsplit

from flask import Flask, abort, current_app, request
from limits import parse, storage, strategies
from werkzeug import Response
from wtforms import Form
from wtforms.csrf.session import SessionCSRF

from webapp.classroom import people
from webapp.classroom.assigning import Course
from webapp.classroom.database import Database
from webapp.classroom.people import Record

TEACHER, STUDENT, VOTER = "maze-tutor-teacher", "maze-tutor-student", "maze-tutor-voter"
# Only wrong guesses count, so a whole class behind one address has room for its typing mistakes.
WRONG_GUESSES = parse("1000 per 10 minutes")
_YEAR = 365 * 24 * 3600


def database() -> Database:
    found: Database = current_app.extensions["database"]
    return found


def course() -> Course:
    found: Course = current_app.extensions["course"]
    return found


def is_from_here() -> bool:
    """Browsers name the site that a POST comes from, also on plain HTTP."""
    origin = request.headers.get("Origin")
    return origin is None or urlsplit(origin).netloc.lower() == request.host.lower()


def _guard(cookie: str, fields: Any = None) -> Form:
    settings = {"csrf": True, "csrf_class": SessionCSRF, "csrf_time_limit": None}
    secret = request.cookies.get(cookie, "").encode()
    return Form(fields, meta={**settings, "csrf_secret": secret, "csrf_context": {"csrf": cookie}})


def token(cookie: str) -> str:
    field: Any = _guard(cookie)["csrf_token"]
    return str(field.current_token)


def _check_form(cookie: str) -> None:
    if request.method == "POST" and not (
        is_from_here() and _guard(cookie, request.form).validate()
    ):
        abort(403)


def signed_in_teacher() -> Record | None:
    if not (secret := request.cookies.get(TEACHER)):
        return None
    with database().reading() as connection:
        return people.teacher_of(connection, secret)


def teacher() -> Record:
    found = signed_in_teacher() or abort(403)
    _check_form(TEACHER)
    return found


def her_class(class_id: int) -> Record:
    """Another teacher's class is not found."""
    owner = teacher().id
    with database().reading() as connection:
        return people.class_with(
            connection, id=min(class_id, 2**31 - 1), teacher_id=owner
        ) or abort(404)


def student() -> Record:
    if not (secret := request.cookies.get(STUDENT)):
        abort(403)
    with database().reading() as connection:
        found = people.student_of(connection, secret) or abort(403)
    _check_form(STUDENT)
    return found


def may_guess() -> None:
    if not current_app.extensions["guesses"].test(WRONG_GUESSES, request.remote_addr or ""):
        abort(429)


def wrong_guess() -> None:
    current_app.extensions["guesses"].hit(WRONG_GUESSES, request.remote_addr or "")


def with_cookie(response: Response, name: str, secret: str, lasting: bool = True) -> Response:
    """Behind TLS, the proxy's own request is plain, but the page's origin tells."""
    is_secure = request.is_secure or request.headers.get("Origin", "").startswith("https:")
    age = _YEAR if lasting else None
    response.set_cookie(name, secret, age, secure=is_secure, httponly=True, samesite="Lax")
    return response


def private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def init_app(app: Flask, store: Database) -> None:
    app.extensions["database"] = store
    app.extensions["guesses"] = strategies.FixedWindowRateLimiter(storage.MemoryStorage())
    app.jinja_env.globals.update(token=token, TEACHER=TEACHER, STUDENT=STUDENT)
