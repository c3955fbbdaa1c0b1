"""What templates may use."""

from collections.abc import Mapping
from functools import cache
from urllib.parse import quote, urlencode

from flask import Flask, g, request, url_for

from webapp import i18n, inputs
from webapp.course import experiment, listings, worksheets
from webapp.mazes import drawing, views, words
from webapp.mazes.address import Setup
from webapp.pages import forms
from webapp.search import maze
from webapp.stepper import comparison


def query(fields: Mapping[str, object], prefix: str = "", empty: bool = False) -> str:
    named = {prefix + name: value for name, value in fields.items() if empty or value != ""}
    return urlencode(named, safe=",")


def link(endpoint: str, setup: Setup, **more: object) -> str:
    """The address of a page that shows this setup."""
    return url_for(endpoint, **setup.fields(), **more)  # type: ignore[arg-type]


def page_address() -> str:
    """This page's address after its language, or nothing if there is no such page.

    `g.address` holds what a plain form has just changed in it.
    """
    if not request.blueprint:
        return ""
    views = ",".join(request.args.getlist("views"))
    fields = query({**request.args.to_dict(), "views": views, "said": "", **g.get("address", {})})
    return quote(request.path[len("/en/") :]) + (fields and f"?{fields}")


def init_app(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        i18n.gettext, i18n.ngettext, newstyle=True, pgettext=i18n.pgettext
    )
    environment.filters.update(number=i18n.number, capitalised=words.capitalised, query=query)
    # Like {% import %} of a name that is known only at run time, but looked up once.
    environment.globals["macros_of"] = cache(lambda name: environment.get_template(name).module)
    environment.globals.update(
        LANGUAGES=i18n.LANGUAGES,
        MAX_SEED=inputs.MAX_SEED,
        MAX_SIDE=maze.MAX_SIDE,
        MAX_TEXT=inputs.MAX_TEXT,
        MAX_FIELDS=experiment.MAX_FIELDS,
        language=i18n.language.get,
        link=link,
        mistakes=forms.mistakes,
        with_mistakes=forms.with_mistakes,
        page_address=page_address,
        comparison=comparison,
        Picture=drawing.Picture,
        drawing=drawing,
        listings=listings,
        views=views,
        words=words,
        worksheets=worksheets,
    )
    environment.get_template("stepper/answers.html")  # Compiled now, not on the first click.
