"""The stylesheet, the script and the fallback copy of htmx, under addresses that never go stale.

static/css/ and static/js/ hold one file per job. Each folder is served joined into one, and so
are the studio's own.
"""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from flask import Flask, Response, abort, url_for
from markupsafe import Markup

from webapp import ROOT

HTMX_URL = "https://cdn.jsdelivr.net/npm/htmx.org@4.0.2/dist/htmx.min.js"
HTMX_INTEGRITY = "sha384-6NzMyCdh08UZ4b4M17SJJKQLdDijx4z2IqqKLKD0Q/PzCFQLpFuk3konY0WgqbTy"

# The one inline script. A browser older than Safari 16 or Chrome 105 is left with the plain forms.
SUPPORT_TEST = (
    'if(window.CSS&&CSS.supports("selector(:has(a))")&&CSS.supports("container-type","size"))'
    'document.documentElement.className="scripted"'
)
SUPPORT_HASH = "sha256-" + b64encode(sha256(SUPPORT_TEST.encode()).digest()).decode()
_IF_SUPPORTED = b'"use strict";if(document.documentElement.classList.contains("scripted")){\n%s}'

_SOURCES = {
    "site.css": ("css/*.css", "text/css"),
    "site.js": ("js/*.js", "text/javascript"),
    "studio.css": ("studio/*.css", "text/css"),
    "studio.js": ("studio/page/*.js", "text/javascript"),
    "classroom.css": ("classroom/*.css", "text/css"),
    "classroom.js": ("classroom/*.js", "text/javascript"),
    "htmx.js": ("vendor/htmx.min.js", "text/javascript"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
}


class Asset(NamedTuple):
    data: bytes
    mimetype: str
    version: str


@cache
def _asset(name: str) -> Asset:
    pattern, mimetype = _SOURCES[name]
    data = b"\n".join(file.read_bytes() for file in sorted((ROOT / "static").glob(pattern)))
    data = _IF_SUPPORTED % data if name in ("site.js", "studio.js", "classroom.js") else data
    return Asset(data, mimetype, sha256(data).hexdigest()[:10])


def asset_url(name: str) -> str:
    return url_for("asset", name=name, v=_asset(name).version)


def _serve(name: str) -> Response:
    if name not in _SOURCES:
        abort(404)
    data, mimetype, _version = _asset(name)
    return Response(
        data, mimetype=mimetype, headers={"Cache-Control": "max-age=31536000, immutable"}
    )


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<name>", "asset", _serve)
    app.jinja_env.globals.update(
        asset_url=asset_url,
        htmx_url=HTMX_URL,
        htmx_integrity=HTMX_INTEGRITY,
        support_test=Markup(SUPPORT_TEST),
    )
