"""The product on its own server, with one route added that does nothing: the yardstick."""

import sys

from flask import Flask

from tests.servers import Server
from webapp import create_app
from webapp.web.server import THREADS, listen, run


def started():
    return Server("{port}", command=("-m", "tests.benchmarks.server"))


def main():
    bare = Flask("bare")
    bare.add_url_rule("/empty", view_func=lambda: "", endpoint="empty")
    app = create_app(offline=True, threads=THREADS)
    product = app.wsgi_app

    def either(environ, start):
        """The empty route is a bare application's, so it pays for none of the product's hooks."""
        return (bare if environ["PATH_INFO"] == "/empty" else product)(environ, start)

    app.wsgi_app = either
    run(app, listen("127.0.0.1", int(sys.argv[1])))


if __name__ == "__main__":
    main()
