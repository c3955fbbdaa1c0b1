"""Putting the application together."""

from pathlib import Path

from flask import Flask

from webapp import ROOT, assets, inputs, pages, responses, templating
from webapp.course.lessons import load_course
from webapp.pages import waiting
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
    for part in (templating, assets, responses, pages):
        part.init_app(app)
    waiting.init_app(app, threads)
    return app
