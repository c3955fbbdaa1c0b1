"""The course page, the lessons, and the practice page, which is a lesson made only of exercises."""

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from webapp.course import gallery
from webapp.course.lessons import Lesson
from webapp.inputs import MAX_SEED, integer, one_of
from webapp.mazes.address import MazeSetup
from webapp.pages.blocks import present
from webapp.pages.forms import new_seed
from webapp.pages.steps import open_stepper

blueprint = Blueprint("course", __name__)

PRACTICE = "practice"


def _course() -> dict[str, Lesson]:
    course: dict[str, Lesson] = current_app.extensions["course"]
    return course


def _lessons() -> list[Lesson]:
    return [lesson for lesson in _course().values() if lesson.slug != PRACTICE]


@blueprint.get("/")
def index() -> str:
    session = open_stepper(MazeSetup(gallery.maze_named("parting")), ["stack"], name="demo")
    return render_template("index.html", lessons=_lessons(), stepper=session)


@blueprint.route("/practice", methods=["GET", "POST"], defaults={"slug": PRACTICE})
@blueprint.route("/lessons/<slug>", methods=["GET", "POST"])
def lesson(slug: str) -> str | Response:
    """A POST is an answer to one of the lesson's exercises."""
    lesson = _course().get(slug) or abort(404)
    if "seed" not in request.args and any(block.fresh for block in lesson.blocks.values()):
        return redirect(url_for(".lesson", slug=slug, seed=new_seed()))
    seed = integer(request.args, "seed", 0, MAX_SEED, default=0)
    lessons = _lessons()
    at = lessons.index(lesson) if lesson in lessons else None
    page = {"lesson": lesson, "seed": seed, "present": present}
    if request.method == "POST":
        block = lesson.blocks[one_of(request.form, "block", lesson.blocks)]
        if "HX-Request" in request.headers:
            return render_template("blocks/block.html", part=lesson.prose.words(block), **page)
    return render_template(
        "lesson.html",
        previous=lessons[at - 1] if at else None,
        next=next(iter(lessons[at + 1 :]), None) if at is not None else None,
        **page,
    )
