"""The product on its own server, with one route added that does nothing: the yardstick."""

import sys

from flask import Flask

from webapp import create_app
from webapp.server import listen, run

bare = Flask("bare")
bare.add_url_rule("/empty", view_func=lambda: "", endpoint="empty")
app = create_app(offline=True)
product = app.wsgi_app
# The empty route is a bare Flask application's, so it pays for none of the product's hooks.
app.wsgi_app = lambda environ, start: (bare if environ["PATH_INFO"] == "/empty" else product)(
    environ, start
)
run(app, listen("127.0.0.1", int(sys.argv[1])))
