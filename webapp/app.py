"""Putting the application together."""

from pathlib import Path

from flask import Flask

from webapp import ROOT, assets, inputs, responses, templating
from webapp.course.lessons import load_course
from webapp.pages import routes, waiting
from webapp.stepper.store import Store

_FORM_OVERHEAD = 64 * 1024


def build(offline: bool, lessons: Path | None, threads: int) -> Flask:
    app = Flask("webapp", template_folder=ROOT / "templates", static_folder=None)
    app.config.update(
        OFFLINE=offline,
        MAX_CONTENT_LENGTH=inputs.MAX_TEXT + _FORM_OVERHEAD,
        MAX_FORM_MEMORY_SIZE=inputs.MAX_TEXT + _FORM_OVERHEAD,
    )
    app.extensions.update(course=load_course(lessons), sessions=Store())
    for part in (templating, assets, responses, routes):
        part.init_app(app)
    waiting.init_app(app, threads)
    return app
